// Element types, independent of OpenCV's codes, which differ between its versions.
#pragma once

#include <cstdint>
#include <string>

namespace xcore_kernels {

enum class Depth : uint8_t { U8, S8, U16, S16, U32, S32, U64, S64, F16, BF16, F32, F64, Bool };

// Not a local of bytesOf, which GCC would build on the stack in every call.
inline constexpr uint8_t kDepthBytes[] = {1, 1, 2, 2, 4, 4, 8, 8, 2, 2, 4, 8, 1};

constexpr int bytesOf(Depth depth) { return kDepthBytes[static_cast<int>(depth)]; }

constexpr bool isFloat(Depth depth) { return depth >= Depth::F16 && depth <= Depth::F64; }

// By OpenCV's depth code. OpenCV 4 stops after the eighth.
inline constexpr Depth kOpenCvDepths[] = {
    Depth::U8,  Depth::S8,   Depth::U16,  Depth::S16, Depth::S32, Depth::F32, Depth::F64,
    Depth::F16, Depth::BF16, Depth::Bool, Depth::U64, Depth::S64, Depth::U32};

struct ElementType {
    static constexpr int kMaxChannels = 512;

    Depth depth;
    int channels;

    constexpr int bytes() const { return bytesOf(depth) * channels; }
    constexpr bool operator==(const ElementType& other) const {
        return depth == other.depth && channels == other.channels;
    }
    constexpr bool operator!=(const ElementType& other) const { return !(*this == other); }
};

// As OpenCV writes it: "32FC1".
inline std::string nameOf(ElementType type) {
    constexpr const char* kNames[] = {"8U",  "8S",  "16U",  "16S", "32U", "32S", "64U",
                                      "64S", "16F", "16BF", "32F", "64F", "Bool"};
    return kNames[static_cast<int>(type.depth)] + ("C" + std::to_string(type.channels));
}

}  // namespace xcore_kernels
