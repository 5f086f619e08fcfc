#include <gtest/gtest.h>

#include <fstream>
#include <limits>

#include "sanity_file.hpp"
#include "sanity_record.hpp"

namespace perf {
namespace {

cv::FileStorage recordOf(cv::InputArray array) {
    cv::FileStorage storage(".xml", cv::FileStorage::WRITE | cv::FileStorage::MEMORY);
    cv::RNG positions(1);
    writeRecord(storage, array, positions);
    return {storage.releaseAndGetString(), cv::FileStorage::READ | cv::FileStorage::MEMORY};
}

bool matches(const cv::FileStorage& record, cv::InputArray array,
             Tolerance tolerance = {0.01, ERROR_ABSOLUTE}) {
    return differences(record.root(), array, tolerance).empty();
}

cv::Mat_<cv::Vec2f> largeArray() {
    cv::Mat_<cv::Vec2f> array(20, 30);
    cv::RNG(7).fill(array, cv::RNG::UNIFORM, -100, 100);
    return array;
}

TEST(SanityRecord, EachStoredValueCanFail) {
    const cv::FileStorage record = recordOf(largeArray());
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

TEST(SanityRecord, AListIsJudgedByItsLengthAndOneItem) {
    const cv::FileStorage record = recordOf(std::vector<cv::Mat>(3, largeArray()));
    EXPECT_TRUE(matches(record, std::vector<cv::Mat>(3, largeArray())));
    EXPECT_FALSE(matches(record, std::vector<cv::Mat>(2, largeArray())));
    EXPECT_FALSE(matches(record, std::vector<cv::Mat>(3, largeArray() * 2)));
}

TEST(SanityFile, NamesRecordsAsOpenCvDoes) {
    EXPECT_EQ(recordName("OCL_GemmFixture_Gemm", "Gemm/8", nullptr,
                         "(640x640, GEMM_1_T|GEMM_2_T, 32FC1)"),
              "OCL_GemmFixture_Gemm--Gemm---640x640--GEMM_1_T-GEMM_2_T--32FC1-");
}

class SanityFileOnDisk : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(path); }
    void save(const std::string& text) const { std::ofstream(path, std::ios::binary) << text; }

    const std::string path = cv::tempfile(".xml");
};

TEST_F(SanityFileOnDisk, ReadsAndExtendsAFileSavedOnWindows) {
    save(
        "\xEF\xBB\xBF<?xml "
        "version=\"1.0\"?>\r\n<opencv_storage>\r\n<first>\r\n<x>1.5e+003</x></first>\r\n</"
        "opencv_storage>\r\n");
    SanityFile(path).append("second", [](cv::FileStorage& storage) { storage << "x" << 2; });
    const SanityFile file(path);
    EXPECT_EQ(file.find("first")["x"].real(), 1500);
    EXPECT_EQ(file.find("second")["x"].real(), 2);
}

TEST_F(SanityFileOnDisk, AFailedWriteLosesNothing) {
    SanityFile file(path);
    file.append("first", [](cv::FileStorage& storage) { storage << "x" << 1; });
    EXPECT_THROW(file.append("second", [](cv::FileStorage& storage) { storage << "no key!" << 1; }),
                 std::runtime_error);
    EXPECT_EQ(SanityFile(path).find("first")["x"].real(), 1);
    EXPECT_TRUE(SanityFile(path).find("second").empty());
}

TEST_F(SanityFileOnDisk, DamageIsReportedWithTheFilesName) {
    save("<?xml version=\"1.0\"?>\n<opencv_storage>\n<first><x>1</first>\n");
    try {
        const SanityFile file(path);
        ADD_FAILURE() << "the file was accepted";
    } catch (const std::runtime_error& error) {
        EXPECT_NE(std::string(error.what()).find(path), std::string::npos) << error.what();
    }
}

}  // namespace
}  // namespace perf
