// A planted error for each kind of sanity check.
#include <array>
#include <limits>

#include "common/record_file.hpp"
#include "helpers.hpp"
#include "sanity/sanity.hpp"
#include "sanity/sanity_record.hpp"

namespace perf {
namespace {

constexpr Tolerance kUsual{0.01, ERROR_ABSOLUTE};

std::string textOf(cv::InputArray array, Tolerance tolerance = kUsual) {
    cv::RNG positions(1);
    return cvtest::nodesOf(
        [&](cv::FileStorage& storage) { writeRecord(storage, array, tolerance, positions); });
}

cv::FileStorage recordOf(cv::InputArray array, Tolerance tolerance = kUsual) {
    return cvtest::parseNodes(textOf(array, tolerance));
}

// As OpenCV would have made it.
cv::FileStorage recordWithoutDigest(cv::InputArray array) {
    const std::string text = textOf(array);
    return cvtest::parseNodes(text.substr(0, text.find("<digest>")));
}

std::string problemOf(const cv::FileStorage& record, cv::InputArray array,
                      Tolerance tolerance = kUsual) {
    const std::vector<std::string> problems = differences(record.root(), array, tolerance);
    return problems.empty() ? "" : problems.back();
}

bool matches(const cv::FileStorage& record, cv::InputArray array, Tolerance tolerance = kUsual) {
    return problemOf(record, array, tolerance).empty();
}

cv::Mat randomArray(cv::Size size, int type, double low, double high) {
    cv::Mat array(size, type);
    cv::theRNG().fill(array, cv::RNG::UNIFORM, low, high);
    return array;
}

cv::Mat_<cv::Vec2f> largeArray() {
    cv::Mat_<cv::Vec2f> array(20, 30);
    cv::RNG(7).fill(array, cv::RNG::UNIFORM, -100, 100);
    return array;
}

TEST(SanityRecord, EachStoredValueCanFail) {
    const cv::FileStorage record = recordWithoutDigest(largeArray());
    EXPECT_TRUE(matches(record, largeArray()));
    EXPECT_EQ(static_cast<int>(record["type"]), 13);

    const auto changed = [](int y, int x, int channel, float change) {
        cv::Mat_<cv::Vec2f> array = largeArray();
        array(y, x)[channel] += change;
        return array;
    };
    EXPECT_TRUE(matches(record, changed(19, 29, 1, 0.005F)));
    EXPECT_FALSE(matches(record, changed(19, 29, 1, 0.02F)));
    EXPECT_FALSE(matches(record, changed(3, 3, 0, 300)));
    EXPECT_FALSE(matches(record, changed(3, 3, 0, -300)));
    EXPECT_FALSE(matches(record, changed(3, 3, 0, std::numeric_limits<float>::quiet_NaN())));
    for (const cv::FileNode& probe : {record["rng1"], record["rng2"]}) {
        EXPECT_FALSE(matches(record, changed(probe["y"], probe["x"], probe["cn"], 0.02F)));
    }
    EXPECT_TRUE(matches(record, changed(19, 29, 1, 0.5F), {0.01, ERROR_RELATIVE}));
    EXPECT_FALSE(matches(record, changed(19, 29, 1, 2), {0.01, ERROR_RELATIVE}));
}

TEST(SanityRecord, KindTypeAndSizeMustMatch) {
    const cv::Mat array = largeArray();
    const cv::FileStorage record = recordOf(array);
    cv::Mat doubles;
    array.convertTo(doubles, CV_64F);
    cv::UMat onDevice;
    array.copyTo(onDevice);
    EXPECT_FALSE(matches(record, doubles));
    EXPECT_FALSE(matches(record, onDevice));
    EXPECT_FALSE(matches(record, array.reshape(0, 30)));
}

TEST(SanityRecord, SmallArraysAreStoredWhole) {
    const cv::FileStorage record = recordOf(std::vector<int>{1, 2, 3});
    EXPECT_TRUE(matches(record, std::vector<int>{1, 2, 3}, {1, ERROR_ABSOLUTE}));
    EXPECT_FALSE(matches(record, std::vector<int>{1, 3, 3}, {1, ERROR_ABSOLUTE}));
    EXPECT_FALSE(matches(record, std::vector<int>{1, 2}));
    EXPECT_TRUE(matches(recordOf(100.0), 100.5, {0.01, ERROR_RELATIVE}));
    EXPECT_FALSE(matches(recordOf(100.0), 102.0, {0.01, ERROR_RELATIVE}));
    EXPECT_FALSE(
        matches(recordOf(100.0), std::numeric_limits<double>::infinity(), {0.01, ERROR_RELATIVE}));
}

TEST(SanityRecord, EveryItemOfAListCounts) {
    const std::vector<std::vector<int>> small{{1, 2}, {3}, {4, 5, 6}};
    const std::vector<cv::Mat> large(3, largeArray());
    EXPECT_TRUE(matches(recordOf(small), small));
    EXPECT_TRUE(matches(recordOf(large), large));
    EXPECT_TRUE(matches(recordOf(std::vector<cv::Mat>()), std::vector<cv::Mat>()));
    EXPECT_FALSE(matches(recordOf(large), std::vector<cv::Mat>(2, largeArray())));
    for (size_t item = 0; item < 3; ++item) {
        auto fewer = small, other = small;
        fewer[item].pop_back();
        ++other[item][0];
        std::vector<cv::Mat> changed = large;
        changed[item] = cv::Mat(largeArray() * 0.9);
        EXPECT_FALSE(matches(recordOf(small), fewer));
        EXPECT_FALSE(matches(recordOf(small), other, {1, ERROR_ABSOLUTE}));
        EXPECT_FALSE(matches(recordOf(large), changed));
    }
}

TEST(SanityRecord, TheSameValuesInOtherShapesFail) {
    using Lists = std::vector<std::vector<int>>;
    EXPECT_FALSE(matches(recordOf(Lists{{1}, {2}, {3, 4}, {5}}), Lists{{1}, {2}, {3}, {4, 5}}));
    EXPECT_FALSE(matches(recordOf(Lists{{1, 2}, {3}, {4}, {5}}), Lists{{1}, {2, 3}, {4}, {5}}));
    const cv::Mat cube = largeArray().reshape(1, {2, 20, 30});
    EXPECT_TRUE(matches(recordOf(cube), cube));
    EXPECT_FALSE(matches(recordOf(cube), cube.reshape(1, {2, 30, 20})));
    const std::array<cv::Mat, 2> pair{cube, largeArray()};
    EXPECT_TRUE(matches(recordOf(pair), pair));
}

TEST(Digest, FindsOneWrongTileThatTheFiveNumbersMiss) {
    const cv::Mat array = randomArray({640, 640}, CV_32FC2, -1000, 1000);
    const cv::FileStorage record = recordOf(array), weak = recordWithoutDigest(array);
    for (int corner = 20; corner < 620; corner += 50) {
        cv::Mat changed = array.clone(), tile = changed(cv::Rect(corner, corner, 8, 8));
        tile *= 0.995;
        EXPECT_TRUE(matches(weak, changed));
        EXPECT_TRUE(has(problemOf(record, changed),
                        cv::format("the first is from x = 0, y = %d, channel 0", corner)));
    }
}

TEST(Digest, PassesEveryChangeWithinTheTolerance) {
    const std::tuple<int, double, double> kinds[] = {
        {CV_8U, 250, 1},      {CV_32S, 2e9, 2},       {CV_32F, 1, 0x1p-12},
        {CV_64F, 1, 0x1p-52}, {CV_64F, 1e308, 1e299}, {CV_64F, 1e-300, 1e-307}};
    for (const auto& [depth, high, change] : kinds) {
        const cv::Mat array = randomArray({333, 301}, depth, high / 2, high);
        const Tolerance tolerance{change * 1.001, ERROR_ABSOLUTE};
        const cv::FileStorage record = recordOf(array, tolerance);
        cv::Mat either = array - change;
        cv::Mat(array + change).copyTo(either, randomArray(array.size(), CV_8U, 0, 2));
        EXPECT_EQ(problemOf(record, array + change, tolerance), "") << change;
        EXPECT_EQ(problemOf(record, either, tolerance), "") << change;
        array(cv::Rect(50, 50, 16, 16)).copyTo(either(cv::Rect(100, 100, 16, 16)));
        EXPECT_TRUE(has(problemOf(record, either, tolerance), "digest")) << change;
    }
}

TEST(SanityRecord, LargeWholeNumbersAreReadAsAnyOpenCvWritesThem) {
    const cv::FileStorage record =
        cvtest::parseNodes("<x>123456789012 -3000000000\r\n2147483647</x>\n");
    EXPECT_EQ(record["x"][0].real(), 123456789012.0);
    EXPECT_EQ(record["x"][1].real(), -3e9);
    EXPECT_TRUE(record["x"][2].isInt());
}

TEST(Digest, IntegersWithNoToleranceAreExact) {
    const cv::Mat_<int> array = randomArray({500, 400}, CV_32S, -2e9, 2e9);
    const cv::FileStorage record = recordOf(array);
    cv::Mat_<int> nearlyWeightless = array.clone();
    ++nearlyWeightless(57093);
    EXPECT_FALSE(matches(record, nearlyWeightless));
    for (int row = 1; row < array.rows; row += 19) {
        cv::Mat_<int> changed = array.clone();
        ++changed(row, row);
        EXPECT_FALSE(matches(record, changed));
    }
}

TEST(Digest, HoldsUnderAnotherToleranceThanItsOwn) {
    const cv::FileStorage strict = recordOf(largeArray(), {DBL_EPSILON, ERROR_ABSOLUTE});
    cv::Mat_<cv::Vec2f> changed = largeArray() * 1.00001;
    EXPECT_TRUE(matches(strict, changed));
    EXPECT_TRUE(
        matches(recordOf(largeArray(), {1, ERROR_ABSOLUTE}), largeArray(), {0, ERROR_ABSOLUTE}));
    changed(3, 3)[0] *= -1;
    EXPECT_FALSE(matches(strict, changed));
}

TEST(Digest, NansAndInfinitiesMustBeWhereTheyWere) {
    const auto with = [](int row, float value) {
        cv::Mat_<cv::Vec2f> array = largeArray();
        array(row, 3)[1] = value;
        return array;
    };
    const Tolerance relative{1e-4, ERROR_RELATIVE};
    EXPECT_TRUE(has(problemOf(recordOf(largeArray()), with(7, NAN)), "x = 3, y = 7, channel 1"));
    for (const float special : {NAN, INFINITY}) {
        const cv::FileStorage record = recordOf(with(7, special), relative);
        EXPECT_EQ(problemOf(record, with(7, special), relative), "");
        EXPECT_FALSE(matches(record, with(8, special), relative));
        EXPECT_FALSE(matches(record, with(7, -INFINITY), relative));
        EXPECT_FALSE(matches(record, largeArray(), relative));
        EXPECT_FALSE(matches(record, with(7, special) * 0.9, relative));
    }
}

TEST(Digest, DamageIsNotTakenForAMatch) {
    const auto edited = [](const std::string& old, const std::string& fresh) {
        std::string text = textOf(largeArray());
        return problemOf(cvtest::parseNodes(text.replace(text.find(old), old.size(), fresh)),
                         largeArray());
    };
    EXPECT_TRUE(has(edited("<version>1", "<version>2"), "later version"));
    EXPECT_TRUE(has(edited("<sums>", "<sums>1 "), "damaged"));
    EXPECT_TRUE(has(edited("<unit>", "<unit>x"), "damaged"));
}

TEST(SanityRecord, NamesRecordsAsOpenCvDoes) {
    EXPECT_EQ(recordName("OCL_GemmFixture_Gemm", "Gemm/8", nullptr,
                         "(640x640, GEMM_1_T|GEMM_2_T, 32FC1)"),
              "OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_1_T-GEMM_2_T--32FC1-");
}

}  // namespace
}  // namespace perf
