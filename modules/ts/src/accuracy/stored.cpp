// Reference results, kept whole in a file.
#include <opencv2/ts/program.hpp>
#include <set>

#include "common/record_file.hpp"
#include "program/settings.hpp"

namespace cvtest {

cv::Mat storedResult(const std::string& name, const std::function<cv::Mat()>& reference) {
    static RecordFile file(TS::ptr()->get_data_path() + "regression.xml");
    static std::set<std::string> written;
    const std::string record = nodeName(name);
    if (settings().writesRegression && written.count(record) == 0) {
        const cv::Mat result = reference();
        if (testing::Test::HasFailure())
            throw std::runtime_error(record + " is not stored, since its test has failed");
        file.store(record, nodesOf([&](cv::FileStorage& storage) { storage << "val" << result; }));
        written.insert(record);
    }
    const cv::FileNode node = file.find(record);
    if (!node.isMap() || !node["val"].isMap()) {
        throw std::runtime_error("there is no result " + record + " in " + file.path() +
                                 ". Run with --test_write_regression to store it.");
    }
    try {
        return node["val"].mat();
    } catch (const cv::Exception& error) {
        throw std::runtime_error(record + " in " + file.path() + " is damaged: " + error.err);
    }
}

}  // namespace cvtest
