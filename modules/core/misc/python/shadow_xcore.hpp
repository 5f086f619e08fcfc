// Read only by OpenCV's binding generator, for what it cannot make of the public header.
// pyopencv_xcore.hpp has the code.

namespace cv {
namespace xcore {

/** @brief As minMaxLoc, for any number of dimensions, with an index for each.
 */
CV_EXPORTS_W void minMaxIdx(InputArray src, CV_OUT double& minVal, CV_OUT double& maxVal,
                            CV_OUT std::vector<int>& minIdx, CV_OUT std::vector<int>& maxIdx,
                            InputArray mask = noArray(), int flags = 0);

}  // namespace xcore
}  // namespace cv
