#include <gtest/gtest.h>

#include "comparison.hpp"

namespace perf {
namespace {

TEST(Comparison, ShowsTimesAndRatiosOfWhatRan) {
    Comparison results;
    results.describe("CPU", "some model");
    results.describe("CPU", "some model");
    results.add({"Suite", "(small)", {{"ours", 50e-9}, {"theirs", 1.5e-6}}, false});
    results.add({"Suite", "(alone)", {{"ours", 0.25}}, false});
    results.add({"Other", "(wrong)", {}, true});
    EXPECT_EQ(results.table({"ours", "absent", "theirs"}),
              "\nCPU:     some model\n"
              "Times are medians. A ratio above 1 means that ours is faster.\n\n"
              "case          ours   theirs   ratio\n"
              "Suite\n"
              "  (small)  50.0 ns  1.50 us  30.00x\n"
              "  (alone)   250 ms        -\n"
              "Other\n"
              "  (wrong)   FAILED\n");
}

}  // namespace
}  // namespace perf
