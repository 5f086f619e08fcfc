// Options as a command line gives them, and the text of errors.
#pragma once

#include <gtest/gtest.h>

#include <stdexcept>

#include "timing/options.hpp"

namespace perf {

inline Options parse(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "program");
    OptionsReader reader({"ours", "theirs"});
    const auto others =
        cvtest::parseFlags(reader.flags(), static_cast<int>(arguments.size()), arguments.data());
    if (!others.empty()) throw std::invalid_argument(others.front());
    return reader.finish();
}

inline testing::AssertionResult has(const std::string& text, const std::string& part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "'" << part << "' is not in: " << text;
}

template <class Call>
std::string errorOf(const Call& call) {
    try {
        call();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace perf
