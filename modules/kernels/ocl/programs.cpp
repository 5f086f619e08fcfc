#include "ocl/programs.hpp"

#include <algorithm>
#include <vector>

#include "ocl/sm90a.hpp"

namespace xcore_kernels::ocl {
namespace {

std::string buildLog(cl_program program, cl_device_id device) {
    size_t bytes = 0;
    api().GetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &bytes);
    std::string log(bytes, '\0');
    api().GetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, bytes, log.data(), nullptr);
    return log.substr(0, log.find('\0'));
}

template <class Value>
std::vector<Value> queryEach(cl_program program, cl_program_info what) {
    size_t bytes = 0;
    check(api().GetProgramInfo(program, what, 0, nullptr, &bytes), "clGetProgramInfo");
    // NOLINTNEXTLINE(bugprone-sizeof-expression): some of the values are handles
    std::vector<Value> values(bytes / sizeof(Value));
    check(api().GetProgramInfo(program, what, bytes, values.data(), nullptr), "clGetProgramInfo");
    return values;
}

// A program has an entry for each device of its context.
std::string binaryOf(cl_program program, cl_device_id device) {
    const auto devices = queryEach<cl_device_id>(program, CL_PROGRAM_DEVICES);
    const auto index = std::find(devices.begin(), devices.end(), device) - devices.begin();
    std::vector<std::string> binaries;
    for (const size_t bytes : queryEach<size_t>(program, CL_PROGRAM_BINARY_SIZES))
        binaries.emplace_back(bytes, '\0');
    std::vector<char*> places(binaries.size());
    std::transform(binaries.begin(), binaries.end(), places.begin(),
                   [](std::string& binary) { return binary.data(); });
    check(api().GetProgramInfo(program, CL_PROGRAM_BINARIES, places.size() * sizeof(char*),
                               places.data(), nullptr),
          "clGetProgramInfo");
    return binaries.at(index);
}

}  // namespace

Programs::Programs(cl_context context, cl_device_id device) : device_(device) {
    check(api().RetainContext(context), "clRetainContext");
    context_.reset(context);
}

cl_program Programs::get(const ProgramId& id, const Context& caller) {
    const std::lock_guard<std::mutex> lock(mutex_);
    auto found = built_.find(id);
    if (found == built_.end()) found = built_.emplace(id, build(id, caller)).first;
    if (!found->second) throw Unavailable();
    return found->second.get();
}

Owned<cl_program> Programs::build(const ProgramId& id, const Context& caller) const {
    cl_int status = CL_SUCCESS;
    const char* source = id.source;
    Owned<cl_program> program(
        api().CreateProgramWithSource(context(), 1, &source, nullptr, &status));
    check(status, "clCreateProgramWithSource");
    std::string reason;
    program = compile(std::move(program), id, reason);
    if (program && id.needsSm90a) program = reloadForSm90a(program.get(), id, reason);
    if (!program) {
        caller.warn("an OpenCL program failed to build on " + device_.name + " (options '" +
                    id.options + "'); another kernel or the CPU takes over. " + reason);
    }
    return program;
}

Owned<cl_program> Programs::compile(Owned<cl_program> program, const ProgramId& id,
                                    std::string& reason) const {
    const cl_int status =
        api().BuildProgram(program.get(), 1, &device_.id, id.options.c_str(), nullptr, nullptr);
    if (status == CL_SUCCESS) return program;
    reason = "Status " + std::to_string(status) + ":\n" + buildLog(program.get(), device_.id);
    return nullptr;
}

Owned<cl_program> Programs::reloadForSm90a(cl_program draft, const ProgramId& id,
                                           std::string& reason) const {
    const std::string text = retargetToSm90a(binaryOf(draft, device_.id));
    const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
    const size_t size = text.size();
    Owned<cl_program> program(
        api().CreateProgramWithBinary(context(), 1, &device_.id, &size, &bytes, nullptr, nullptr));
    if (program) return compile(std::move(program), id, reason);
    reason = "The driver's binaries cannot be changed to the target sm_90a.";
    return nullptr;
}

bool Programs::verdict(const ProgramId& id, const std::function<bool()>& trial) {
    const std::lock_guard<std::mutex> lock(trialMutex_);
    auto found = verdicts_.find(id);
    if (found == verdicts_.end()) found = verdicts_.emplace(id, trial()).first;
    return found->second;
}

}  // namespace xcore_kernels::ocl
