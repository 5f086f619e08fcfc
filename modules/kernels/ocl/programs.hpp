// The programs built for one context and device, shared by its queues.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "base/context.hpp"
#include "ocl/api.hpp"
#include "ocl/device.hpp"

namespace xcore_kernels::ocl {

// The device cannot run what was asked for. Thrown only before an output is written, so that the
// caller can try another way.
struct Unavailable : std::exception {};

struct ProgramId {
    const char* source;  // static text, told apart by its address
    std::string options{};
    bool needsSm90a = false;  // as its source does: see sm90a.hpp

    ProgramId& define(std::string_view name, std::string_view value) {
        options.append(" -D ").append(name).append("=").append(value);
        return *this;
    }
    ProgramId& define(std::string_view name, int64_t value) {
        return define(name, std::to_string(value));
    }

    bool operator<(const ProgramId& other) const {
        return source == other.source ? options < other.options
                                      : std::less<>()(source, other.source);
    }
};

class Programs {
public:
    Programs(cl_context context, cl_device_id device);

    cl_context context() const { return context_.get(); }
    const Device& device() const { return device_; }

    // Builds on first use. A failure is reported once, and throws Unavailable every time.
    cl_program get(const ProgramId& id, const Context& caller);

    // What `trial` returned the first time that this program was asked about.
    bool verdict(const ProgramId& id, const std::function<bool()>& trial);

private:
    Owned<cl_program> build(const ProgramId& id, const Context& caller) const;
    // Each leaves the reason for a failure.
    Owned<cl_program> compile(Owned<cl_program> program, const ProgramId& id,
                              std::string& reason) const;
    Owned<cl_program> reloadForSm90a(cl_program draft, const ProgramId& id,
                                     std::string& reason) const;

    Device device_;
    Owned<cl_context> context_;
    std::mutex mutex_;
    std::map<ProgramId, Owned<cl_program>> built_;
    std::mutex trialMutex_;  // apart, since a trial builds programs
    std::map<ProgramId, bool> verdicts_;
};

}  // namespace xcore_kernels::ocl
