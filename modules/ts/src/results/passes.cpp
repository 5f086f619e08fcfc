#include "results/passes.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <random>
#include <stdexcept>

#include "common/files.hpp"
#include "common/text.hpp"
#include "results/json.hpp"

#ifdef _WIN32
#include <process.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS declares none
#endif

namespace perf {
namespace {

namespace fs = std::filesystem;

// Returns whether it succeeded. On Windows it is never quiet.
bool runProgram(std::vector<std::string> arguments, [[maybe_unused]] bool isQuiet) {
    const std::string program = arguments.front();
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
#ifdef _WIN32
        argument = '"' + argument + '"';
#endif
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);
#ifdef _WIN32
    const auto status = static_cast<int>(_spawnvp(_P_WAIT, program.c_str(), pointers.data()));
    const int error = status == -1 ? errno : 0;
#else
    pid_t child = 0;
    int status = 0;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (isQuiet) posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
    const int error =
        posix_spawnp(&child, program.c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    while (error == 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    if (WIFSIGNALED(status))
        throw std::runtime_error(program + " ended with: " + strsignal(WTERMSIG(status)));
#endif
    if (error != 0) throw std::runtime_error("cannot run " + program + ": " + std::strerror(error));
    return status == 0;
}

struct ScratchFolder {
    ScratchFolder() {
        if (!fs::create_directory(path)) throw std::runtime_error(path.string() + " is taken");
    }
    ~ScratchFolder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const fs::path path =
        fs::temp_directory_path() / ("perf-" + std::to_string(std::random_device()()));
};

}  // namespace

std::optional<Results> resultsOf(const Pass& pass) {
    const ScratchFolder folder;
    const std::string file = (folder.path / "pass.json").string();
    std::vector<std::string> arguments = pass.arguments;
    arguments.insert(arguments.end(), {"--perf_rounds", "1", "--json", file});
    for (const char* output :
         {"--csv", "--md", "--benchmark_out", "--perf_write_validation_results"})
        arguments.insert(arguments.end(), {output, ""});
    if (!pass.tests.empty()) {
        // The names may not fit on a command line.
        cvtest::replaceFile(folder.path / "flags",
                            "--gtest_filter=" + cvtest::joined(pass.tests, ":"));
        arguments.push_back("--gtest_flagfile=" + (folder.path / "flags").string());
    }
    if (!runProgram(arguments, pass.isQuiet) && !fs::exists(file)) return std::nullopt;
    if (!fs::exists(file))
        throw std::runtime_error(arguments.front() + " ended without writing results");
    return readResults(file);
}

}  // namespace perf
