#include "gemm/opencl/trial.hpp"

#include <cmath>
#include <limits>
#include <random>
#include <vector>

namespace xcore_kernels::gemm::opencl {
namespace {

// More than one of the largest tile each way, and enough steps to go round any ring of stages.
constexpr int64_t kSide = 132, kDepth = 400;

template <class T>
class Trial {
public:
    Trial() : rows_(kSide * kDepth), cols_(rows_.size()) {
        // Products of 23 bits need both parts of a split, and their sums are exact in a double.
        std::minstd_rand random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the problem is fixed
        for (std::vector<T>* factor : {&rows_, &cols_}) {
            for (T& value : *factor)
                value = std::ldexp(
                    static_cast<T>(static_cast<int>(random() % (1 << 23)) - (1 << 22)), -22);
        }
        // These send a step of k each to the two slower ways of a split.
        for (const int64_t step : {70, 140}) rows_[step] = static_cast<T>(0x1p-60);
        rows_[kDepth + 140] = static_cast<T>(0x1p40);
        for (int64_t col = 0; col < kSide; ++col)
            cols_[col * kDepth + 140] *= static_cast<T>(0x1p-40);
    }

    bool isPassedBy(const Job& job, const Route& route) const {
        const ocl::Owned<cl_mem> a = job.launcher.upload(rows_), b = job.launcher.upload(cols_);
        std::vector<T> results(kSide * kSide, std::numeric_limits<T>::quiet_NaN());
        const ocl::Owned<cl_mem> d = job.launcher.upload(results);
        route(job, {kSide,
                    kSide,
                    kDepth,
                    1,
                    {{a.get(), 0}, kDepth, 1},
                    {{b.get(), 0}, 1, kDepth},
                    {},
                    {{d.get(), 0}, kSide, 1},
                    1,
                    0});
        job.launcher.read(d.get(), {0, kSide * kSide * job.scalarBytes}, results.data());
        for (int64_t i = 0; i < kSide * kSide; ++i) {
            if (!isRight(results[i], &rows_[i / kSide * kDepth], &cols_[i % kSide * kDepth]))
                return false;
        }
        return true;
    }

private:
    // Far closer than the contract's bound, which a product without its low parts could meet.
    static bool isRight(T result, const T* row, const T* col) {
        double sum = 0, magnitude = 0;
        for (int64_t step = 0; step < kDepth; ++step) {
            const double term = double{row[step]} * col[step];
            sum += term;
            magnitude += std::abs(term);
        }
        return std::abs(result - sum) <= 4 * std::numeric_limits<T>::epsilon() * magnitude;
    }

    std::vector<T> rows_, cols_;
};

}  // namespace

void requireTrial(const Job& job, const ocl::ProgramId& program, const char* name,
                  const Route& route) {
    job.launcher.requireTrial(program, name, [&](ocl::Launcher& launcher) {
        const Job apart(launcher, job.tuning, job.overrides,
                        job.isDouble() ? Depth::F64 : Depth::F32);
        return job.isDouble() ? Trial<double>().isPassedBy(apart, route)
                              : Trial<float>().isPassedBy(apart, route);
    });
}

}  // namespace xcore_kernels::gemm::opencl
