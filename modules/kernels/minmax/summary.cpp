#include "minmax/summary.hpp"

namespace xcore_kernels::minmax {

Summary merge(Depth depth, const Summary* parts, int64_t count) {
    Summary whole;
    for (const Side side : kSides) {
        Candidate& best = whole[side];
        for (int64_t part = 0; part < count; ++part) {
            const Candidate& next = parts[part][side];
            if (!next.exists()) continue;
            const int64_t key = keyOf(depth, next.bits), bestKey = keyOf(depth, best.bits);
            if (!best.exists() || (side == kMin ? key < bestKey : key > bestKey)) best = next;
            if (key == bestKey) best.end = next.end;
        }
    }
    return whole;
}

void report(Depth depth, const Summary& summary, Result& result) {
    for (const Side side : kSides) {
        const Candidate& best = summary[side];
        if (best.exists()) result[side] = {valueOf(depth, best.bits), best.first};
    }
}

}  // namespace xcore_kernels::minmax
