#include "opencv_peers.hpp"

#ifdef XCORE_HAS_IMGPROC
#include <opencv2/imgproc.hpp>
#endif

namespace opencv_test {
namespace {

// OpenCV has no integer accumulators, so this is what its users write.
void callOpenCvArithmetic(const AccumulateArguments& given, InputArray src, InputArray /*factor*/,
                          InputOutputArray dst, InputArray mask) {
    if (given.operation == Accumulation::Add) return add(dst, src, dst, mask, CV_16S);
    addWeighted(src, given.alpha, dst, 1 - given.alpha, 0, dst);
}

#ifdef XCORE_HAS_IMGPROC
void callOpenCv(const AccumulateArguments& given, InputArray src, InputArray factor,
                InputOutputArray dst, InputArray mask) {
    if (given.operation == Accumulation::Add) return cv::accumulate(src, dst, mask);
    if (given.operation == Accumulation::Square) return cv::accumulateSquare(src, dst, mask);
    if (given.operation == Accumulation::Product)
        return cv::accumulateProduct(src, factor, dst, mask);
    cv::accumulateWeighted(src, dst, given.alpha, mask);
}
#endif

void listWithOpenCv(InputArray src, InputArray mask, Answer& answer) {
    cv::minMaxLoc(src, &answer.values[0], &answer.values[1], nullptr, nullptr, mask);
    Mat ties;
    for (int side = 0; side < 2; ++side) {
        compare(src, answer.values[side], ties, CMP_EQ);
        if (!mask.empty()) bitwise_and(ties, mask, ties);
        findNonZero(ties, answer.ties[side]);
    }
}

void listWithXcore(InputArray src, InputArray mask, Answer& answer) {
    xcore::Extrema found = xcore::minMaxLocAll(src, mask);
    answer.values = {found.min.value, found.max.value};
    answer.ties[0] = std::move(found.min.locations);
    answer.ties[1] = std::move(found.max.locations);
}

}  // namespace

Accumulator accumulatorOfOpenCv(Accumulation operation, int dstDepth, bool isMasked) {
    if (dstDepth == CV_32F || dstDepth == CV_64F) {
#ifdef XCORE_HAS_IMGPROC
        return callOpenCv;
#else
        throw SkipTestException("this OpenCV has no imgproc");
#endif
    }
    if (operation == Accumulation::Add || (operation == Accumulation::Weighted && !isMasked)) {
        return callOpenCvArithmetic;
    }
    throw SkipTestException("OpenCV has no call for this");
}

const char* nameOf(Search kind) {
    constexpr const char* kNames[] = {"values", "minMaxLoc", "minMaxIdx", "minMaxLocAll"};
    return kNames[static_cast<int>(kind)];
}

Mat Answer::asRow() const {
    vector<double> numbers{values[0], values[1]};
    for (int side = 0; side < 2; ++side) {
        Point2d total(at[side]);
        for (const Point tie : ties[side]) total += Point2d(tie);
        numbers.insert(numbers.end(), {total.x, total.y, static_cast<double>(ties[side].size())});
    }
    return Mat(numbers, true).reshape(1, {1, static_cast<int>(numbers.size())});
}

void search(Search kind, bool isXcore, InputArray src, InputArray mask, Answer& answer) {
    if (kind == Search::All) return (isXcore ? listWithXcore : listWithOpenCv)(src, mask, answer);
    double *least = &answer.values[0], *greatest = &answer.values[1];
    if (kind == Search::Indices) {
        Vec2i at[2];
        isXcore ? xcore::minMaxIdx(src, least, greatest, at[0].val, at[1].val, mask)
                : cv::minMaxIdx(src, least, greatest, at[0].val, at[1].val, mask);
        for (int side = 0; side < 2; ++side) answer.at[side] = {at[side][1], at[side][0]};
        return;
    }
    Point* leastAt = kind == Search::Locations ? &answer.at[0] : nullptr;
    Point* greatestAt = leastAt ? &answer.at[1] : nullptr;
    isXcore ? xcore::minMaxLoc(src, least, greatest, leastAt, greatestAt, mask)
            : cv::minMaxLoc(src, least, greatest, leastAt, greatestAt, mask);
}

void topKWithOpenCv(InputArray src, OutputArray indices, int k, int axis) {
#if CV_VERSION_MAJOR * 10000 + CV_VERSION_MINOR * 100 + CV_VERSION_REVISION >= 40505
    if (k == 1) return reduceArgMax(src, indices, axis);
#endif
    Mat order;
    sortIdx(src, order, SORT_DESCENDING | (axis == 0 ? SORT_EVERY_COLUMN : SORT_EVERY_ROW));
    (axis == 0 ? order.rowRange(0, k) : order.colRange(0, k)).copyTo(indices);
}

vector<Point> peaksWithOpenCv(InputArray src, int most, double threshold, int distance) {
    const Mat scores = most == 1 ? src.getMat() : src.getMat().clone();
    vector<Point> found;
    for (double best = 0;;) {
        Point at;
        cv::minMaxLoc(scores, nullptr, &best, nullptr, &at);
        if (best <= threshold) return found;
        found.push_back(at);
        if (static_cast<int>(found.size()) == most) return found;
        scores(Rect(at - Point(distance, distance), at + Point(distance, distance)) &
               Rect({}, scores.size())) = threshold;
    }
}

}  // namespace opencv_test
