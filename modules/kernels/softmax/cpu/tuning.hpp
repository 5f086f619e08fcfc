// Every tuned number of the CPU back end. Measured on Zen 5. Sizes count scalars.
#pragma once

#include <cstdint>

namespace xcore_kernels::softmax::cpu::tuning {

// These decide the order of sums, so changing one changes the last bits of some results.
constexpr int64_t kRowPart = 4096;           // a longer row is summed in parts
constexpr int64_t kColumnPart = 128;         // and so is a longer column
constexpr int64_t kFoldedPart = 8192;        // of all the folded columns together
constexpr int64_t kMaxShortRowVectors = 2;   // up to here, rows are turned into columns,
constexpr int64_t kMinShortRows = 8;         // if there are this many
constexpr int64_t kMaxShortColumn = 16;      // a longer one is taken in bands
constexpr int64_t kMinFoldedLength = 96;     // columns this long are folded if there are few
constexpr int64_t kMaxKeptBytes = 16 << 20;  // in longer slices, exp is computed twice

// The rest change only the speed.
constexpr int64_t kBatchBytes = 8 << 10;  // of the slices that go through each pass together
constexpr int64_t kMaxBatch = 256;
constexpr int64_t kMinBatchColumnBytes = 256;
constexpr int64_t kScratchBytes = 48 << 10;  // enough for the exponentials of any batch
constexpr int64_t kMinColumnsEach = 1024;    // threads with fewer disturb each other's writes
constexpr int64_t kMaxSharedColumns = 2048;  // whose parts one fork shares out
constexpr double kExpCyclesForByte = 1.5;    // of a lane, for each vector

}  // namespace xcore_kernels::softmax::cpu::tuning
