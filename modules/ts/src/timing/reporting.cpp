#include "timing/reporting.hpp"

#include <cmath>
#include <iostream>
#include <opencv2/core/utility.hpp>
#include <opencv2/ts/ts_perf.hpp>

#include "common/files.hpp"
#include "common/text.hpp"
#include "program/current_test.hpp"
#include "timing/validation.hpp"

namespace perf {
namespace {

std::vector<Measurement> submitted;

void recordWhole(const char* name, double value) {
    testing::Test::RecordProperty(name, std::to_string(std::llround(value)));
}

// The code in OpenCV's XML.
int termOf(Sampler::Ending ending) {
    if (ending == Sampler::Ending::kReachedCap) return 0;
    if (ending == Sampler::Ending::kOutOfTime || ending == Sampler::Ending::kTimeout) return 1;
    return ending == Sampler::Ending::kLeftLoop ? 2 : -1;
}

std::string ratesText(const Measurement& measurement, double seconds) {
    std::vector<std::string> parts;
    if (const Statistics device(measurement.deviceSeconds()); device.count > 0)
        parts.push_back(cvtest::durationText(device.median) + " on the device");
    const auto addRate = [&](double count, const char* unit) {
        if (count > 0 && seconds > 0) parts.push_back(cvtest::shortNumber(count / seconds) + unit);
    };
    addRate(measurement.work.flops / 1e9, " GFLOP/s");
    addRate(measurement.work.bytes / 1e9, " GB/s");
    addRate(measurement.work.items / 1e6, " M items/s");
    return cvtest::joined(parts, ", ");
}

std::string firstMessageOf(const testing::TestResult& result) {
    for (int i = 0; i < result.total_part_count(); ++i) {
        const testing::TestPartResult& part = result.GetTestPartResult(i);
        if (result.Failed() ? part.failed() : part.skipped()) return part.message();
    }
    return {};
}

}  // namespace

Measurement blankMeasurement(const std::string& impl) {
    Measurement measurement;
    measurement.suite = cvtest::currentTest().test_suite_name();
    measurement.test = cvtest::currentTest().name();
    measurement.parameter = cvtest::currentParameter();
    measurement.impl = impl;
    return measurement;
}

void printStatistics(const Measurement& measurement, const Sampler& sampler) {
    const std::vector<double> samples = measurement.seconds();
    const Statistics kept = sampler.statisticsOf(samples);
    const std::string label =
        options().compares() ? cv::format("%-7s ", measurement.impl.c_str()) : "";
    // OpenCV's two decimals would show a fast call as 0.00.
    const int decimals = kept.mean >= 1e-4 ? 2 : kept.mean >= 1e-6 ? 4 : kept.mean >= 1e-8 ? 6 : 8;
    const auto milliseconds = [&](const char* name, double seconds) {
        return cv::format("   %s=%.*f", name, decimals, seconds * 1e3);
    };
    std::cout << "[ PERFSTAT ]    " << label << "(samples=" << samples.size()
              << milliseconds("mean", kept.mean) << milliseconds("median", kept.median)
              << milliseconds("min", kept.min) << milliseconds("stddev", kept.stddev)
              << cv::format(" (%.1f%%))", 100 * kept.noise()) << std::endl;
    const std::string rates = ratesText(measurement, Statistics(samples).median);
    if (!rates.empty()) std::cout << "[    RATES ]    " << label << rates << std::endl;
}

void recordProperties(const Measurement& measurement, const Sampler& sampler, double bytesIn,
                      double bytesOut) {
    std::vector<double> samples = measurement.seconds();
    if (const Measurement* earlier = results().find(measurement, measurement.impl)) {
        for (const double seconds : earlier->seconds()) samples.push_back(seconds);
    }
    const Statistics kept = sampler.statisticsOf(samples);
    const double frequency = cv::getTickFrequency();
    recordWhole("bytesIn", bytesIn);
    recordWhole("bytesOut", bytesOut);
    recordWhole("term", termOf(sampler.ending()));
    recordWhole("samples", static_cast<double>(samples.size()));
    recordWhole("outliers", static_cast<double>(samples.size() - kept.count));
    recordWhole("frequency", frequency);
    recordWhole("min", kept.min * frequency);
    recordWhole("median", kept.median * frequency);
    recordWhole("gmean", kept.gmean * frequency);
    recordWhole("mean", kept.mean * frequency);
    recordWhole("stddev", kept.stddev * frequency);
    testing::Test::RecordProperty("gstddev", cv::format("%.6f", kept.gstddev));
    keepMedian(kept.median);
}

void markSkippedTestsInXml() {
    const std::string& output = testing::GTEST_FLAG(output);
    if (output != "xml" && output.rfind("xml:", 0) != 0) return;
    const std::string path = output == "xml" ? "test_detail.xml" : output.substr(sizeof("xml"));
    if (!std::filesystem::is_regular_file(path)) return;
    const std::string start = "<testcase";
    std::string xml = cvtest::readFile(path);
    for (size_t at = xml.find(start); at != std::string::npos; at = xml.find(start, at)) {
        at += start.size();
        const std::string_view test = std::string_view(xml).substr(at, xml.find(start, at) - at);
        if (test.find("<skipped") != std::string::npos ||
            test.find(R"("custom_status" value="skipped")") != std::string::npos)
            xml.insert(at, " custom_status=\"skipped\"");
    }
    cvtest::replaceFile(path, xml);
}

void submit(Measurement measurement) { submitted.push_back(std::move(measurement)); }

void ResultCollector::OnTestEnd(const testing::TestInfo& test) {
    const testing::TestResult& result = *test.result();
    if (!result.Passed()) {
        submitted.clear();
        for (const std::string& impl : options().impls) {
            Measurement& blank = submitted.emplace_back(blankMeasurement(impl));
            blank.status = result.Failed() ? Status::kFailed : Status::kSkipped;
            blank.message = firstMessageOf(result);
        }
    }
    for (Measurement& measurement : submitted) results().add(std::move(measurement));
    submitted.clear();
}

void describeInTable(const std::string& subject, const std::string& description) {
    results().describe(subject, description);
}

}  // namespace perf
