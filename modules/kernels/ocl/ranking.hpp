// The host's side of ranking.cl.
#pragma once

#include "base/ranking.hpp"
#include "ocl/sweep.hpp"

namespace xcore_kernels::ocl {

inline ProgramId rankingProgram(const char* source, Depth depth) {
    ProgramId program{source};
    program.define("Bits", integerName(bytesOf(depth))).define("IS_FLOAT", isFloat(depth));
    return program.define("IS_WIDE", bytesOf(depth) == 8);
}

inline Arguments& addRanking(Arguments& arguments, const Ranking& ranking) {
    const int64_t fields[] = {ranking.flip, ranking.limit};
    return arguments.addBytes(fields, sizeof(fields));
}

}  // namespace xcore_kernels::ocl
