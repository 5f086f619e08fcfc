// Tuning numbers for each class of OpenCL device. This header needs no OpenCL header.
#pragma once

#include <array>
#include <cstdint>

namespace xcore_kernels::ocl {

struct Device;

// For CPUs: one work-item keeps rows x vectors of the output in vector registers.
struct RegisterTile {
    int rows, vectors;
};

// For GPUs: a work-group stages side x depth of each factor in local memory, and each of its
// (side / itemSide)^2 work-items sums a square of itemSide.
struct GroupTile {
    int side, depth, itemSide;

    constexpr int workItems() const { return (side / itemSide) * (side / itemSide); }
};

// For kernels that pass over arrays once. A work-item takes a piece of a run at a time.
struct SweepShape {
    int groupSize;       // a power of two
    int vectorBytes;     // of one load
    int vectorsInPiece;  // one on a GPU, so that neighbouring work-items read neighbouring bytes
    int heldVectors;     // that a work-item can keep between two passes: in registers, on a GPU
    int groupsOnUnit;    // for each compute unit, when work-items take several pieces
};

struct DeviceClass {
    const char* name;
    bool (*suits)(const Device& device);
    int wantedGroups;      // enough to keep such a device busy
    int elementGroupSize;  // for kernels with one work-item to an element

    int vectorBytes;                 // 0 in a class that uses group tiles
    RegisterTile usual, flat, thin;  // the last two for few rows and for few columns

    GroupTile largeFloat, largeDouble, small;

    SweepShape sweep;
};

// In order of preference. Every class gives right results on any device that can launch its
// kernels, and the last one suits every device.
const std::array<DeviceClass, 5>& deviceTable();

}  // namespace xcore_kernels::ocl
