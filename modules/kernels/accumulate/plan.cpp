// Every rule on the arguments of accumulation.
#include <cmath>
#include <sstream>
#include <string>

#include "accumulate/accumulate.hpp"
#include "base/checks.hpp"
#include "base/error.hpp"

namespace xcore_kernels::accumulate {
namespace {

constexpr int kMaxShift = 15;
constexpr double kFixedPointOne = 32768;

Depth integerDepthFor(Operation operation) {
    return operation == Operation::Weighted ? Depth::U8 : Depth::S16;
}

bool isPair(Depth src, Depth dst, Operation operation) {
    if (dst == Depth::F64) return true;
    if (dst == Depth::F32) return src != Depth::F64;
    return src == Depth::U8 && dst == integerDepthFor(operation);
}

[[noreturn]] void failOnPair(NamedView src, ElementType dst, Operation operation) {
    std::string choices;
    for (const Depth depth : {integerDepthFor(operation), Depth::F32, Depth::F64}) {
        if (!isPair(src.view.type.depth, depth, operation)) continue;
        if (!choices.empty()) choices += depth == Depth::F64 ? " or " : ", ";
        choices += nameOf({depth, src.view.type.channels});
    }
    throw Error(Error::Cause::Type, "dst is " + nameOf(dst) + " but " + src.name + " is " +
                                        nameOf(src.view.type) + "; dst must be " + choices);
}

void checkSources(NamedView src, const Inputs& inputs, Operation operation) {
    const Depth depth = src.view.type.depth;
    if (depth != Depth::U8 && depth != Depth::U16 && depth != Depth::F32 && depth != Depth::F64) {
        throw Error(Error::Cause::Type, std::string(src.name) + " is " + nameOf(src.view.type) +
                                            "; its depth must be 8U, 16U, 32F or 64F");
    }
    if (operation == Operation::Product) {
        checkSameShape({"src2", inputs.factor}, src);
        checkSameType({"src2", inputs.factor}, src);
    }
    checkMask(inputs.mask, src);
}

void checkShift(int shift, NamedView src, ElementType dst) {
    if (shift == 0) return;
    const std::string given = "shift is " + std::to_string(shift);
    if (shift < 0 || shift > kMaxShift) {
        throw Error(Error::Cause::Value, given + "; it must be from 0 to 15");
    }
    if (src.view.type.depth != Depth::U8 || dst.depth != Depth::S16) {
        throw Error(Error::Cause::Value, given + " but src is " + nameOf(src.view.type) +
                                             " and dst is " + nameOf(dst) +
                                             "; only 8U into 16S takes a shift other than 0");
    }
}

double fixedPoint(double alpha) {
    if (!(alpha >= 0 && alpha <= 1)) {
        std::ostringstream text;
        text << "alpha is " << alpha << "; for an 8U dst it must be from 0 to 1";
        throw Error(Error::Cause::Value, text.str());
    }
    return std::round(alpha * kFixedPointOne);
}

ElementType typeOfNewDst(ElementType src, int shift) {
    const Depth depth = shift != 0 ? Depth::S16 : src.depth == Depth::F64 ? Depth::F64 : Depth::F32;
    return {depth, src.channels};
}

}  // namespace

Plan plan(const Inputs& inputs, const ArrayView& dst, const Request& request) {
    const Operation operation = request.operation;
    const NamedView src{operation == Operation::Product ? "src1" : "src", inputs.src};
    checkSources(src, inputs, operation);

    const bool creates = dst.empty();
    const ElementType type =
        creates && !request.dstTypeIsFixed ? typeOfNewDst(src.view.type, request.shift) : dst.type;
    checkShift(request.shift, src, type);
    if (!creates) checkSameShape({"dst", dst}, src);
    if (type.channels != src.view.type.channels ||
        !isPair(src.view.type.depth, type.depth, operation)) {
        failOnPair(src, type, operation);
    }

    Plan result{operation, type, creates, 1, 1, request.shift};
    if (operation != Operation::Weighted) return result;
    if (type.depth == Depth::U8) {
        const double weight = fixedPoint(request.alpha);
        result.weight = creates ? kFixedPointOne : weight;
    } else {
        // The new dst's zeros count as -0, which added to a source of -0 leaves its sign.
        result.keep = creates ? -0.0 : 1 - request.alpha;
        result.weight = creates ? 1 : request.alpha;
    }
    return result;
}

}  // namespace xcore_kernels::accumulate
