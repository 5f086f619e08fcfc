// A comparison as one page, with no script and nothing to fetch.
#pragma once

#include <string>

#include "compare/verdicts.hpp"

namespace perf {

std::string htmlOf(const Comparison& comparison, const std::string& beforeName,
                   const std::string& afterName);

}  // namespace perf
