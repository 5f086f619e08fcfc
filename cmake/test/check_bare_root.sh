#!/usr/bin/env bash
# Runs the README's two commands on the last commit, in a Debian that has nothing installed.
# It needs root and debootstrap.
#   check_bare_root.sh WORK_FOLDER
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

rm -rf bare
logged debootstrap.log debootstrap --variant=minbase "$(. /etc/os-release && echo "$VERSION_CODENAME")" bare
git -C "$root" archive --prefix=xcore/ HEAD | tar -x -C bare
# Packages are fetched as this system would, which may be through a proxy with its own certificate.
for setting in /etc/pip.conf /etc/apt/apt.conf.d /usr/local/share/ca-certificates; do
  if [[ -e $setting ]]; then cp -r --parents "$setting" bare; fi
done

# The mounts end with the command.
in_root() {
  unshare --mount bash -c 'for folder in dev proc sys; do mount --rbind /$folder bare/$folder; done
    exec chroot bare env -i -C /xcore HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin "$@"' in_root "$@"
}
logged bench.log in_root ./run bench
grep 'PASSED' bench.log
logged test.log in_root OPENCV_TEST_REQUIRE_OPENCL=1 ./run test
grep 'tests passed' test.log
