// Small operations on text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cvtest {

// An empty text has no parts.
std::vector<std::string> split(const std::string& text, char separator);
std::string joined(const std::vector<std::string>& parts, const std::string& separator);

// In the pattern, * stands for any text and ? for any character.
bool matchesGlob(std::string_view text, std::string_view pattern);

// With three digits, or more if they come before the point.
std::string shortNumber(double value);

// Such as "12.3 us".
std::string durationText(double seconds);

}  // namespace cvtest
