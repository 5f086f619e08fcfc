#ifndef OPENCV_XCORE_HPP
#define OPENCV_XCORE_HPP

#include <climits>
#include <cmath>
#include <opencv2/core.hpp>
#include <vector>

/** @defgroup xcore Fast, dependable core operations

Each function runs on the CPU for a Mat output, and on the OpenCL device for a UMat output while
OpenCL is in use; where there is no output array, the source decides. Both meet the same contract:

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
@param src3 matrix to add, of the same type and of the product's size; may be empty. It may also be
one row or one column, such as a bias, which is then added to each, or one element.
@param beta weight of src3, narrowed likewise. If it is 0, src3 is ignored.
@param dst output, created with the product's size and type.
@param flags any of cv::GEMM_1_T, cv::GEMM_2_T and cv::GEMM_3_T, which transpose the operands.
Transposing does not conjugate.
*/
CV_EXPORTS_W void gemm(InputArray src1, InputArray src2, double alpha, InputArray src3, double beta,
                       OutputArray dst, int flags = 0);

/** @brief Computes `dst = op(a) * op(b)`, for one pair of matrices or for a batch.

The last two dimensions are a matrix, and any before them are a batch. As in numpy, batches are
matched from their last dimension, and where one has size 1 or no dimension, its matrix is shared.
Each product has the accuracy of gemm.

@param a, b factors, of one of gemm's types.
@param dst output, created with the batch's dimensions and then the product's.
@param flags any of cv::GEMM_1_T and cv::GEMM_2_T, which transpose each matrix of a and of b.
*/
CV_EXPORTS_W void matmul(InputArray a, InputArray b, OutputArray dst, int flags = 0);

/** @brief Adds an image to an accumulator: `dst += src`.

A replacement for cv::accumulate. 8U, 16U and 32F go into 32F or 64F, and 64F into 64F. 8U also goes
into 16S, where the sum saturates.

@param src source, with any number of channels and dimensions.
@param dst accumulator, of the same size and channels. If it is empty it starts as zeros: of 32F, of
64F for a 64F source, or of its own type where that is fixed, as in a Mat_<short>.
@param mask optional, of one byte for each element. Where it is zero, dst keeps its bits.
*/
CV_EXPORTS_W void accumulate(InputArray src, InputOutputArray dst, InputArray mask = noArray());

/** @brief Adds an image's square to an accumulator: `dst += src * src`.

Into 16S it computes `saturate(dst + (src * src >> shift))`, as a signed sum.

@param src, dst, mask as for accumulate.
@param shift from 0 to 15, and 0 unless dst is 16S. With any other value an empty dst becomes 16S.
*/
CV_EXPORTS_W void accumulateSquare(InputArray src, InputOutputArray dst,
                                   InputArray mask = noArray(), int shift = 0);

/** @brief Adds the product of two images to an accumulator: `dst += src1 * src2`.

@param src1, src2 sources of one type and size.
@param dst, mask as for accumulate.
*/
CV_EXPORTS_W void accumulateProduct(InputArray src1, InputArray src2, InputOutputArray dst,
                                    InputArray mask = noArray());

/** @brief Updates a running average: `dst = (1 - alpha) * dst + alpha * src`.

It takes the floating-point pairs of accumulate, and 8U into 8U. That one computes
`dst + ((src - dst) * q + 16384 >> 15)`, with `q = round(alpha * 32768)`. It never fades a still
image, but like any 8-bit average it settles within `0.5 / alpha` of the source: for a small alpha,
use 32F.

@param src, mask as for accumulate.
@param dst the average. If it is empty it becomes the source, with zeros where the mask is zero.
@param alpha weight of the source; from 0 to 1 if dst is 8U.
*/
CV_EXPORTS_W void accumulateWeighted(InputArray src, InputOutputArray dst, double alpha,
                                     InputArray mask = noArray());

enum MinMaxFlags {
    MINMAX_SKIP_INF = 1  //!< infinities are skipped, as NaN always is
};

// NOLINTBEGIN(modernize-use-nullptr): OpenCV's binding generator knows only 0
/** @brief Finds the least and the greatest element of a matrix.

A replacement for cv::minMaxLoc, for every depth. NaN is skipped. Of equal elements, among them -0
and +0, the first in row-major order is reported. If no element qualifies, the values are 0 and the
locations (-1, -1). Elements compare in their own type, and are reported as the nearest double.

@param src source. It may have several channels only if there is no mask and no location is wanted.
@param minVal, maxVal the values; either may be null.
@param minLoc, maxLoc their locations; a null one is not searched for.
@param mask optional, of one byte for each element. Only those where it is not zero qualify.
@param flags 0 or MINMAX_SKIP_INF.
*/
CV_EXPORTS_W void minMaxLoc(InputArray src, CV_OUT double* minVal, CV_OUT double* maxVal = 0,
                            CV_OUT Point* minLoc = 0, CV_OUT Point* maxLoc = 0,
                            InputArray mask = noArray(), int flags = 0);
// NOLINTEND(modernize-use-nullptr)

/** @brief As minMaxLoc, for any number of dimensions.

@param src, minVal, maxVal, mask, flags as for minMaxLoc.
@param minIdx, maxIdx null, or room for one index for each dimension, and for at least two. The row
comes first. If no element qualifies, every index is -1.
*/
CV_EXPORTS void minMaxIdx(InputArray src, double* minVal, double* maxVal = nullptr,
                          int* minIdx = nullptr, int* maxIdx = nullptr, InputArray mask = noArray(),
                          int flags = 0);

//! One extreme of a matrix, and the elements that equal it.
struct CV_EXPORTS_W_SIMPLE Extremum {
    CV_PROP double value;
    CV_PROP int64 count;                   //!< of all of them, even if fewer are listed
    CV_PROP std::vector<Point> locations;  //!< in row-major order
};

struct CV_EXPORTS_W_SIMPLE Extrema {
    CV_PROP Extremum min;
    CV_PROP Extremum max;
};

/** @brief Finds every location of the least and of the greatest element.

It follows the rules of minMaxLoc. If no element qualifies, the values and counts are 0.

@param src source, of one channel.
@param mask, flags as for minMaxLoc.
@param maxLocations how many to list for each extreme, from the first; 0 only counts them. The
memory used is in proportion to the number listed.
*/
CV_EXPORTS_W Extrema minMaxLocAll(InputArray src, InputArray mask = noArray(),
                                  int maxLocations = INT_MAX, int flags = 0);

enum PeaksFlags {
    PEAKS_SKIP_INF = 1,  //!< infinities are left out, as NaN always is
    PEAKS_MINIMA = 2     //!< less is better, as in a map of squared differences
};

//! Best first.
struct CV_EXPORTS_W_SIMPLE Peaks {
    CV_PROP std::vector<Point> locations;
    CV_PROP std::vector<double> values;
};

/** @brief Finds the best local maxima or minima of a matrix.

A peak is an element, or a connected plateau of equal ones, that is better than all its eight-way
neighbours. A plateau is reported at its first element in row-major order, which also settles ties
between peaks. NaN and masked elements are neither peaks nor neighbours. Borders can be peaks.

@param src source of one channel, of any depth.
@param maxPeaks how many to give at most.
@param threshold a maximum must lie above it, and a minimum below. NaN sets none.
@param minDistance going from the best, a peak is dropped if its Euclidean distance to one that was
kept is less.
@param mask optional, of one byte for each element. Only those where it is not zero count.
@param flags any of PEAKS_MINIMA and PEAKS_SKIP_INF.
*/
CV_EXPORTS_W Peaks findPeaks(InputArray src, int maxPeaks = INT_MAX, double threshold = NAN,
                             double minDistance = 0, InputArray mask = noArray(), int flags = 0);

enum TopKFlags {
    TOPK_SMALLEST = 1  //!< less is better, as among distances
};

/** @brief Finds the k greatest or least elements of each slice along an axis, best first.

Of equal elements, among them -0 and +0, the first comes first. NaN comes after every number.

@param src source of any depth, with any number of channels and dimensions.
@param values output or noArray(), created with the depth and size of src, but for the axis, which
has size k.
@param indices likewise, of 32S: where each value lies along the axis. It must not overlap values.
@param k from 1 to the size of the axis.
@param axis as for softmax.
@param flags 0 or TOPK_SMALLEST.
*/
CV_EXPORTS_W void topK(InputArray src, OutputArray values, OutputArray indices, int k,
                       int axis = -1, int flags = 0);

//! The number `mantissa * 2^exponent`, which may lie far outside a double's range.
struct CV_EXPORTS_W_SIMPLE ExtFloat {
    CV_WRAP ExtFloat() : mantissa(0), exponent(0) {}
    CV_WRAP ExtFloat(double mantissa, double exponent) : mantissa(mantissa), exponent(exponent) {}

    CV_PROP_RW double mantissa;
    CV_PROP_RW double exponent;
};

/** @brief Adds up exp of every element, without overflow.

For inputs up to 1e4 in magnitude, and any number of them, the relative error is at most 1e-6 in 32F
and 1e-14 in 64F. The same holds for each result of the functions below that is in the normal range.

@param src 32F or 64F, with any number of channels and dimensions.
@return a mantissa in [0.5, 1) and a whole exponent. It is (0, 0) if src is empty or holds only
-inf, and the mantissa is NaN if src holds NaN or +inf. If the exponent itself would overflow, the
mantissa is infinity or 0.
*/
CV_EXPORTS_W ExtFloat sumExp(InputArray src);

/** @brief Computes `dst = exp(src) * scale`, which overflows or underflows only if the result does.

With `s = sumExp(src)`, the scale `{1 / s.mantissa, -s.exponent}` gives the softmax of a whole
array, unless that holds only -inf and `s.mantissa` is 0.

@param src 32F or 64F, with any number of channels and dimensions.
@param dst output, created with the same size and type.
@param scale any mantissa and exponent.
*/
CV_EXPORTS_W void scaleExp(InputArray src, OutputArray dst, ExtFloat scale);

/** @brief Computes `dst = 1 / (1 + exp(-src))`.

@param src, dst as for scaleExp.
*/
CV_EXPORTS_W void sigmoid(InputArray src, OutputArray dst);

/** @brief Computes `exp(x) / sum(exp(x))` for each slice x along an axis.

No finite input overflows, and for any of them the relative error in 32F is at most 1e-5. -inf,
-FLT_MAX and -1e30 work as masks. A slice of only -inf gives zeros, and equal finite values give a
uniform slice. NaN or +inf makes its slice NaN.

@param src, dst as for scaleExp.
@param axis counted as in numpy: the array's dimensions, then its channels if it has several. A
negative one counts from the end, so by default it is along each row, or across the channels.
*/
CV_EXPORTS_W void softmax(InputArray src, OutputArray dst, int axis = -1);

/** @brief Computes the logarithm of softmax, which stays finite where softmax underflows.

The error is relative to max(1, |result|). A slice of only -inf gives -inf.

@param src, dst, axis as for softmax.
*/
CV_EXPORTS_W void logSoftmax(InputArray src, OutputArray dst, int axis = -1);

/** @brief Computes `log(sum(exp(x)))` for each slice x along an axis.

The error is relative to max(1, |result|). A slice that is empty or only -inf gives -inf.

@param src, axis as for softmax.
@param dst output, created with the same depth and size, but for the axis, which has size 1.
*/
CV_EXPORTS_W void logSumExp(InputArray src, OutputArray dst, int axis = -1);

/** @brief Names the code that served this thread's last successful xcore call.

The name starts with "cpu" or "opencl", as in "cpu/packed/AVX2". The rest is for people to read and
may change between releases. Before the first call it is empty.
*/
CV_EXPORTS_W String lastPath();

//! @}

}  // namespace xcore
}  // namespace cv

#endif
