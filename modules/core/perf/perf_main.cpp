#include <opencv2/ts.hpp>

int main(int argc, char** argv) {
    return perf::runPerfTests(
        {"core", {"xcore", "opencv", "blas", "cublas", "xnnpack", "peak"}, XCORE_DATA_DIR}, argc,
        argv);
}
