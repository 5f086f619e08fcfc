// One pass through a test's body.
#pragma once

#include <opencv2/core/utility.hpp>
#include <opencv2/ts/ts_perf.hpp>

#include "timing/loop.hpp"

namespace perf {

struct TestBase::Run {
    struct {
        Wishes wishes;
        Work work;
        double bytesIn = 0, bytesOut = 0;
    } declared;
    std::unique_ptr<Loop> loop;
    bool isInBatch = false;
    std::optional<std::string> skipReason;

    // The first loop of a body decides the kind.
    Loop& loopOf(Loop::Kind kind) {
        if (!loop) loop = std::make_unique<Loop>(realMachine(), options(), declared.wishes, kind);
        return *loop;
    }

    bool hasSamples() const { return loop && !loop->sampler().samples().empty(); }

    void addTo(Measurement& measurement) const {
        measurement.work = declared.work;
        if (declared.work.bytes == 0) measurement.work.bytes = declared.bytesIn + declared.bytesOut;
        measurement.conditions = {loop->isCold(), loop->idleSeconds(), cv::getNumThreads()};
        measurement.rounds.push_back(loop->round());
    }
};

}  // namespace perf
