// cv2 changes an ndarray's axes as it makes a Mat of it. The generated calls prefer these overloads
// to the public ones, and they put the axes back.
#ifndef OPENCV_XCORE_PYOPENCV_XCORE_HPP
#define OPENCV_XCORE_PYOPENCV_XCORE_HPP

#include <opencv2/xcore.hpp>

namespace cv {
namespace xcore {
namespace ndarrays {

// cv2 makes a column, with no array behind it, of a tuple or a number.
inline bool hasArray(const Mat& mat) { return mat.u && mat.u->userdata; }

inline int axesOf(const Mat& mat) {
    return hasArray(mat) ? PyArray_NDIM(static_cast<PyArrayObject*>(mat.u->userdata)) : 1;
}

// A UMat does not show what it was made of. Along a column's last axis there is nothing to compute.
inline int axesOf(const UMat& umat) {
    const bool isColumn = umat.dims == 2 && umat.cols == 1 && umat.channels() == 1;
    return CV_VERSION_MAJOR < 5 && isColumn ? 1 : umat.dims;
}

// Undoes the folding of a last axis into channels. The result does not own the data.
inline Mat unfolded(const Mat& mat) {
    if (!mat.data || axesOf(mat) != 3 || mat.dims != 2) return mat;
    // OpenCV 4 makes 512 channels of none.
    const auto last =
        static_cast<int>(PyArray_DIM(static_cast<PyArrayObject*>(mat.u->userdata), 2));
    const int sizes[] = {mat.rows, mat.cols, last};
    const size_t steps[] = {mat.step[0], mat.step[1]};
    Mat result(3, sizes, mat.depth(), mat.data, steps);
    result.allocator = mat.allocator;
    return result;
}

inline const UMat& unfolded(const UMat& umat) { return umat; }

// An output with its own axes, which replaces the given one if the call has to create another.
class Output {
public:
    explicit Output(Mat& given) : given_(given), mat_(unfolded(given)) {}
    ~Output() {
        if (mat_.u) given_ = mat_;
    }
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    Mat& get() { return mat_; }

private:
    Mat& given_;
    Mat mat_;
};

// OpenCV 4 makes a column of a 1-D array.
template <class Array>
int axisIn(const Array& src, int axis) {
    return axis == -1 && axesOf(src) == 1 ? 0 : axis;
}

// For a function in which a 1-D array is a row.
inline Mat asRow(const Mat& mat) {
    return mat.data && axesOf(mat) == 1 && mat.rows > 1 ? Mat(mat.t()) : mat;
}

// A UMat of a batch of narrow matrices has their columns as channels.
inline UMat asBatch(const UMat& umat) {
    if (umat.empty() || umat.dims != 2 || umat.channels() == 1) return umat;
    const int sizes[] = {umat.rows, umat.cols, umat.channels()};
    return umat.reshape(1, 3, sizes);
}

}  // namespace ndarrays

#define XCORE_ALONG_OWN_AXIS(function)                                                     \
    inline void function(const Mat& src, Mat& dst, int axis) {                             \
        ndarrays::Output output(dst);                                                      \
        xcore::function(_InputArray(ndarrays::unfolded(src)), _OutputArray(output.get()),  \
                        ndarrays::axisIn(src, axis));                                      \
    }                                                                                      \
    inline void function(const UMat& src, UMat& dst, int axis) {                           \
        xcore::function(_InputArray(src), _OutputArray(dst), ndarrays::axisIn(src, axis)); \
    }
XCORE_ALONG_OWN_AXIS(softmax)
XCORE_ALONG_OWN_AXIS(logSoftmax)
XCORE_ALONG_OWN_AXIS(logSumExp)
#undef XCORE_ALONG_OWN_AXIS

// A 1-D src3 is a row, if it has the size of one.
inline void gemm(const Mat& src1, const Mat& src2, double alpha, const Mat& src3, double beta,
                 Mat& dst, int flags) {
    if (beta != 0 && src3.data && !ndarrays::hasArray(src3))
        CV_Error(Error::StsBadArg, "src3 is a number or a tuple; it must be an array");
    const bool isRow =
        (flags & GEMM_3_T) == 0 && src3.rows == (flags & GEMM_2_T ? src2.rows : src2.cols);
    xcore::gemm(_InputArray(src1), src2, alpha, isRow ? ndarrays::asRow(src3) : src3, beta, dst,
                flags);
}

inline void matmul(const Mat& a, const Mat& b, Mat& dst, int flags) {
    ndarrays::Output output(dst);
    const Mat second = b.data && ndarrays::axesOf(b) == 1 ? Mat(ndarrays::asRow(b).t()) : b;
    xcore::matmul(_InputArray(ndarrays::unfolded(ndarrays::asRow(a))), ndarrays::unfolded(second),
                  output.get(), flags);
}

inline void matmul(const UMat& a, const UMat& b, UMat& dst, int flags) {
    UMat output = ndarrays::asBatch(dst);
    xcore::matmul(_InputArray(ndarrays::asBatch(a)), ndarrays::asBatch(b), output, flags);
    if (output.u != dst.u) dst = output;
}

inline Peaks findPeaks(const Mat& src, int maxPeaks, double threshold, double minDistance,
                       const Mat& mask, int flags) {
    return xcore::findPeaks(_InputArray(ndarrays::asRow(src)), maxPeaks, threshold, minDistance,
                            ndarrays::asRow(mask), flags);
}

inline void topK(const Mat& src, Mat& values, Mat& indices, int k, int axis, int flags) {
    ndarrays::Output best(values), places(indices);
    xcore::topK(_InputArray(ndarrays::unfolded(src)), best.get(), places.get(), k,
                ndarrays::axisIn(src, axis), flags);
}

inline void topK(const UMat& src, UMat& values, UMat& indices, int k, int axis, int flags) {
    xcore::topK(_InputArray(src), values, indices, k, ndarrays::axisIn(src, axis), flags);
}

template <class Array>
void minMaxIdx(const Array& given, double& minVal, double& maxVal, std::vector<int>& minIdx,
               std::vector<int>& maxIdx, const Array& mask, int flags) {
    const Array& src = ndarrays::unfolded(given);
    minIdx.resize(std::max(src.dims, 2));
    maxIdx = minIdx;
    xcore::minMaxIdx(src, &minVal, &maxVal, minIdx.data(), maxIdx.data(), ndarrays::unfolded(mask),
                     flags);
    if (src.empty() || ndarrays::axesOf(given) > 1) return;
    minIdx.resize(1);
    maxIdx.resize(1);
}

}  // namespace xcore
}  // namespace cv

#endif
