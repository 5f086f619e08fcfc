#include <opencv2/ts.hpp>

int main(int argc, char** argv) { return cvtest::runTests({"core", XCORE_DATA_DIR}, argc, argv); }
