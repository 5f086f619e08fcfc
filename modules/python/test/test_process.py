"""Threads, forks, and what the package needs of its surroundings."""

import os
import re
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import opencv_xcore as xcore
from opencv_xcore._threads import usable_cpus

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs fork and /proc")
needs_two_cpus = pytest.mark.skipif(usable_cpus() < 2, reason="there is only one CPU")
MATRIX = np.random.default_rng(6).random((700, 700), np.float32)


def run_python(*arguments, **variables):
    command = [sys.executable, *arguments]
    done = subprocess.run(
        command, env=os.environ | variables, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def run_script(script, **variables):
    return run_python("-c", textwrap.dedent(script), **variables)


def test_the_thread_count_changes_no_bit():
    results = []
    for wanted, count in ((0, 1), (1, 1), (10_000, usable_cpus())):
        xcore.setNumThreads(wanted)
        assert xcore.getNumThreads() == count
        results.append(xcore.softmax(xcore.gemm(MATRIX, MATRIX, 0.01, None, 0)).tobytes())
    xcore.setNumThreads(-1)
    assert len(set(results)) == 1


def test_many_callers_while_the_count_changes():
    expected = xcore.gemm(MATRIX, MATRIX, 1, None, 0)

    def work(turn):
        xcore.setNumThreads(1 + turn % 3)
        return xcore.gemm(MATRIX, MATRIX, 1, None, 0)

    with ThreadPoolExecutor(4) as executor:
        for result in executor.map(work, range(40)):
            assert_array_equal(result, expected)
    xcore.setNumThreads(-1)


def test_the_gil_is_released():
    # With so long an interval, the other thread runs only when this one lets go.
    interval, go, has_run = sys.getswitchinterval(), threading.Event(), []
    other = threading.Thread(target=lambda: has_run.append(go.wait()))
    other.start()
    sys.setswitchinterval(1000)
    try:
        go.set()
        for _ in range(1000):
            if not has_run:
                xcore.gemm(MATRIX, MATRIX, 1, None, 0)
        assert has_run
    finally:
        sys.setswitchinterval(interval)
        other.join()


@linux_only
def test_affinity_and_the_environment_limit_the_threads():
    report = "import opencv_xcore; print(opencv_xcore.getNumThreads())"
    pin = "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]);"
    assert run_script(pin + report) == run_script(report, OPENCV_FOR_THREADS_NUM="1") == "1\n"


@pytest.mark.parametrize(
    ("files", "cpus"),
    [
        ({}, 64),
        ({"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/cpu.max": "max 100000\n"}, 64),
        ({"proc/self/cgroup": "0::/a/b\n", "sys/fs/cgroup/a/cpu.max": "250000 100000\n"}, 3),
        (
            {
                "proc/self/cgroup": "5:memory:/x\n4:cpu,cpuacct:/docker/x\n",
                "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us": "50000\n",
                "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us": "100000\n",
            },
            1,
        ),
    ],
)
def test_a_quota_limits_the_threads(tmp_path, monkeypatch, files, cpus):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert usable_cpus(tmp_path) == cpus


FORKING = """
    import multiprocessing, os, threading, numpy as np, opencv_xcore as xcore
    ones = np.ones((700, 700), "f4")
    def multiply(_=None):
        assert np.all(xcore.gemm(ones, ones, 1, None, 0) == 700)
        return len(os.listdir("/proc/self/task"))
    def in_children():
        with multiprocessing.get_context("fork").Pool(2) as children:
            return children.map(multiply, range(4))
"""


@linux_only
@needs_two_cpus
def test_a_forked_child_has_threads_of_its_own():
    script = """
    for _ in range(10):
        multiply()
        assert min(in_children()) > 1
    """
    run_script(FORKING + script, OPENBLAS_NUM_THREADS="1")


@linux_only
def test_a_fork_while_other_threads_are_in_calls():
    script = """
    def keep_busy():
        while True:
            multiply()
    for _ in range(2):
        threading.Thread(target=keep_busy, daemon=True).start()
    for _ in range(10):
        in_children()
    """
    run_script(FORKING + script)


def test_the_process_ends_cleanly_while_daemon_threads_are_in_calls():
    script = """
    import threading, time, numpy as np, opencv_xcore as xcore
    ones = np.ones((300, 300), "f4")
    def repeat(function, *arguments):
        while True:
            function(*arguments)
    for arguments in ((xcore.gemm, ones, ones, 1, None, 0), (xcore.minMaxLocAll, ones)):
        threading.Thread(target=repeat, args=arguments, daemon=True).start()
    time.sleep(0.02)
    """
    for _ in range(5):
        run_script(script)


def test_it_needs_neither_cv2_nor_opencl():
    script = """
    import sys
    sys.modules["cv2"] = None
    import numpy as np, opencv_xcore as xcore
    assert xcore.minMaxLoc(np.float32([3, 1, 9])) == (1, 9, (1, 0), (2, 0))
    try:
        xcore.softmax(np.int8([1]))
    except TypeError as error:
        print(type(error) is TypeError)
    """
    assert run_script(script, OPENCV_OPENCL_RUNTIME="/nonexistent") == "True\n"


def test_the_command_reports_and_checks_every_function():
    report = run_python("-m", "opencv_xcore", "--all", "--check")
    assert f"opencv_xcore {xcore.__version__}\nSIMD target: " in report
    settings = {"getNumThreads", "setNumThreads", "lastPath"}
    for name in set(filter(re.compile("[a-z]").match, xcore.__all__)) - settings:
        assert f"\n{name} " in report
        assert getattr(xcore, name).__doc__.count(" ") > 10


def test_the_sweep_prints_the_worst_first():
    report = run_python("-m", "opencv_xcore", "--sweep", "7", "--cases", "12")
    ratios = list(map(float, re.findall(r"^ *(\d+\.\d\d)[ *] ", report, re.MULTILINE)))
    assert len(ratios) >= 5
    assert ratios == sorted(ratios)


def test_instruction_sets_that_opencv_is_denied_are_not_used():
    script = """
    import opencv_xcore as xcore
    xcore.softmax([1.0])
    print(xcore.lastPath())
    """
    assert "AVX3" not in run_script(script, OPENCV_CPU_DISABLE="AVX512F")
    assert "AVX" not in run_script(script, OPENCV_CPU_DISABLE="FP16,AVX2")


@pytest.mark.parametrize(
    "page", ["README.md", *(f"doc/{n}.md" for n in ("python", "peaks", "topk", "matmul"))]
)
def test_the_examples_in_the_manual_run(request, page):
    text = (Path(__file__).parents[3] / page).read_text()
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    if any("import cv2" in example for example in examples):
        request.getfixturevalue("cv2")
    # Each line that prints ends in a comment with what it prints.
    program = "".join(examples)
    assert run_script(program).splitlines() == re.findall(r"print\(.*  # (.*)", program)
