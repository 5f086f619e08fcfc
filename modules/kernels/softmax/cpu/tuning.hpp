// Every tuned number of the CPU back end. Measured on Zen 5. Sizes count scalars.
#pragma once

#include <cstdint>

namespace xcore_kernels::softmax::cpu::tuning {

// These decide the order of sums, so changing one changes the last bits of some results.
constexpr int64_t kRowPart = 4096;      // a longer row is summed in parts
constexpr int64_t kColumnPart = 256;    // and so is a longer column
constexpr int64_t kMaxInterleaved = 4;  // rows this short are turned into columns,
constexpr int64_t kMinInterleavedRows = 8;
constexpr int64_t kMinFoldedLength = 96;  // and columns this long are folded if there are few
constexpr int64_t kFoldedPart = 8192;
constexpr int64_t kMaxKeptBytes = 16 << 20;  // in longer slices, exp is computed twice

// The rest change only the speed.
constexpr int64_t kBatchBytes = 8 << 10;  // of the slices that go through each pass together
constexpr int64_t kMaxBatch = 256;
constexpr int64_t kMinBatchColumnBytes = 256;
constexpr int64_t kScratchBytes = 128 << 10;  // enough for the exponentials of any batch
constexpr double kExpCyclesForByte = 1;       // of a lane, for each vector

}  // namespace xcore_kernels::softmax::cpu::tuning
