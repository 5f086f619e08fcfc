// Every tuned number of the CPU back end. Measured on Zen 5. Sizes count scalars.
#pragma once

#include <cstdint>

namespace xcore_kernels::softmax::cpu::tuning {

// These decide the order of sums, so changing one changes the last bits of some results.
constexpr int64_t kRowPart = 4096;             // a longer row is summed in parts
constexpr int64_t kColumnPart = 128;           // and so is a longer column, folded or not
constexpr int64_t kMinFoldedPart = 16384;      // of all the folded columns together
constexpr int64_t kMinPairedFolds = 32768;     // so many of their scalars make at least two parts
constexpr int64_t kMaxShortRowVectors = 2;     // up to here, rows are turned into columns,
constexpr int64_t kMinShortRows = 8;           // if there are this many
constexpr int64_t kMinFoldedLength = 96;       // columns this long may be folded,
constexpr int64_t kMaxFoldedWidth = 128;       // if there are no more than this many,
constexpr int64_t kMinFoldedAspect = 8;        // and this many times fewer than they are long
constexpr int64_t kMinBatchColumnBytes = 256;  // of the columns that go through a pass together
constexpr int64_t kScratchBytes = 96 << 10;    // for a batch's exponentials
constexpr int64_t kCacheWayBytes = 4096;       // addresses this far apart share a set of L1,
constexpr int64_t kMaxRowsInSet = 16;          // and so may this many of a batch's rows
constexpr int64_t kMaxKeptBytes = 16 << 20;    // in longer slices, exp is computed twice

// The rest change only the speed.
constexpr int64_t kBatchBytes = 8 << 10;  // of the slices that go through each pass together
constexpr int64_t kMaxBatch = 256;
constexpr int64_t kMinColumnsEach = 1024;    // threads with fewer disturb each other's writes
constexpr int64_t kMaxSharedColumns = 2048;  // whose parts one fork shares out
constexpr double kExpCyclesForByte = 1.5;    // of a lane, for each vector

}  // namespace xcore_kernels::softmax::cpu::tuning
