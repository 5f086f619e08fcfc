// Tuning numbers for each class of OpenCL device. This header needs no OpenCL header.
#pragma once

#include <cstdint>
#include <vector>

namespace xcore_kernels::ocl {

struct Device;

// For CPUs: one work-item keeps rows x vectors of the output in vector registers.
struct RegisterTile {
    int rows, vectors;
};

// For GPUs: a work-group computes rows x cols of a product, and each work-item itemRows x itemCols.
struct GroupTile {
    const char* route;
    bool isSpecial;
    int rows, cols;
    int depth;  // steps of k that are staged in local memory
    int itemRows, itemCols;
    int residents;  // work-groups on a compute unit at once

    // Estimates for an H100, in nanoseconds. A step of k takes each of a unit's work-groups
    // `sharedStep` in turn, but however few there are, at least `loneStep`. `ends` is for starting
    // and finishing a tile.
    struct {
        double sharedStep, loneStep, ends;
    } times;

    constexpr int workItems() const { return (rows / itemRows) * (cols / itemCols); }
};

// What a class's special tiles use beyond OpenCL 1.2. Each has to pass a trial first.
enum class Instructions { Plain, Subgroups, Ampere, Hopper };

// For kernels that pass over arrays once. A work-item takes a piece of a run at a time.
struct SweepShape {
    int groupSize;        // a power of two
    int vectorBytes;      // of one load
    int vectorsInPiece;   // one on a GPU, so that neighbouring work-items read neighbouring bytes
    int vectorsInSearch;  // the same where nothing is written, and more reads must be in flight
    int heldVectors;      // that a work-item can keep between two passes: in registers, on a GPU
    int groupsOnUnit;     // for each compute unit, when work-items take several pieces
};

struct DeviceClass {
    const char* name;
    bool (*suits)(const Device& device);
    int wantedGroups;      // enough to keep such a device busy
    int elementGroupSize;  // for kernels with one work-item to an element

    int vectorBytes;                 // 0 in a class that uses group tiles
    RegisterTile usual, flat, thin;  // the last two for few rows and for few columns

    Instructions instructions;
    std::vector<GroupTile> floatTiles, doubleTiles;

    SweepShape sweep;

    bool isCpu() const { return vectorBytes > 0; }
};

// In order of preference. Every class gives right results on any device that can launch its
// kernels, and the last one suits every device.
const std::vector<DeviceClass>& deviceTable();

}  // namespace xcore_kernels::ocl
