// When tensor cores are used, and how.
#ifdef XCORE_WITH_OPENCL

#include <algorithm>
#include <cfloat>
#include <cstdlib>
#include <opencv2/core/ocl.hpp>

#include "base/error.hpp"
#include "gemm_tester.hpp"
#include "ocl/device.hpp"
#include "ocl/sm90a.hpp"

namespace opencv_test {
namespace {

namespace kernels = xcore_kernels;

vector<Backend> tensorBackends() {
    vector<Backend> backends = specialBackends();
    backends.erase(std::remove_if(backends.begin(), backends.end(),
                                  [](const Backend& backend) {
                                      return backend.row->instructions ==
                                             kernels::ocl::Instructions::Subgroups;
                                  }),
                   backends.end());
    return backends;
}

using GemmTensor = BackendTest;
INSTANTIATE_FOR_BACKENDS(GemmTensor, tensorBackends());

// The bound allows a value far below its row's largest to lose bits, but only 16-bit parts do.
TEST_P(GemmTensor, OrdinaryDataTakesTheFastWay) {
    GemmTester tester({3, 3, 1024}, CV_32F, 0, GemmTester::Data::SmallIntegers);
    const float small = 0x1.55AA55p-22;
    tester.weights(1, 0).arguments.a = 1;
    tester.arguments.b = 0;
    setScalar(tester.arguments.a, 1, 5, small);
    setScalar(tester.arguments.b, 5, 2, 1);
    overrides().route = "tensorsmall";
    const Mat result = tester.run(GetParam());
    EXPECT_TRUE(GemmReference(tester.arguments).bounds(result));
    EXPECT_GT(std::abs(result.at<float>(1, 2) - small), 8 * FLT_EPSILON * small);
}

TEST_P(GemmTensor, ShapesChooseTheirRoutes) {
    const std::pair<Shape, bool> cases[] = {
        {{640, 640, 640}, true}, {{16, 16, 16}, false}, {{2, 900, 900}, false}};
    for (const auto& [shape, usesTensorCores] : cases) {
        GemmTester(shape, CV_32F).run(GetParam());
        EXPECT_EQ(lastRoute().rfind("tensor", 0) == 0, usesTensorCores) << xcore::lastPath();
    }
    GemmTester({64, 64, 20000}, CV_32F).run(GetParam());
    EXPECT_NE(xcore::lastPath().find("-splitk"), string::npos);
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
        const ScopedVariable variable("OPENCV_XCORE_SPECIAL_ROUTES", setting);
        return kernels::ocl::Device(static_cast<cl_device_id>(cv::ocl::Device::getDefault().ptr()));
    }

    static string classOf(kernels::ocl::Device device, int capability) {
        device.isCpu = device.sharesHostMemory = device.hasIntelSubgroups = false;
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
