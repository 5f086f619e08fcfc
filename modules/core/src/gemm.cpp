#include "gemm/gemm.hpp"

#include <opencv2/core/ocl.hpp>
#include <opencv2/xcore.hpp>

#include "runtime.hpp"
#include "umat_care.hpp"
#include "views.hpp"

namespace cv::xcore {
namespace {

using kernels::gemm::Inputs;
using kernels::gemm::Plan;

struct Arguments {
    InputArray src1, src2, src3;
    OutputArray dst;
    double alpha, beta;
    int flags;
};

// Host memory that the caller's object already describes, or null.
const Mat* matBehind(InputArray array) {
    const bool isMat = (array.getFlags() & _InputArray::KIND_MASK) == _InputArray::MAT;
    return isMat ? static_cast<const Mat*>(array.getObj()) : nullptr;
}

void runOnHost(const Plan& plan, const Inputs& inputs, const Mat& dst) {
    kernels::ArrayView view;
    bindHost(dst, view);
    recordPath(*kernels::gemm::run(hostContext(), plan, inputs, view));
}

// With Mats, and an output that needs no allocation, nothing has to be held. Copying four headers
// would take longer than a small product does.
bool runOnBareMats(const Arguments& arguments) {
    const Mat* src1 = matBehind(arguments.src1);
    const Mat* src2 = matBehind(arguments.src2);
    const Mat* src3 = matBehind(arguments.src3);
    const Mat* dst = matBehind(arguments.dst);
    if (!src1 || !src2 || !dst || (!src3 && arguments.src3.kind() != _InputArray::NONE)) {
        return false;
    }
    Inputs inputs;
    bindHost(*src1, inputs.a);
    bindHost(*src2, inputs.b);
    if (src3) bindHost(*src3, inputs.c);
    const Plan plan = kernels::gemm::plan(inputs, arguments.alpha, arguments.beta, arguments.flags);
    if (!dst->data || dst->rows != plan.m || dst->cols != plan.n || dst->type() != src1->type()) {
        return false;
    }
    runOnHost(plan, inputs, *dst);
    return true;
}

class HeldCall {
public:
    explicit HeldCall(const Arguments& arguments)
        : a_("src1", arguments.src1, inputs_.a),
          b_("src2", arguments.src2, inputs_.b),
          c_("src3", arguments.beta != 0 ? arguments.src3 : noArray(), inputs_.c),
          plan_(kernels::gemm::plan(inputs_, arguments.alpha, arguments.beta, arguments.flags)) {}

    void run(OutputArray dst, int type) {
        const auto rows = static_cast<int>(plan_.m);
        const auto cols = static_cast<int>(plan_.n);
        checkOutput(dst, rows, cols, type);
        if (dst.isVector()) {
            // No header can keep a vector's data alive, and resizing it could free an input.
            const Mat result(rows, cols, type);
            runOnHost(plan_, hostInputs(), result);
            return result.copyTo(dst);
        }
        dst.create(rows, cols, type);
#ifdef XCORE_WITH_OPENCL
        if (dst.isUMat() && ocl::useOpenCL() && runOnDevice(dst.getUMatRef())) return;
#endif
        runOnHost(plan_, hostInputs(), dst.getMat());
    }

private:
    const Inputs& hostInputs() {
        if (plan_.readsFactors()) {
            a_.bindHost();
            b_.bindHost();
        }
        if (plan_.readsC()) c_.bindHost();
        return inputs_;
    }

#ifdef XCORE_WITH_OPENCL
    bool runOnDevice(const UMat& dst) {
        kernels::ArrayView view;
        const bool bound = (!plan_.readsFactors() || (a_.bindDevice() && b_.bindDevice())) &&
                           (!plan_.readsC() || c_.bindDevice()) &&
                           bindDevice(dst, ACCESS_WRITE, view);
        if (!bound) return false;
        const kernels::Context context = deviceContext();
        const auto path = kernels::gemm::run(context, plan_, inputs_, view);
        if (!path) return false;
        for (const HeldInput* input : {&a_, &b_, &c_}) shareResult(dst, input->umat());
        holdUntilDone(context.queue, {&a_.umat(), &b_.umat(), &c_.umat(), &dst});
        recordPath(*path);
        return true;
    }
#endif

    Inputs inputs_;
    HeldInput a_, b_, c_;
    Plan plan_;
};

}  // namespace

void gemm(InputArray src1, InputArray src2, double alpha, InputArray src3, double beta,
          OutputArray dst, int flags) {
    const Arguments arguments{src1, src2, src3, dst, alpha, beta, flags};
    translatingErrors("xcore::gemm", [&] {
        if (!runOnBareMats(arguments)) HeldCall(arguments).run(dst, src1.type());
    });
}

}  // namespace cv::xcore
