#include "ocl/programs.hpp"

namespace xcore_kernels::ocl {
namespace {

std::string buildLog(cl_program program, cl_device_id device) {
    size_t bytes = 0;
    api().GetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &bytes);
    std::string log(bytes, '\0');
    api().GetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, bytes, log.data(), nullptr);
    return log.substr(0, log.find('\0'));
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
    status =
        api().BuildProgram(program.get(), 1, &device_.id, id.options.c_str(), nullptr, nullptr);
    if (status == CL_SUCCESS) return program;
    caller.warn("an OpenCL program failed to build on " + device_.name + " (status " +
                std::to_string(status) + ", options '" + id.options +
                "'); another kernel or the CPU takes over\n" + buildLog(program.get(), device_.id));
    return nullptr;
}

}  // namespace xcore_kernels::ocl
