// Launches the kernels of a search, and reads back a few numbers for each work-group.
#include <numeric>
#include <string>
#include <vector>

#include "minmax.cl.hpp"
#include "minmax/backends.hpp"
#include "minmax/summary.hpp"
#include "ocl/sweep.hpp"

namespace xcore_kernels::minmax {
namespace {

enum ScratchSlot { kSummaries, kCounts, kLocations };

class Search {
public:
    Search(ocl::Launcher& launcher, const ocl::SweepShape& shape, const Request& request,
           const Inputs& inputs)
        : launcher_(launcher),
          request_(request),
          src_(inputs.src),
          depth_(src_.type.depth),
          sweep_(launcher, shape, ocl::Sweep::Purpose::Reduce, {&inputs.src, &inputs.mask}),
          summaries_(scratchFor<Summary>(kSummaries, sweep_.groups())) {}

    void run(Result& result) const {
        const int locates = int{request_.locates[kMin]} | int{request_.locates[kMax]} << 1;
        sweep_.launch(prepare("summarize").add<cl_int>(locates).add(summaries_));
        const std::vector<Summary> parts = read<Summary>(summaries_, sweep_.groups());
        const Summary summary = merge(depth_, parts.data(), sweep_.groups());
        report(depth_, summary, result);
        if (request_.list && summary[kMin].exists()) listTies(summary, result);
    }

private:
    template <class T>
    cl_mem scratchFor(ScratchSlot slot, int64_t count) const {
        return static_cast<cl_mem>(launcher_.scratch(slot, count * int64_t{sizeof(T)}).buffer);
    }

    template <class T>
    std::vector<T> read(cl_mem buffer, int64_t count) const {
        std::vector<T> values(count);
        launcher_.read(buffer, {0, count * int64_t{sizeof(T)}}, values.data());
        return values;
    }

    // Filled as far as SOURCE_PARAMETERS.
    ocl::Arguments prepare(const char* kernel) const {
        const std::string key = ocl::integerName(bytesOf(depth_));
        ocl::ProgramId program{kMinMaxSource};
        program.define("Key", key).define("UnsignedKey", "u" + key);
        program.define("IS_FLOAT", isFloat(depth_));
        const bool skips = (request_.flags & kSkipInfinities) != 0;
        const int64_t coding = isFloat(depth_)
                                   ? static_cast<int64_t>(largestMagnitude(depth_, skips))
                                   : keyOf(depth_, 0);
        return sweep_.prepare(program, kernel).add(coding);
    }

    void listTies(const Summary& summary, Result& result) const {
        const auto prepareWithKeys = [&](const char* kernel) {
            return prepare(kernel)
                .add(keyOf(depth_, summary[kMin].bits))
                .add(keyOf(depth_, summary[kMax].bits));
        };
        const int64_t groups = sweep_.groups();
        cl_mem counts = scratchFor<int64_t>(kCounts, 2 * groups);
        sweep_.launch(prepareWithKeys("countTies").add(summaries_).add(counts), 2);
        const std::vector<int64_t> found = read<int64_t>(counts, 2 * groups);
        int64_t sizes[2];
        for (const Side side : kSides) {
            const int64_t* first = found.data() + side * groups;
            result[side].count = std::accumulate(first, first + groups, int64_t{0});
            sizes[side] = std::min(result[side].count, request_.maxLocations);
        }
        if (sizes[kMin] == 0 || sizes[kMax] == 0) return;

        cl_mem locations = scratchFor<Location>(kLocations, sizes[kMin] + sizes[kMax]);
        ocl::Arguments arguments = prepareWithKeys("listTies");
        arguments.add(counts).add(src_.shape[src_.dims - 1]).add(sizes[kMin]).add(sizes[kMax]);
        sweep_.launch(arguments.add(locations), 2);
        constexpr int64_t kBytes = sizeof(Location);
        for (const Side side : kSides) {
            launcher_.read(locations, {side * sizes[kMin] * kBytes, sizes[side] * kBytes},
                           request_.list(side, sizes[side]));
        }
    }

    ocl::Launcher& launcher_;
    const Request& request_;
    const ArrayView& src_;
    Depth depth_;
    ocl::Sweep sweep_;
    cl_mem summaries_;
};

}  // namespace

std::optional<Path> runOnOpenCl(const Context& context, const Request& request,
                                const Inputs& inputs, Result& result) {
    ocl::Launcher launcher(context, false);  // its reads wait
    return launcher.onBestClass([&](const ocl::DeviceClass& row) {
        Search(launcher, row.sweep, request, inputs).run(result);
        return Path{"opencl", routeOf(request), row.name};
    });
}

}  // namespace xcore_kernels::minmax
