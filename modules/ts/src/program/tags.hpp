// The tags of the running test.
#pragma once

#include <string>

namespace cvtest {

// Starts with those that its parameter and its need of a device imply. It may skip the test.
void beginTags(const std::string& parameter, bool needsOpenCl);
void endTags();

}  // namespace cvtest
