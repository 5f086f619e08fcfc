// Matches noisy descriptors to a database by cosine similarity, with one product, on Mat and on
// UMat.
#include <algorithm>
#include <iostream>
#include <opencv2/xcore.hpp>

namespace {

constexpr int kDatabaseSize = 5000, kQueries = 100, kLength = 128;

// Query i was made from row i of the database.
int countRightMatches(const cv::Mat& similarity) {
    int right = 0;
    for (int query = 0; query < similarity.rows; ++query) {
        const auto* scores = similarity.ptr<float>(query);
        right += std::max_element(scores, scores + similarity.cols) == scores + query ? 1 : 0;
    }
    std::cout << cv::xcore::lastPath() << ": " << right << " of " << kQueries
              << " matches are right\n";
    return right;
}

}  // namespace

int main() {
    cv::Mat database(kDatabaseSize, kLength, CV_32F);
    cv::randn(database, 0, 1);
    for (int row = 0; row < database.rows; ++row)
        cv::normalize(database.row(row), database.row(row));
    cv::Mat queries(kQueries, kLength, CV_32F);
    cv::randn(queries, 0, 0.05);
    queries += database.rowRange(0, kQueries);

    cv::Mat similarity;
    cv::xcore::gemm(queries, database, 1, cv::noArray(), 0, similarity, cv::GEMM_2_T);
    const int onHost = countRightMatches(similarity);

    // A UMat output sends the work to the OpenCL device, if OpenCV has one.
    cv::UMat deviceSimilarity;
    cv::xcore::gemm(queries, database, 1, cv::noArray(), 0, deviceSimilarity, cv::GEMM_2_T);
    const int onDevice = countRightMatches(deviceSimilarity.getMat(cv::ACCESS_READ));

    return onHost == kQueries && onDevice == kQueries ? 0 : 1;
}
