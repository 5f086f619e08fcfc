// Every tuned number of the CPU back end. Measured on Zen 5, with AVX-512 and with AVX2.
// Rows and widths count scalars, so a complex row counts twice.
#pragma once

#include <cstdint>

namespace xcore_kernels::gemm::cpu::tuning {

// These decide the order of sums, so changing one changes the last bits of some results.
constexpr int64_t kMaxTinyOperations = 32;
constexpr int64_t kMaxPlainSide = 72;       // up to here, weighing methods costs more than it saves
constexpr int64_t kMaxShortPlainSide = 16;  // of k, and of m too if a row is less than a vector,
constexpr int64_t kMinPlainRows = 4;        // unless there are this many rows and B is row-major
constexpr int64_t kMinBatchedDotDepth = 16;
constexpr double kChangingShare = 0.97;  // of the time, below which another method is taken
constexpr int64_t kMaxDotRows = 64, kMaxSkinnyRows = 128;
constexpr int64_t kMaxUnpackedDepth = 8;                      // of a transposed A, and of any B
constexpr int64_t kDotBlockVectors = 256;                     // of k, between horizontal sums
constexpr int64_t kMaxSplitScalars = 65536;                   // in an output whose k may be split
constexpr int64_t kMaxPartialScalars = 8 * kMaxSplitScalars;  // of all its slices
constexpr double kSliceDepthForSide = 4;                      // of a square output
constexpr int64_t kMinSliceDepth = 128, kLongSliceDepth = 512;
constexpr double kSliceCycles = 4000;  // the least work for a slice, unless it is that long
// A tile of so few vectors would wait for its own sums, so it adds up runs of k, which overlap.
constexpr int kMaxVectorsInRuns = 4;
constexpr int64_t kRunDepth = 8, kMinDepthInRuns = 24;
constexpr int64_t kMinDotSliceDepth = 4096;
constexpr int kMaxSlices = 32;
constexpr int64_t kWidenedSide = 128;  // of the blocks of a 32F product that is summed in 64F
constexpr int64_t kWidenedScalarsForRow = 512;  // in such a block of B: few rows want it in L1

// Estimated cycles, fitted to the times of each method on thousands of shapes. They choose the
// method too, and size the team of threads. First, those for each vector.
constexpr double kMultiplyAddCycles = 0.5;
constexpr double kLoadCycles = 1;      // of B, by a tile
constexpr double kTransferCycles = 3;  // through the outer caches
constexpr double kHorizontalSumCycles = 1.7;
constexpr double kSumsInFlight = 8, kWaitCycles = 0.2;  // for each that a tile falls short
constexpr double kTurnedBlockCycles = 0.8;              // for 16 bytes
constexpr double kRaggedRowCycles = 3.4;                // where a part of a vector is slow to move
constexpr double kCallCycles = 50;

// The rest change only the speed. First, which route a product takes.
constexpr int64_t kMinNarrowRows = 32;
constexpr int64_t kMaxSmallBytes = 64 << 10;      // of B; A and the output may be four times that
constexpr int64_t kMaxStripwiseBytes = 32 << 10;  // of a wide output with a short k, likewise
constexpr int64_t kMaxStreamRows = 4;

// Batches.
constexpr int64_t kRepeatedStripBytes = 8 << 10;  // of the Bs that are packed in one go
constexpr int64_t kMinBatchedShallowVectors = 4;  // in a row
constexpr double kProductCycles = 20;             // to start one

constexpr int64_t kCachedDotBytes = 16 << 10;  // of B, while each group of A's rows passes
constexpr int64_t kMinShuffledElements = 20;   // fewer are transposed one at a time

// A short k.
constexpr int64_t kShallowBlockBytes = 16 << 10;  // of B
constexpr int64_t kWideShallowVectors = 8;        // in a row that repays fetching its part of A

// Strips, for the stream and skinny routes.
constexpr int64_t kStripDepth = 128;
constexpr int64_t kMinPanelBytes = 256;       // of a row of B: memory serves less poorly
constexpr int64_t kShortPanelStrips = 4;      // run together when one alone is too little work
constexpr int64_t kCollidingStepBytes = 512;  // rows a multiple of this apart share cache sets
constexpr int64_t kCollidingStreamRows = 2;   // so few read such rows best a few at a time
constexpr int64_t kCollidingStreamDepth = 10;

// Panels, for the packed route.
constexpr int64_t kPanelCachePercent = 40;
constexpr int64_t kMaxPanelDepth = 2048;
constexpr int64_t kMaxPanelStrips = 16;
constexpr int64_t kDistantCaches = 16;  // an A past this many caches comes from main memory
constexpr int64_t kChunkTiles = 4;
constexpr int64_t kMinChunkedDepth = 64;  // with less, the output is best written row after row
constexpr int64_t kRowwiseChunkBytes = 16 << 10;  // of such an output, if its rows are short
constexpr int64_t kMaxRowwiseTiles = 32;

// Scratch.
constexpr int64_t kMaxBlockRows = 2048;
constexpr int64_t kMaxPackedABytes = 4 << 20;
constexpr int64_t kMaxCarryBytes = 8 << 20;
constexpr int64_t kStagedRows = 48;  // a multiple of the usual mr and of a transposed square's side
constexpr int64_t kMaxStagedScalars = 8192;

// Prefetching.
constexpr int64_t kPrefetchedCaches = 2;  // for data larger than this many second-level caches
constexpr int64_t kMinPrefetchingDepth = 24;
constexpr int64_t kOutputPrefetchSteps = 64;
constexpr int64_t kPrefetchLeadTiles = 8;

// Sharing among threads. A cost is that of one more row or column in a task, in output elements.
constexpr double kRowCost = 4, kTurnedRowCost = 24, kColCost = 12;
constexpr double kCutRowCost = 3200;  // over k: two cores that write one row disturb each other

}  // namespace xcore_kernels::gemm::cpu::tuning
