#include "common/flags.hpp"

#include <CLI/CLI.hpp>
#include <iomanip>
#include <sstream>

#include "common/text.hpp"

namespace cvtest {
namespace {

// CLI11 would read 010 as octal, and take nan and inf.
template <class Number>
Number numberOf(const std::string& text, const char* problem) {
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    Number value{};
    if (!(stream >> value) || !stream.eof()) throw std::invalid_argument(problem);
    return value;
}

void apply(const Flag& flag, const std::vector<std::string>& values) {
    if (values.empty()) return;
    const std::string name = joined(split(flag.names, ','), " or ");
    const std::string& value = values.back();
    if (flag.isOnce && values.size() > 1) throw std::invalid_argument(name + " is given twice");
    if (value.rfind("--", 0) == 0) throw std::invalid_argument(name + " needs a value");
    try {
        flag.set(value);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(name + ": '" + value + "' " + error.what());
    }
}

}  // namespace

std::vector<std::string> parseFlags(const std::vector<Flag>& flags, int argc,
                                    const char* const* argv) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    parser.allow_windows_style_options(false);
    std::vector<const CLI::Option*> options;
    try {
        for (const Flag& flag : flags) {
            CLI::Option* option =
                flag.value.empty() ? parser.add_flag(flag.names) : parser.add_option(flag.names);
            options.push_back(option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll));
        }
        parser.parse(argc, argv);
    } catch (const CLI::Error& error) {
        throw std::invalid_argument(error.what());
    }
    for (size_t i = 0; i < flags.size(); ++i) apply(flags[i], options[i]->results());
    return parser.remaining();
}

std::string helpFor(const std::vector<Flag>& flags) {
    std::string text;
    for (const Flag& flag : flags) {
        text += "  " + joined(split(flag.names, ','), ", ") + (flag.value.empty() ? "" : " ") +
                flag.value + "\n      " + flag.help + '\n';
    }
    return text;
}

int64_t integerOf(const std::string& text) {
    return numberOf<int64_t>(text, "is not a whole number");
}

double realOf(const std::string& text) { return numberOf<double>(text, "is not a number"); }

void requireWithin(double value, double least, double most) {
    if (value >= least && value <= most) return;
    std::ostringstream problem;
    problem << std::setprecision(12) << (value < least ? "is below " : "is above ")
            << (value < least ? least : most);
    throw std::invalid_argument(problem.str());
}

Flag::Setter into(bool& target) {
    return [&target](const std::string& text) {
        target = text == "true" || text == "1";
        if (!target && text != "false" && text != "0")
            throw std::invalid_argument("is not true or false");
    };
}

Flag::Setter into(std::string& target) {
    return [&target](const std::string& text) { target = text; };
}

}  // namespace cvtest
