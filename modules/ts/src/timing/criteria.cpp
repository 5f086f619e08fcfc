#include "timing/criteria.hpp"

#include <stdexcept>

namespace perf {
namespace {

// Users' criteria arrive during static initialisation.
std::map<std::string, CriterionKind>& registry() {
    static std::map<std::string, CriterionKind> kinds = builtInCriteria();
    return kinds;
}

}  // namespace

CriterionParams& CriterionParams::setInteger(const std::string& name, int64_t value) {
    values_[name] = {kInteger, value, 0, {}};
    return *this;
}

CriterionParams& CriterionParams::setReal(const std::string& name, double value) {
    values_[name] = {kReal, 0, value, {}};
    return *this;
}

CriterionParams& CriterionParams::setText(const std::string& name, const std::string& value) {
    values_[name] = {kText, 0, 0, value};
    return *this;
}

const CriterionParams::Value& CriterionParams::find(const std::string& name, Type type) const {
    const auto found = values_.find(name);
    if (found == values_.end() || found->second.type != type)
        throw std::invalid_argument("the criterion has no parameter " + name + " of that type");
    return found->second;
}

const std::map<std::string, CriterionKind>& criteria() { return registry(); }

void registerCriterion(const std::string& name, const CriterionParams& defaults,
                       CriterionFactory create) {
    if (registry().count(name) > 0)
        throw std::invalid_argument("there already is a stopping criterion called " + name);
    for (const auto& [other, kind] : registry()) {
        for (const auto& [parameter, value] : kind.params.values()) {
            const auto own = defaults.values().find(parameter);
            if (own == defaults.values().end() || own->second.type == value.type) continue;
            throw std::invalid_argument("another stopping criterion has " + parameter +
                                        " with another type");
        }
    }
    registry().emplace(name, CriterionKind{defaults, std::move(create)});
}

}  // namespace perf
