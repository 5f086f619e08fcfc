// Brings a function's arrays to where it runs, and its output back.
#pragma once

#include <array>
#include <initializer_list>
#include <optional>

#include "base/context.hpp"
#include "base/error.hpp"
#include "gil.hpp"
#include "ndarrays.hpp"

namespace xcore_python {

namespace kernels = xcore_kernels;

bool isUMat(nb::handle object);

// cv2's programs pass an empty array for an output that is to be created.
nb::handle unlessPlaceholder(nb::handle dst);

// A UMat has the axes of the ndarray that its get() gives. All views are bound on the host, or all
// on the device.
class Call {
public:
    // The device cannot serve, and nothing was written.
    struct Declined {};

    // With a queue, it runs on the device.
    Call(void* queue, bool returnsUMat) : queue_(queue), returnsUMat_(returnsUMat) {}

    // What the function computes with. Any excludes complex numbers.
    enum class Numbers { Any, Real, RealOrComplex };
    void expect(Numbers numbers) { numbers_ = numbers; }

    Presentation read(const char* name, nb::handle object, ArrayView& view);
    // None leaves the view absent.
    void readOptional(const char* name, nb::handle object, ArrayView& view) {
        if (!object.is_none()) read(name, object, view);
    }

    // An output is either given, or created with the view's type and shape. On the host its axes
    // then lie in that order.
    void write(nb::handle dst, ArrayView& view, const char* name = "dst");
    void create(ArrayView& view, const AxisOrder& order, Presentation presentation = {});

    // One of those two, as `dst` is None or not. `view` has the result's type and shape at first.
    void bindOutput(const char* name, nb::handle dst, ArrayView& view, const AxisOrder& order,
                    Presentation presentation = {});

    // Unless a view has dense rows, these point it at a gapless copy. The output's is copied back.
    void densify(ArrayView& input) {
        if (!hasDenseRows(input)) stage(input);
    }
    void densifyOutput(ArrayView& dst);

    // `compute` takes a Context, and returns a Path unless a device cannot serve. `work` is about
    // the number of scalars, or of multiply-adds.
    template <class Compute>
    void run(double work, const Compute& compute) {
        std::optional<kernels::Path> path;
        perform(work, [&] { path = compute(context()); });
        conclude(path);
    }

    // After run(). Outputs are numbered as they were written or created.
    nb::object output(size_t index = 0);

private:
    // Taking the GIL back from a busy thread takes 5 ms, so a call of microseconds keeps it.
    static constexpr double kLeastWorkWithoutGil = 20'000;

    template <class Action>
    void perform(double work, const Action& action) const {
        if (!queue_ && work < kLeastWorkWithoutGil) return action();
        const WithoutGil released;
        action();
    }

    void copy(const ArrayView& from, const ArrayView& to) const;
    kernels::Context context() const;
    void conclude(const std::optional<kernels::Path>& path) const;
    void bindUMat(nb::handle umat, bool writes, ArrayView& view) const;
    void checkReal(const char* name, const ArrayView& view) const;
    void stage(ArrayView& view);
    nb::handle keep(nb::object object) { return kept_.at(keptCount_++) = std::move(object); }

    void* queue_;
    bool returnsUMat_;
    Numbers numbers_ = Numbers::Any;
    struct Output {
        nb::handle given, written;
    };
    std::array<Output, 2> outputs_;
    size_t outputCount_ = 0;
    nb::handle firstUMat_;
    std::array<nb::object, 16> kept_;
    size_t keptCount_ = 0;
    bool isStaged_ = false;
    ArrayView stagedFrom_, stagedTo_;
};

// The code that served this thread's last call.
kernels::Path lastPath();

// Null unless cv2 is using OpenCL.
void* queueOfCv2();

// Raises it in Python, on behalf of that function.
[[noreturn]] void raise(const char* function, const kernels::Error& error);

// Returns body(call): on the device if any of `deciding` is a UMat and the device can serve, and
// otherwise on the host.
template <class Body>
nb::object dispatch(const char* function, std::initializer_list<nb::handle> deciding,
                    const Body& body) {
    try {
        const bool hasUMat = std::any_of(deciding.begin(), deciding.end(), isUMat);
        if (void* const queue = hasUMat ? queueOfCv2() : nullptr) {
            try {
                Call call(queue, true);
                return body(call);
            } catch (const Call::Declined&) {
            }
        }
        Call call(nullptr, hasUMat);
        return body(call);
    } catch (const kernels::Error& error) {
        raise(function, error);
    }
}

}  // namespace xcore_python
