// What the harness reads from its surroundings.
#pragma once

#include <cstdlib>
#include <string>

namespace cvtest {

// Empty if unset.
inline std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

}  // namespace cvtest
