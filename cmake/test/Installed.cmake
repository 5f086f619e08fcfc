# Script: installs BUILD_DIR, then builds and runs SAMPLES as a separate project against that.
set(work "${BUILD_DIR}/install-test")
file(REMOVE_RECURSE "${work}")
file(MAKE_DIRECTORY "${work}")

function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status WORKING_DIRECTORY "${work}")
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "Failed with ${status}: ${ARGN}")
  endif()
endfunction()

run("${CMAKE_COMMAND}" --install "${BUILD_DIR}" --config "${CONFIG}" --prefix "${work}/prefix")
run("${CMAKE_CTEST_COMMAND}" --build-and-test "${SAMPLES}" "${work}/samples"
  --build-generator "${GENERATOR}" --build-config "${CONFIG}"
  --build-options "-DCMAKE_PREFIX_PATH=${work}/prefix" "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_FLAGS=${FLAGS}"
  --test-command nearest_descriptor)

# The command of doc/building.md.
if(CMAKE_HOST_UNIX)
  set(ENV{PKG_CONFIG_PATH} "${work}/prefix/${LIBRARIES}/pkgconfig")
  run(sh -c "'${COMPILER}' ${FLAGS} -std=c++11 '${SAMPLES}/nearest_descriptor.cpp' -o by_pkg_config \
    $(pkg-config --cflags --libs xcore) $(pkg-config --libs-only-L xcore | sed s/-L/-Wl,-rpath,/g)")
  run(./by_pkg_config)
endif()

# The steps of doc/first-benchmark.md, with a threshold that no noise reaches.
unset(ENV{OPENCV_TEST_DATA_PATH})
find_program(benchmark my_benchmark PATHS "${work}/samples" PATH_SUFFIXES "${CONFIG}" NO_DEFAULT_PATH REQUIRED)
run("${benchmark}" --perf_write_sanity)
run("${benchmark}" --perf_impl=opencv,loop --perf_round_time=0)
run("${benchmark}" --json before.json)
run("${benchmark}" --json after.json)
run("${work}/prefix/bin/opencv_perf_compare" before.json after.json --html report.html --threshold 100000)
