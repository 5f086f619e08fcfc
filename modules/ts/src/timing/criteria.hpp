// The registry of stopping criteria.
#pragma once

#include <map>
#include <opencv2/ts/stopping.hpp>
#include <string>

namespace perf {

struct CriterionKind {
    CriterionParams params;
    CriterionFactory create;
};

// By name, with their defaults.
const std::map<std::string, CriterionKind>& criteria();

// sample-count, stdrel and entropy, with nvbench's rules.
std::map<std::string, CriterionKind> builtInCriteria();

}  // namespace perf
