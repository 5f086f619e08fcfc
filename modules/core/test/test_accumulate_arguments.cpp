// What accumulation accepts, creates and refuses.
#include "accumulate_tester.hpp"

namespace opencv_test {
namespace {

class AccumulateArgumentsTest : public XcoreTest {
protected:
    void TearDown() override {
        EXPECT_TRUE(haveSameBits(sums, Mat(4, 6, CV_32F, Scalar(7))));
        EXPECT_TRUE(fresh.empty());
        XcoreTest::TearDown();
    }

    const Mat bytes = Mat(4, 6, CV_8U, Scalar(3));
    // No refused call may touch these.
    Mat sums = Mat(4, 6, CV_32F, Scalar(7)), fresh;
};

TEST_F(AccumulateArgumentsTest, BadTypesAreNamed) {
    EXPECT_TRUE(raises([&] { xcore::accumulate(Mat(4, 6, CV_16S), sums); },
                       {"src is 16SC1", "8U, 16U, 32F or 64F", "xcore::accumulate"}));
    EXPECT_TRUE(raises([&] { xcore::accumulate(Mat(4, 6, CV_64F), sums); },
                       {"dst is 32FC1", "src is 64FC1", "must be 64FC1"}));
    EXPECT_TRUE(raises([&] { xcore::accumulate(Mat(4, 6, CV_8UC3), sums); },
                       {"must be 16SC3, 32FC3 or 64FC3"}));
    EXPECT_TRUE(raises([&] { xcore::accumulate(bytes, bytes.clone()); }, {"dst is 8UC1"}));
    EXPECT_TRUE(raises([&] { xcore::accumulateWeighted(bytes, Mat(4, 6, CV_16S), 0.5); },
                       {"dst is 16SC1", "must be 8UC1, 32FC1 or 64FC1"}));
    EXPECT_TRUE(raises([&] { xcore::accumulateProduct(bytes, Mat(4, 6, CV_16U), fresh); },
                       {"src2 is 16UC1 but src1 is 8UC1"}));
    EXPECT_TRUE(raises([&] { xcore::accumulate(bytes, fresh, sums); }, {"mask is 32FC1", "8UC1"}));
    EXPECT_TRUE(
        raises([&] { xcore::accumulate(bytes, sums, Mat(4, 6, CV_8UC3)); }, {"mask is 8UC3"}));
    EXPECT_TRUE(raises([&] { xcore::accumulate(vector<Mat>{bytes}, sums); }, {"src is a list"}));
    EXPECT_TRUE(raises([&] { xcore::accumulate(bytes, noArray()); }, {"dst must be a Mat"}));
}

TEST_F(AccumulateArgumentsTest, BadSizesAreNamed) {
    const Mat turned = bytes.t();
    EXPECT_TRUE(
        raises([&] { xcore::accumulate(turned, sums); }, {"dst is 4 x 6 but src is 6 x 4"}));
    EXPECT_TRUE(raises([&] { xcore::accumulate(Mat(), sums); }, {"src is empty"}));
    EXPECT_TRUE(raises([&] { xcore::accumulate(bytes, fresh, turned); },
                       {"mask is 6 x 4 but src is 4 x 6"}));
    EXPECT_TRUE(raises([&] { xcore::accumulateProduct(bytes, Mat(), sums); }, {"src2 is empty"}));
    EXPECT_TRUE(raises(
        [&] {
            xcore::accumulate(Mat(vector<int>{4, 6, 2}, CV_8U), sums);
        },
        {"src is 4 x 6 x 2"}));
}

TEST_F(AccumulateArgumentsTest, BadNumbersAreNamed) {
    for (const int shift : {-1, 16}) {
        EXPECT_TRUE(raises([&] { xcore::accumulateSquare(bytes, fresh, noArray(), shift); },
                           {"shift is " + std::to_string(shift), "0 to 15"}));
    }
    EXPECT_TRUE(raises([&] { xcore::accumulateSquare(bytes, sums, noArray(), 2); },
                       {"shift is 2", "dst is 32FC1", "8U into 16S"}));
    EXPECT_TRUE(
        raises([&] { xcore::accumulateSquare(sums, fresh, noArray(), 2); }, {"src is 32FC1"}));
    for (const double alpha : {-0.01, 1.01, double{NAN}}) {
        Mat average(4, 6, CV_8U, Scalar(9));
        EXPECT_TRUE(raises([&] { xcore::accumulateWeighted(bytes, average, alpha); },
                           {"alpha is", "from 0 to 1"}));
        EXPECT_EQ(countNonZero(average != 9), 0);
    }
}

TEST_F(AccumulateArgumentsTest, AFixedTypeIsKept) {
    Mat_<short> shorts;
    xcore::accumulateSquare(bytes, shorts);
    EXPECT_TRUE(haveSameBits(shorts, Mat(4, 6, CV_16S, Scalar(9))));

    Mat_<uchar> average;
    xcore::accumulateWeighted(bytes, average, 0.01);
    EXPECT_TRUE(haveSameBits(average, bytes));

    Mat_<int> unsuitable;
    EXPECT_TRUE(raises([&] { xcore::accumulate(bytes, unsuitable); }, {"dst is 32SC1"}));
    EXPECT_TRUE(unsuitable.empty());
}

TEST_F(AccumulateArgumentsTest, ANewAverageKeepsTheSourcesBits) {
    const Mat source({1, 3}, {-0.0F, HUGE_VALF, 1e-40F});
    Mat average;
    xcore::accumulateWeighted(source, average, 0.1);
    EXPECT_TRUE(haveSameBits(average, source));
}

TEST_F(AccumulateArgumentsTest, VectorsAndFixedMatrices) {
    vector<double> totals;
    for (int call = 0; call < 2; ++call) xcore::accumulate(vector<uchar>{1, 2, 3}, totals);
    EXPECT_EQ(totals, (vector<double>{2, 4, 6}));

    vector<float> unsuitable;
    EXPECT_TRUE(raises([&] { xcore::accumulate(bytes.col(0), unsuitable); }, {"one row", "4 x 1"}));

    Matx22f squares = Matx22f::ones();
    xcore::accumulateSquare(Matx22f(1, 2, 3, 4), squares);
    EXPECT_EQ(squares, Matx22f(2, 5, 10, 17));
}

TEST_F(AccumulateArgumentsTest, EmptySources) {
    xcore::accumulate(Mat(), fresh);
    Mat created;
    xcore::accumulateWeighted(Mat(0, 5, CV_8UC3), created, 0.5);
    EXPECT_EQ(created.size(), Size(5, 0));
    EXPECT_EQ(created.type(), CV_32FC3);
}

// Its bytes lie at another pace than the accumulator's, so no order of writing is safe.
TEST_F(AccumulateArgumentsTest, ASourceOfAnotherTypeInTheAccumulatorsMemory) {
    AccumulateArguments given =
        AccumulateTester({Accumulation::Add, CV_8U, CV_16S}, {1, 999}).arguments;
    Mat accumulator = given.dst.clone();
    const Mat source(1, 999, CV_8U, accumulator.data);
    given.src = source.clone();
    xcore::accumulate(source, accumulator);
    EXPECT_TRUE(isAccumulated(given, accumulator));
}

}  // namespace
}  // namespace opencv_test
