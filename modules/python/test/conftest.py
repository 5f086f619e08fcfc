import os

import pytest
from hypothesis import HealthCheck, settings

# XCORE_EXAMPLES=2000 searches further, and --hypothesis-seed=N elsewhere.
settings.register_profile(
    "xcore",
    max_examples=int(os.environ.get("XCORE_EXAMPLES", "150")),
    derandomize="XCORE_EXAMPLES" not in os.environ,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("xcore")

# With no platform named, it takes a device of any type. cv2 alone would look only for a GPU.
os.environ.setdefault("OPENCV_OPENCL_DEVICE", ":GPU|CPU:")


@pytest.fixture
def cv2():
    return pytest.importorskip("cv2")


@pytest.fixture
def opencl():
    """cv2, while it uses OpenCL."""
    if os.environ.get("OPENCV_TEST_REQUIRE_OPENCL"):
        import cv2

        assert cv2.ocl.useOpenCL(), "OpenCL is required, but cv2 has no device"
    cv2 = pytest.importorskip("cv2")
    if not cv2.ocl.useOpenCL():
        pytest.skip("cv2 has no OpenCL device")
    return cv2


@pytest.fixture(params=["opencl", "cpu"])
def backend(request, opencl):
    """Where calls on a UMat must run: OpenCL is switched off for the second."""
    opencl.ocl.setUseOpenCL(request.param == "opencl")
    yield request.param
    opencl.ocl.setUseOpenCL(True)
