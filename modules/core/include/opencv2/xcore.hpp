#ifndef OPENCV_XCORE_HPP
#define OPENCV_XCORE_HPP

#include <opencv2/core.hpp>

/** @defgroup xcore Fast, dependable core operations

Each function runs on the CPU for a Mat output, and on the OpenCL device for a UMat output while
OpenCL is in use. Both meet the same contract:

- Regions with any step are accepted, and nothing outside them is read or written.
- The output may overlap the inputs in any way.
- On one CPU target or device, the result's bits do not depend on the run, the number of threads,
  row steps or alignment.
- Calls may come from many threads at once, and from inside cv::parallel_for_.
- A bad argument raises cv::Exception before the output is touched.
*/

namespace cv {  // NOLINT(modernize-concat-nested-namespaces): this header is C++11
namespace xcore {

//! @addtogroup xcore
//! @{

/** @brief Computes `dst = alpha * op(src1) * op(src2) + beta * op(src3)`.

A replacement for cv::gemm. Call it as `xcore::gemm`: unqualified, the name finds OpenCV's own.

With K the inner dimension and eps the type's epsilon, every element is within
`(K + 16) * eps * (|alpha| |src1| |src2| + |beta| |src3|)` of the exact value, underflow aside.
Products of small integers are exact, and infinities and NaNs spread as in a plain loop.

@param src1 first factor: CV_32FC1, CV_64FC1, or for complex numbers CV_32FC2 or CV_64FC2.
@param src2 second factor, of the same type.
@param alpha weight of the product, narrowed to the matrices' depth. If it is 0, the elements of
src1 and src2 are not read.
@param src3 matrix to add, of the same type and of the product's size; may be empty.
@param beta weight of src3, narrowed likewise. If it is 0, src3 is ignored.
@param dst output, created with the product's size and type.
@param flags any of cv::GEMM_1_T, cv::GEMM_2_T and cv::GEMM_3_T, which transpose the operands.
Transposing does not conjugate.
*/
CV_EXPORTS_W void gemm(InputArray src1, InputArray src2, double alpha, InputArray src3, double beta,
                       OutputArray dst, int flags = 0);

/** @brief Names the code that served this thread's last successful xcore call.

The name starts with "cpu" or "opencl", as in "cpu/packed/AVX2". The rest is for people to read and
may change between releases. Before the first call it is empty.
*/
CV_EXPORTS_W String lastPath();

//! @}

}  // namespace xcore
}  // namespace cv

#endif
