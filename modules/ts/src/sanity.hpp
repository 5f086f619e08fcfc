// The sanity checks of one run of a test's body.
#pragma once

namespace perf {

// Throws std::runtime_error if the program's file of records is damaged.
void openSanityFile();

void beginSanityChecks();

// Stores the checks of a test that has no record and has not failed, if that was asked for.
// Returns whether there was any check.
bool endSanityChecks();

}  // namespace perf
