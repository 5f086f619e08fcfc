// Reference results, kept whole in a file.
#include <cctype>
#include <opencv2/ts/program.hpp>
#include <set>

#include "common/record_file.hpp"
#include "program/settings.hpp"

namespace cvtest {

namespace {

// Unlike nodeName alone, it keeps different names apart.
std::string encoded(const std::string& name) {
    std::string text;
    for (const unsigned char c : name)
        text += std::isalnum(c) || c == '_' ? std::string(1, static_cast<char>(c))
                                            : cv::format("-%02X", c);
    return text.empty() || !std::isalpha(static_cast<unsigned char>(text[0])) ? "_" + text : text;
}

}  // namespace

cv::Mat storedResult(const std::string& name, const std::function<cv::Mat()>& reference) {
    static RecordFile file(TS::ptr()->get_data_path() + "regression.xml");
    static std::set<std::string> written;
    const std::string record = encoded(name);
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
