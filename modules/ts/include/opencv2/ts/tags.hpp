// Labels by which the --test_tag flags skip tests.
#ifndef OPENCV_TS_TAGS_HPP
#define OPENCV_TS_TAGS_HPP

#include <string>
#include <vector>

#define CV_TEST_TAG_MEMORY_512MB "mem_512mb"
#define CV_TEST_TAG_MEMORY_1GB "mem_1gb"
#define CV_TEST_TAG_MEMORY_2GB "mem_2gb"
#define CV_TEST_TAG_MEMORY_6GB "mem_6gb"
#define CV_TEST_TAG_MEMORY_14GB "mem_14gb"
#define CV_TEST_TAG_LONG "long"
#define CV_TEST_TAG_VERYLONG "verylong"
#define CV_TEST_TAG_DEBUG_LONG "debug_long"
#define CV_TEST_TAG_DEBUG_VERYLONG "debug_verylong"
#define CV_TEST_TAG_SIZE_HD "size_hd"
#define CV_TEST_TAG_SIZE_FULLHD "size_fullhd"
#define CV_TEST_TAG_SIZE_4K "size_4k"
#define CV_TEST_TAG_TYPE_64F "type_64f"
#define CV_TEST_TAG_OPENCL "opencl"

namespace cvtest {

// Adds them to the running test's, and throws SkipTestException if the flags then exclude it.
void applyTestTags(const std::vector<std::string>& tags);

template <class... Tags>
void applyTestTag(const Tags&... tags) {
    applyTestTags({std::string(tags)...});
}

}  // namespace cvtest

#endif
