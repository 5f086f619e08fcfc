// The hardware's limit as a peer: multiply-adds that touch no memory, on all of OpenCV's threads.
#pragma once

#include <cstdint>

namespace opencv_test {

// As many as would fill `bytes` of results.
void runMultiplyAdds(int64_t bytes);

}  // namespace opencv_test
