#include <opencv2/ts.hpp>

#ifdef __SANITIZE_THREAD__
#include <opencv2/core/parallel/parallel_backend.hpp>
#include <thread>

namespace {

// The sanitizer cannot see how a pool that was built without it synchronizes.
class PlainThreads final : public cv::parallel::ParallelForAPI {
public:
    void parallel_for(int tasks, FN_parallel_for_body_cb_t body, void* data) override {
        std::vector<std::thread> threads(tasks);
        for (int task = 0; task < tasks; ++task)
            threads[task] = std::thread(body, task, task + 1, data);
        for (std::thread& thread : threads) thread.join();
    }
    int getThreadNum() const override { return 0; }
    int getNumThreads() const override { return count_; }
    int setNumThreads(int count) override { return std::exchange(count_, count); }
    const char* getName() const override { return "plain threads"; }

private:
    int count_ = 3;
};

}  // namespace
#endif

int main(int argc, char** argv) {
#ifdef __SANITIZE_THREAD__
    cv::parallel::setParallelForBackend(std::make_shared<PlainThreads>());
#endif
    return cvtest::runTests({"core", XCORE_DATA_DIR}, argc, argv);
}
