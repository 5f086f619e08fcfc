#include "common/text.hpp"

#include <iomanip>
#include <sstream>

namespace cvtest {

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

std::string joined(const std::vector<std::string>& parts, const std::string& separator) {
    std::string text;
    for (const std::string& part : parts) text += (&part == parts.data() ? "" : separator) + part;
    return text;
}

bool matchesGlob(std::string_view text, std::string_view pattern) {
    // Element i says whether the pattern so far matches the first i characters.
    std::vector<bool> matches(text.size() + 1);
    matches[0] = true;
    for (const char wanted : pattern) {
        if (wanted == '*') {
            for (size_t i = 1; i <= text.size(); ++i) matches[i] = matches[i] || matches[i - 1];
            continue;
        }
        for (size_t i = text.size(); i > 0; --i)
            matches[i] = matches[i - 1] && (wanted == '?' || wanted == text[i - 1]);
        matches[0] = false;
    }
    return matches.back();
}

std::string shortNumber(double value) {
    std::ostringstream text;
    if (value > 0 && value < 0.1) {
        text << std::setprecision(2) << value;
    } else {
        text << std::fixed
             << std::setprecision(value >= 99.95   ? 0
                                  : value >= 9.995 ? 1
                                                   : 2)
             << value;
    }
    return text.str();
}

std::string durationText(double seconds) {
    const char* unit = " s";
    for (const char* smaller : {" ms", " us", " ns"}) {
        if (seconds >= 0.9995) break;
        seconds *= 1e3;
        unit = smaller;
    }
    return shortNumber(seconds) + unit;
}

}  // namespace cvtest
