#include "problems.hpp"

#include <memory>

#include "blas.hpp"
#include "draws.hpp"
#include "opencv_peers.hpp"
#include "xnnpack.hpp"

namespace opencv_test::sweep {
namespace {

template <class Array>
constexpr bool kIsHost = std::is_same_v<Array, Mat>;

// Operands are at most that large, and products that long, so that no case takes many seconds.
constexpr double kMostElements = 2e7, kMostMultiplyAdds = 4e9;

constexpr double kDrift = 1e-3;  // of the peers' plain sums

string describe(Size size, int type) {
    return format(" %dx%d %s", size.width, size.height, typeToString(type).c_str() + 3);
}

// Leaves out a peer that is not installed, or has no such function.
template <class Prepare>
void addPeer(Problem& problem, const char* name, const Prepare& prepare) {
    try {
        problem.contenders.push_back({name, prepare(), name != string("opencv")});
    } catch (const SkipTestException&) {
        return;
    }
}

template <class Array>
void expectSameIn(Problem& problem, const Array& dst) {
    problem.tolerance = dst.depth() == CV_16S ? 0 : kDrift;
    problem.outcomeOf = [dst, before = dst.clone()](const Contender& contender) {
        before.copyTo(dst);
        contender.call();
        return _InputArray(dst).getMat().clone();
    };
}

template <class Array>
Problem gemmProblem(Draws& draws) {
    int m = 0, n = 0, k = 0;
    const int type =
        draws.among({CV_32FC1, CV_32FC1, CV_32FC1, CV_64FC1, CV_64FC1, CV_32FC2, CV_64FC2});
    const double parts = CV_MAT_CN(type);
    do {
        m = draws.length(8192);
        n = draws.oneIn(4) ? m : draws.length(8192);
        k = draws.oneIn(4) ? n : draws.length(8192);
    } while (parts * parts * m * n * k > kMostMultiplyAdds ||
             parts * std::max({m * n, m * k, n * k}) > kMostElements);
    int& longest = m >= n && m >= k ? m : n >= k ? n : k;
    longest = draws.shrunk(longest);
    const bool addsC = draws.oneIn(2);
    int flags = draws.among<int>({0, 0, GEMM_1_T, GEMM_2_T, GEMM_2_T, GEMM_1_T | GEMM_2_T});
    if (addsC && draws.oneIn(6)) flags |= GEMM_3_T;
    const auto operand = [&](int rows, int cols, int flag) {
        return draws.array<Array>(flags & flag ? Size(rows, cols) : Size(cols, rows), type, -0.5,
                                  1);
    };
    const Array a = operand(m, k, GEMM_1_T), b = operand(k, n, GEMM_2_T),
                c = addsC ? operand(m, n, GEMM_3_T) : Array();
    const auto dst = std::make_shared<Array>(operand(m, n, 0));
    if (draws.isSubnormal()) randu(b, -1, 1);  // or every product would be zero
    const double alpha = addsC ? 0.6 : 1, beta = addsC ? 1.5 : 0;

    Problem problem{format("gemm %dx%dx%d %s%s%s%s", m, n, k, typeToString(type).c_str() + 3,
                           flags & GEMM_1_T ? " At" : "", flags & GEMM_2_T ? " Bt" : "",
                           flags & GEMM_3_T ? " +Ct" : (addsC ? " +C" : ""))};
    problem.limit = 0.85;
    problem.contenders = {{"xcore", [=] { xcore::gemm(a, b, alpha, c, beta, *dst, flags); }},
                          {"opencv", [=] { cv::gemm(a, b, alpha, c, beta, *dst, flags); }, true}};
    if constexpr (kIsHost<Array>) {
        addPeer(problem, "blas", [&] {
            describeBlas();
            return [dst, given = GemmArguments{a, b, alpha, c, beta, flags}] {
                blasGemm(given, *dst);
            };
        });
    }
    expectSameIn(problem, *dst);
    return problem;
}

template <class Array>
Problem matmulProblem(Draws& draws) {
    const int m = draws.length(128), n = draws.length(128), k = draws.length(128);
    const int count = draws.shrunk(draws.length(kIsHost<Array> ? 2000 : 100)),
              type = draws.among({CV_32F, CV_64F});
    const auto operand = [&](int rows, int cols) {
        return draws.array<Array>({cols, count * rows}, type, -0.5, 1).clone();
    };
    const auto stacked = [count](const Array& tall) {
        const int sizes[] = {count, tall.rows / count, tall.cols};
        return tall.reshape(1, 3, sizes);
    };
    const Array a = operand(m, k), b = operand(k, n), dst = operand(m, n);
    Problem problem{format("matmul %d of %dx%dx%d %s", count, m, n, k, depthName(type).c_str())};
    problem.contenders = {{"xcore", [as = stacked(a), bs = stacked(b),
                                     to = stacked(dst)] { xcore::matmul(as, bs, to); }},
                          {"opencv", [=] { matmulWithOpenCv(a, b, dst); }, true}};
    if constexpr (kIsHost<Array>) {
        addPeer(problem, "blas", [&] {
            describeBlas();
            vector<std::pair<GemmArguments, Mat>> products;
            for (int i = 0; i < count; ++i) {
                const Range rows(i * m, (i + 1) * m);
                products.push_back(
                    {{a.rowRange(rows), b.rowRange(i * k, (i + 1) * k), 1, Mat(), 0, 0},
                     dst.rowRange(rows)});
            }
            return [products]() mutable {
                for (auto& [given, product] : products) blasGemm(given, product);
            };
        });
    }
    expectSameIn(problem, dst);
    return problem;
}

template <class Array>
Problem accumulateProblem(Draws& draws) {
    using A = Accumulation;
    const AccumulateArguments given{
        draws.among({A::Add, A::Square, A::Product, A::Weighted}), {}, {}, {}, {}};
    const int depth = draws.among({CV_8U, CV_8U, CV_16U, CV_32F, CV_32F, CV_64F});
    int dstDepth = depth == CV_64F ? depth : draws.among({CV_32F, CV_32F, CV_64F});
    const Size size = draws.imageSize();
    const auto mask = draws.mask<Array>(size);
    if (depth == CV_8U && draws.oneIn(3)) {
        if (given.operation == A::Add) dstDepth = CV_16S;
        if (given.operation == A::Weighted && mask.empty()) dstDepth = CV_8U;
    }
    const int channels = draws.among({1, 1, 1, 3, 3, 2, 4});
    const auto image = [&](int of) {
        return draws.array<Array>(size, CV_MAKETYPE(of, channels), 0, 255);
    };
    const Array src = image(depth), factor = given.operation == A::Product ? image(depth) : Array();
    const auto dst = std::make_shared<Array>(image(dstDepth));

    Problem problem{nameOf(given.operation) + describe(size, src.type()) + " to " +
                    depthName(dstDepth)};
    const auto bound = [&](Accumulator accumulator) {
        return [=] { accumulator(given, src, factor, *dst, mask); };
    };
    problem.contenders = {{"xcore", bound(callXcore)}};
    addPeer(problem, "opencv",
            [&] { return bound(accumulatorOfOpenCv(given.operation, dstDepth, !mask.empty())); });
    expectSameIn(problem, *dst);
    return problem;
}

// It never holds its depth's limits, which would let a search stop early.
template <class Array>
Array scores(Draws& draws, Size size, int depth) {
    const bool isByte = depth == CV_8U || depth == CV_8S;
    return draws.array<Array>(size, depth, 1, isByte ? 126 : 30000);
}

template <class Array>
Problem searchProblem(Draws& draws) {
    const Search kind = draws.among(
        {Search::Values, Search::Locations, Search::Locations, Search::Indices, Search::All});
    const int depth =
        draws.among({CV_8U, CV_8U, CV_8S, CV_16U, CV_16S, CV_32S, CV_32F, CV_32F, CV_64F});
    const Size size = draws.imageSize();
    const auto src = scores<Array>(draws, size, depth), mask = draws.mask<Array>(size);
    const auto answer = std::make_shared<Answer>();
    Problem problem{nameOf(kind) + describe(size, depth)};
    problem.contenders = {{"xcore", [=] { search(kind, true, src, mask, *answer); }},
                          {"opencv", [=] { search(kind, false, src, mask, *answer); }}};
    // On a device, OpenCV may give any of several ties.
    problem.outcomeOf = [answer](const Contender& contender) {
        *answer = {};
        contender.call();
        return kIsHost<Array> ? answer->asRow() : Mat(answer->values, true);
    };
    return problem;
}

template <class Array>
Problem topKProblem(Draws& draws) {
    const Size size = draws.imageSize();
    const int axis = draws.among({0, 1, 1}),
              depth = draws.among({CV_8U, CV_16S, CV_32F, CV_32F, CV_64F});
    const int k = draws.oneIn(3) ? 1 : draws.length(axis == 0 ? size.height : size.width);
    const auto src = scores<Array>(draws, size, depth);
    const auto indices = std::make_shared<Array>();
    Problem problem{"topK" + describe(size, depth) + format(" axis %d k %d", axis, k)};
    problem.contenders = {{"xcore", [=] { xcore::topK(src, noArray(), *indices, k, axis); }},
                          {"opencv", [=] { topKWithOpenCv(src, *indices, k, axis); }}};
    // The values, since OpenCV's sort is not stable.
    problem.outcomeOf = [=](const Contender& contender) {
        indices->release();
        contender.call();
        Mat_<int> found;
        indices->copyTo(found);
        Mat_<double> all, values(found.size());
        src.convertTo(all, CV_64F);
        values.forEach([&](double& value, const int* at) {
            value = axis == 0 ? all(found(at), at[1]) : all(at[0], found(at));
        });
        return values;
    };
    return problem;
}

template <class Array>
Problem peaksProblem(Draws& draws) {
    const Size size = draws.imageSize();
    const int depth = draws.among({CV_8U, CV_32F, CV_32F, CV_64F});
    const int most = draws.length(200), distance = draws.length(30);
    const auto src = scores<Array>(draws, size, depth);
    const auto found = std::make_shared<vector<Point>>();
    Problem problem{"findPeaks" + describe(size, depth) +
                    format(" best %d, %d apart", most, distance)};
    problem.contenders = {
        {"xcore", [=] { *found = xcore::findPeaks(src, most, 0, distance).locations; }},
        {"opencv", [=] { *found = peaksWithOpenCv(src, most, 0, distance); }}};
    // After the best one, the peer also takes the slopes of a peak.
    problem.outcomeOf = [found](const Contender& contender) {
        found->clear();
        contender.call();
        return Mat(found->at(0), true);
    };
    return problem;
}

template <class Array>
Problem expProblem(Draws& draws) {
    using F = ExpFunction;
    const ExpCall call{draws.among({F::Softmax, F::Softmax, F::Softmax, F::LogSoftmax, F::LogSumExp,
                                    F::Sigmoid, F::ScaleExp, F::SumExp}),
                       draws.among({0, 1, 1}),
                       {0.75, -3}};
    const Size size = draws.imageSize();
    const int depth = draws.among({CV_32F, CV_32F, CV_32F, CV_64F});
    const auto src = draws.array<Array>(size, depth, -10, 10);
    // Half of the time it is the results that are subnormal.
    const bool underflows = draws.isSubnormal() && draws.oneIn(2);
    if (underflows) randu(src, depth == CV_32F ? -110 : -760, 0);
    const bool hasAxis = call.function <= F::LogSumExp;
    Problem problem{nameOf(call.function) + describe(size, depth) +
                    (hasAxis ? format(" axis %d", call.axis) : "") + (underflows ? " to" : "")};
    const auto withOpenCv = std::make_shared<ExpWithOpenCv<Array>>(call);
    if (call.function == F::SumExp) {
        const auto sum = std::make_shared<xcore::ExtFloat>();
        problem.contenders = {{"xcore", [=] { *sum = xcore::sumExp(src); }},
                              {"opencv", [=] {
                                   *sum = {withOpenCv->sumExp(src), 0};
                               }}};
        problem.tolerance = kDrift;
        problem.outcomeOf = [sum](const Contender& contender) {
            contender.call();
            return Mat(1, 1, CV_64F, sum->mantissa * std::exp2(sum->exponent));
        };
        return problem;
    }
    const Size dstSize = call.outputFor(Mat(size, depth)).size();
    const auto dst = std::make_shared<Array>(draws.array<Array>(dstSize, depth, 0, 1));
    problem.contenders = {{"xcore", [=] { call(src, *dst); }},
                          {"opencv", [=] { (*withOpenCv)(src, *dst); }}};
    if constexpr (kIsHost<Array>) {
        // XNNPACK cannot be held to AVX2, so it takes part only where nothing is disabled.
        if (call.function == F::Softmax && call.axis == 1 && depth == CV_32F &&
            src.isContinuous() && dst->isContinuous() && !std::getenv("OPENCV_CPU_DISABLE")) {
            addPeer(problem, "xnnpack", [&] { return prepareXnnpackSoftmax(src, *dst); });
        }
    }
    expectSameIn(problem, *dst);
    return problem;
}

template <class Array>
Problem drawFor(Draws& draws, const string& family) {
    using Family = std::pair<string, Problem (*)(Draws&)>;
    const Family gemm{"gemm", gemmProblem<Array>}, search{"minmax", searchProblem<Array>},
        accumulate{"accumulate", accumulateProblem<Array>}, exp{"exp", expProblem<Array>};
    const auto [name, draw] = draws.among<Family>({gemm,
                                                   gemm,
                                                   gemm,
                                                   gemm,
                                                   accumulate,
                                                   accumulate,
                                                   accumulate,
                                                   search,
                                                   search,
                                                   search,
                                                   exp,
                                                   exp,
                                                   exp,
                                                   {"matmul", matmulProblem<Array>},
                                                   {"topk", topKProblem<Array>},
                                                   {"peaks", peaksProblem<Array>}});
    if (name.find(family) == string::npos) return {};
    const Pace pace = !kIsHost<Array>  ? Pace::OnDevice
                      : draws.oneIn(5) ? Pace::OnceAFrame
                                       : Pace::BackToBack;
    Problem problem = draw(draws);
    problem.pace = pace;
    problem.name += draws.describe() + (pace == Pace::OnceAFrame ? ", 5 ms apart" : "");
    return problem;
}

}  // namespace

Problem drawProblem(const Selection& selection, int number, int shrinkage) {
    Draws draws(selection.seed, number, shrinkage);
    setRNGSeed(number);
    return (selection.onDevice ? drawFor<UMat> : drawFor<Mat>)(draws, selection.family);
}

}  // namespace opencv_test::sweep
