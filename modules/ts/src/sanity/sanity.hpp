// The sanity checks of one run of a test's body.
#pragma once

#include <string>

namespace perf {

enum class SanityWriting { kNone, kMissing, kAll };

// Throws std::runtime_error if the module's file of records is damaged.
void openSanityFile(const std::string& module, SanityWriting wanted);

void beginSanityChecks();

// Returns whether there was any check. If they are to be stored, later turns must meet them.
bool endSanityChecks();

// After the last turn, and only if the test has not failed.
void storeSanityChecks();

// "Suite--Name--parameter", as a node's name.
std::string recordName(const std::string& suite, const std::string& test, const char* typeParameter,
                       const char* valueParameter);

}  // namespace perf
