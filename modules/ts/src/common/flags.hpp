// Command lines. Flags are given as --name=value or --name value, and the last one counts.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

namespace cvtest {

struct Flag {
    // It throws std::invalid_argument with what is wrong, such as "is below 1".
    using Setter = std::function<void(const std::string&)>;

    std::string names;  // with their dashes, and commas between them
    std::string value;  // its name in the help; empty for a switch
    std::string help;
    Setter set;
    bool isOnce = false;  // whether giving it twice is an error
};

// Calls the setters of the flags that are given, in the list's order, and returns the other
// arguments. It throws std::invalid_argument, naming the flag.
std::vector<std::string> parseFlags(const std::vector<Flag>& flags, int argc,
                                    const char* const* argv);

std::string helpFor(const std::vector<Flag>& flags);

int64_t integerOf(const std::string& text);
double realOf(const std::string& text);
void requireWithin(double value, double least, double most);

Flag::Setter into(bool& target);
Flag::Setter into(std::string& target);

template <class Number, class Target>
Flag::Setter numberInto(Target& target, Number least = std::numeric_limits<Number>::lowest(),
                        Number most = std::numeric_limits<Number>::max()) {
    return [&target, least, most](const std::string& text) {
        const auto convert = [&](auto value) {
            requireWithin(static_cast<double>(value), static_cast<double>(least),
                          static_cast<double>(most));
            target = static_cast<Number>(value);
        };
        std::is_integral_v<Number> ? convert(integerOf(text)) : convert(realOf(text));
    };
}

}  // namespace cvtest
