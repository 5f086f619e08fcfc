// The one exception that the kernels throw. Each adapter translates it for its users.
#pragma once

#include <stdexcept>
#include <string>

namespace xcore_kernels {

class Error : public std::runtime_error {
public:
    enum class Cause { Type, Size, Value, OpenCl };

    Error(Cause cause, const std::string& message) : std::runtime_error(message), cause_(cause) {}

    Cause cause() const { return cause_; }

private:
    Cause cause_;
};

}  // namespace xcore_kernels
