// When tensor cores are used, and what happens when they cannot be.
#ifdef XCORE_WITH_OPENCL

#include <algorithm>
#include <cstdlib>
#include <opencv2/core/ocl.hpp>

#include "base/error.hpp"
#include "gemm_tester.hpp"
#include "ocl/device.hpp"
#include "ocl/sm90a.hpp"

namespace opencv_test {
namespace {

namespace kernels = xcore_kernels;

using GemmTensor = BackendTest;
INSTANTIATE_FOR_BACKENDS(GemmTensor, tensorBackends());

// Classes may share a program, and so the verdict on it. This starts from the first that can run.
TEST_F(XcoreTest, AWrongTrialIsLoggedOnceAndThePortableKernelTakesOver) {
    skipWithoutOpenCl();
    if (IsSkipped()) return;
    const vector<Backend> classes = tensorBackends();
    const auto first =
        std::find_if(classes.begin(), classes.end(), std::mem_fn(&Backend::suitsDevice));
    if (first == classes.end()) GTEST_SKIP() << "the device has no tensor cores, and is no CPU";
    overrides().deviceClass = first->variant.c_str();
    overrides().route = "tensorsmall";
    overrides().spoilsTrials = true;
    const GemmTester tester({40, 50, 60}, CV_32F);
    for (const bool isFirstCall : {true, false}) {
        testing::internal::CaptureStdout();
        testing::internal::CaptureStderr();
        const Mat result = tester.run(Backend{"gpu"});
        const string log =
            testing::internal::GetCapturedStderr() + testing::internal::GetCapturedStdout();
        EXPECT_TRUE(GemmReference(tester.arguments).bounds(result));
        EXPECT_EQ(log.find("got a known product wrong") != string::npos, isFirstCall) << log;
    }
}

// Each block of the output has its own packed factors, and with k split its own partial sums.
TEST_P(GemmTensor, BlocksChangeNoBit) {
    for (const int type : {CV_32FC1, CV_32FC2}) {
        GemmTester tester({150, 270, 200}, type, GEMM_1_T);
        setScalar(tester.arguments.a, 100, 140, 1e-20);
        for (const char* route : GetParam().routes(type)) {
            for (const int slices : {1, 2}) {
                overrides().route = route;
                overrides().slices = slices;
                overrides().blockBytes = 0;
                const Mat whole = tester.run(GetParam());
                overrides().blockBytes = 140 << 10;
                EXPECT_TRUE(haveSameBits(tester.run(GetParam()), whole)) << tester.description();
            }
        }
    }
}

// A work-group that stays for several tiles carries its ring of stages from one to the next.
TEST_P(GemmTensor, ManyTilesForEachWorkGroup) {
    const int side = cv::ocl::Device::getDefault().maxComputeUnits() > 16 ? 2500 : 300;
    GemmTester tester({side, side, 70}, CV_32F, 0, GemmTester::Data::SmallIntegers);
    setScalar(tester.arguments.a, side / 2, 3, 0x1p-30);
    setScalar(tester.arguments.b, 69, side / 3, INFINITY);
    const GemmReference reference(tester.arguments);
    for (const char* route : GetParam().routes(CV_32F)) {
        overrides().route = route;
        EXPECT_TRUE(reference.bounds(tester.run(GetParam()))) << tester.description();
    }
}

class TensorSetting : public XcoreTest {
protected:
    void SetUp() override { skipWithoutOpenCl(); }

    static kernels::ocl::Device deviceWith(const char* setting) {
        const ScopedVariable variable("OPENCV_XCORE_TENSOR_CORES", setting);
        return kernels::ocl::Device(static_cast<cl_device_id>(cv::ocl::Device::getDefault().ptr()));
    }

    static string classOf(kernels::ocl::Device device, int capability) {
        device.isCpu = device.sharesHostMemory = false;
        device.computeCapability = capability;
        const auto& table = kernels::ocl::deviceTable();
        return std::find_if(table.begin(), table.end(),
                            [&](const auto& row) { return row.suits(device); })
            ->name;
    }

private:
    class ScopedVariable {
    public:
        ScopedVariable(const char* name, const char* value) : name_(name) {
            if (const char* old = std::getenv(name)) old_ = old;
            set(value);
        }
        ~ScopedVariable() { set(old_.c_str()); }
        ScopedVariable(const ScopedVariable&) = delete;
        ScopedVariable& operator=(const ScopedVariable&) = delete;

    private:
        void set(const char* value) const {
#ifdef _WIN32
            _putenv_s(name_, value);
#else
            setenv(name_, value, 1);
#endif
        }

        const char* name_;
        string old_;
    };
};

TEST_F(TensorSetting, TheComputeCapabilityChoosesTheClass) {
    const std::pair<int, const char*> cases[] = {{0, "gpu"},     {75, "gpu"},    {80, "ampere"},
                                                 {89, "ampere"}, {90, "hopper"}, {120, "ampere"}};
    for (const auto& [capability, name] : cases) {
        EXPECT_EQ(classOf(deviceWith(""), capability), "gpu");
        EXPECT_EQ(classOf(deviceWith("1"), capability), name);
        EXPECT_EQ(classOf(deviceWith("0"), capability), "gpu");
    }
}

TEST_F(TensorSetting, AnotherValueIsAnError) { EXPECT_THROW(deviceWith("off"), kernels::Error); }

TEST(Sm90a, RetargetsPtxAndNothingElse) {
    EXPECT_EQ(kernels::ocl::retargetToSm90a(".target sm_90, x\n//sm90a a;\n// b\n\t//sm90a c;"),
              ".target sm_90a, x\n        a;\n// b\n\t        c;");
    EXPECT_EQ(kernels::ocl::retargetToSm90a(".target sm_90a\n"), ".target sm_90a\n");
    EXPECT_EQ(kernels::ocl::retargetToSm90a(".target sm_89\n//sm90a a;"), "");
    EXPECT_EQ(kernels::ocl::retargetToSm90a("\177ELF"), "");
}

}  // namespace
}  // namespace opencv_test

#endif
