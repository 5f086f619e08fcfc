#include <algorithm>
#include <opencv2/ts/params.hpp>

namespace cv {

void PrintTo(const Size& size, std::ostream* stream) {
    *stream << size.width << "x" << size.height;
}

}  // namespace cv

namespace perf {
namespace {

// Spaces are dropped, so that a formatter cannot rename tests and their records.
std::vector<std::string> splitNames(const std::string& names) {
    std::vector<std::string> split(1);
    for (const char c : names) {
        if (c == ',') {
            split.emplace_back();
        } else if (c != ' ') {
            split.back() += c;
        }
    }
    return split;
}

}  // namespace

void PrintTo(const MatType& type, std::ostream* stream) {
    *stream << cv::typeToString(type).substr(sizeof("CV_") - 1);
}

std::string enumName(int value, const std::vector<int>& values, const char* names) {
    const auto found = std::find(values.begin(), values.end(), value);
    return found == values.end() ? "UNKNOWN" : splitNames(names).at(found - values.begin());
}

std::string flagsName(int value, const std::vector<int>& values, const char* names) {
    const std::vector<std::string> split = splitNames(names);
    std::string text;
    for (size_t i = 0; i < values.size(); ++i) {
        if ((value & values[i]) != values[i]) continue;
        text += (text.empty() ? "" : "|") + split.at(i);
        value &= ~values[i];
        if (value == 0) break;
    }
    return text.empty() ? "UNKNOWN" : text;
}

}  // namespace perf
