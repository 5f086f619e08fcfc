// The untimed calls before the samples, which also show how many calls a sample needs. It reads no
// clock.
#pragma once

namespace perf {

class WarmUp {
public:
    struct Plan {
        int runs;
        double seconds;
        double batchSeconds;  // 0 if calls cannot be timed together
    };

    explicit WarmUp(Plan plan) : plan_(plan) {}

    bool wantsMore() const {
        return runs_ < plan_.runs || spent_ < plan_.seconds || isBatchTooShort_;
    }

    // The time of batch() calls.
    void add(double seconds);

    int batch() const { return batch_; }
    bool hasRun() const { return runs_ > 0; }
    double lastCallSeconds() const { return lastCallSeconds_; }

private:
    Plan plan_;
    int runs_ = 0, batch_ = 1;
    double spent_ = 0, lastCallSeconds_ = 0;
    bool isBatchTooShort_ = false;
};

}  // namespace perf
