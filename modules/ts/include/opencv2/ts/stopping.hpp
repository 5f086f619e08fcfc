// Stopping criteria: rules for when a measurement has enough samples.
#ifndef OPENCV_TS_STOPPING_HPP
#define OPENCV_TS_STOPPING_HPP

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>

namespace perf {

// Named values. Each becomes a flag, as --name, of the programs that have its criterion.
class CriterionParams {
public:
    enum Type { kInteger, kReal, kText };
    struct Value {
        Type type;
        int64_t integer;
        double real;
        std::string text;
    };

    CriterionParams& setInteger(const std::string& name, int64_t value);
    CriterionParams& setReal(const std::string& name, double value);
    CriterionParams& setText(const std::string& name, const std::string& value);

    // These throw std::invalid_argument if there is no such value of that type.
    int64_t integer(const std::string& name) const { return find(name, kInteger).integer; }
    double real(const std::string& name) const { return find(name, kReal).real; }
    const std::string& text(const std::string& name) const { return find(name, kText).text; }

    const std::map<std::string, Value>& values() const { return values_; }

private:
    const Value& find(const std::string& name, Type type) const;

    std::map<std::string, Value> values_;
};

// One is made for each measurement. It sees every sample, but is not asked before --min-samples.
class StoppingCriterion {
public:
    virtual ~StoppingCriterion() = default;

    virtual void add(double seconds) = 0;
    virtual bool isFinished() const = 0;
    // What it is still waiting for, for the note of a measurement that ends first.
    virtual std::string shortfall() const { return {}; }
};

// It should throw std::invalid_argument for values that it cannot use.
using CriterionFactory = std::function<std::unique_ptr<StoppingCriterion>(const CriterionParams&)>;

// Call it before the flags are read. It throws std::invalid_argument if the name is taken, or if
// another criterion has one of the parameters with another type.
void registerCriterion(const std::string& name, const CriterionParams& defaults,
                       CriterionFactory create);

// For a class with a static defaults(), and a constructor that takes such parameters.
template <class Criterion>
bool registerCriterion(const std::string& name) {
    registerCriterion(name, Criterion::defaults(), [](const CriterionParams& params) {
        return std::make_unique<Criterion>(params);
    });
    return true;
}

}  // namespace perf

#define PERF_REGISTER_CRITERION(Criterion, name) \
    static const bool kIsRegistered##Criterion = ::perf::registerCriterion<Criterion>(name)

#endif
