#include "results/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <thread>

#include "common/files.hpp"
#include "results/statistics.hpp"

namespace perf {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* kFormat = "xcore-ts-results";
constexpr int kVersion = 1;

// A test's parameter can print as any bytes.
std::string textOf(const Json& json) {
    return json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json machineOf(const Results& run) {
    Json machine = Json::object();
    for (const auto& [subject, description] : run.machine) machine[subject] = description;
    return machine;
}

Json summaryOf(const std::vector<double>& samples) {
    const Statistics all(samples);
    return {{"samples", all.count}, {"min", all.min}, {"q1", all.q1},     {"median", all.median},
            {"q3", all.q3},         {"max", all.max}, {"mean", all.mean}, {"stddev", all.stddev}};
}

Json jsonOf(const Measurement& measurement) {
    Json json{{"suite", measurement.suite},
              {"test", measurement.test},
              {"parameter", measurement.parameter},
              {"implementation", measurement.impl},
              {"status", nameOf(measurement.status)}};
    if (measurement.status != Status::kPassed) {
        json["message"] = measurement.message;
        return json;
    }
    const auto& [bytes, flops, items] = measurement.work;
    const auto& [isCold, idleSeconds, threads] = measurement.conditions;
    json["work"] = {{"bytes", bytes}, {"flops", flops}, {"items", items}};
    json["conditions"] = {{"cold", isCold}, {"idle_seconds", idleSeconds}, {"threads", threads}};
    json["wall"] = summaryOf(measurement.seconds());
    if (!measurement.deviceSeconds().empty())
        json["device"] = summaryOf(measurement.deviceSeconds());
    for (const Round& round : measurement.rounds) {
        json["rounds"].push_back({{"converged", round.isConverged},
                                  {"calls_in_sample", round.callsInSample},
                                  {"cpu_seconds", round.cpuSeconds},
                                  {"serial_probe_seconds", round.pace.serialSeconds},
                                  {"wide_probe_seconds", round.pace.wideSeconds},
                                  {"handoff_probe_seconds", round.team.handoffSeconds},
                                  {"team_crowding", round.team.crowding},
                                  {"seconds", round.seconds},
                                  {"device_seconds", round.deviceSeconds}});
    }
    return json;
}

const Json& listAt(const Json& json, const char* key) {
    if (!json.at(key).is_array()) throw std::runtime_error(std::string(key) + " is not a list");
    return json.at(key);
}

Round roundFrom(const Json& json) {
    Round round{json.at("seconds").get<std::vector<double>>(),
                json.at("device_seconds").get<std::vector<double>>(),
                json.at("cpu_seconds"),
                json.at("calls_in_sample"),
                json.at("converged"),
                {json.at("serial_probe_seconds"), json.at("wide_probe_seconds")},
                {json.at("handoff_probe_seconds"), json.at("team_crowding")}};
    if (round.seconds.empty()) throw std::runtime_error("a round has no samples");
    if (*std::min_element(round.seconds.begin(), round.seconds.end()) < 0)
        throw std::runtime_error("a sample is negative");
    return round;
}

Status statusFrom(const std::string& name) {
    for (const Status status : {Status::kPassed, Status::kSkipped, Status::kFailed}) {
        if (name == nameOf(status)) return status;
    }
    throw std::runtime_error("'" + name + "' is not a status");
}

Measurement measurementFrom(const Json& json) {
    Measurement measurement;
    json.at("suite").get_to(measurement.suite);
    json.at("test").get_to(measurement.test);
    json.at("parameter").get_to(measurement.parameter);
    json.at("implementation").get_to(measurement.impl);
    measurement.status = statusFrom(json.at("status"));
    if (measurement.status != Status::kPassed) {
        json.at("message").get_to(measurement.message);
        return measurement;
    }
    const Json &work = json.at("work"), &conditions = json.at("conditions");
    measurement.work = {work.at("bytes"), work.at("flops"), work.at("items")};
    measurement.conditions = {conditions.at("cold"), conditions.at("idle_seconds"),
                              conditions.at("threads")};
    for (const Json& round : listAt(json, "rounds")) measurement.rounds.push_back(roundFrom(round));
    if (measurement.rounds.empty()) throw std::runtime_error("it has no rounds");
    return measurement;
}

void checkFormat(const Json& json) {
    if (!json.contains("format") || json["format"] != kFormat)
        throw std::runtime_error("it is not what a perf program's --json writes");
    const Json& version = json.at("version");
    if (version != kVersion) {
        throw std::runtime_error("it has format version " + version.dump() +
                                 ", and this program knows " + std::to_string(kVersion));
    }
}

Json googleBenchmarkOf(const Results& run, const Measurement& measurement) {
    const std::string name = measurement.name(run.impls.size() > 1);
    const Statistics wall(measurement.seconds());
    size_t calls = 0;
    double cpuSeconds = 0;
    for (const Round& round : measurement.rounds) {
        calls += round.seconds.size() * round.callsInSample;
        cpuSeconds += round.cpuSeconds / static_cast<double>(measurement.rounds.size());
    }
    Json json{{"name", name},
              {"run_name", name},
              {"run_type", "iteration"},
              {"repetitions", 1},
              {"repetition_index", 0},
              {"threads", 1},  // that make the call
              {"iterations", calls},
              {"real_time", wall.median * 1e9},
              {"cpu_time", cpuSeconds * 1e9},
              {"time_unit", "ns"}};
    if (measurement.status == Status::kFailed) {
        json["error_occurred"] = true;
        json["error_message"] = measurement.message;
    }
    const auto addRate = [&](const char* key, double count) {
        if (count > 0 && wall.median > 0) json[key] = count / wall.median;
    };
    addRate("bytes_per_second", measurement.work.bytes);
    addRate("items_per_second", measurement.work.items);
    addRate("flops_per_second", measurement.work.flops);
    if (const Statistics device(measurement.deviceSeconds()); device.count > 0)
        json["device_time"] = device.median * 1e9;
    return json;
}

}  // namespace

std::string jsonOf(const Results& run) {
    Json measurements = Json::array();
    for (const Measurement& measurement : run.measurements)
        measurements.push_back(jsonOf(measurement));
    return textOf({{"format", kFormat},
                   {"version", kVersion},
                   {"module", run.module},
                   {"date", run.date},
                   {"arguments", run.arguments},
                   {"implementations", run.impls},
                   {"machine", machineOf(run)},
                   {"measurements", measurements}});
}

Results resultsFromJson(const std::string& text) {
    Results run;
    std::string place;
    try {
        const Json json = Json::parse(text);
        checkFormat(json);
        json.at("module").get_to(run.module);
        json.at("date").get_to(run.date);
        json.at("arguments").get_to(run.arguments);
        json.at("implementations").get_to(run.impls);
        if (run.impls.empty()) throw std::runtime_error("it names no implementation");
        for (const auto& item : json.at("machine").items()) run.describe(item.key(), item.value());
        for (const Json& measurement : listAt(json, "measurements")) {
            place = "in measurement " + std::to_string(run.measurements.size() + 1) + ", ";
            run.measurements.push_back(measurementFrom(measurement));
        }
    } catch (const Json::exception& error) {
        // Its messages start with an identifier in brackets.
        const std::string message = error.what();
        const bool isSyntax = dynamic_cast<const Json::parse_error*>(&error) != nullptr;
        throw std::runtime_error((isSyntax ? "it is not JSON in UTF-8: " : place) +
                                 message.substr(message.find("] ") + 2));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(place + error.what());
    }
    return run;
}

Results readResults(const std::string& path) {
    const std::string text = cvtest::readFile(path);
    try {
        return resultsFromJson(text);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot use " + path + ": " + error.what());
    }
}

std::string googleBenchmarkJsonOf(const Results& run) {
    Json context{{"date", run.date},
                 {"executable", run.arguments.empty() ? run.module : run.arguments.front()},
                 {"num_cpus", std::thread::hardware_concurrency()},
                 {"json_schema_version", 1}};
    context.update(machineOf(run));
    Json benchmarks = Json::array();
    // Dashboards would plot a skipped test's time of zero.
    for (const Measurement& measurement : run.measurements) {
        if (measurement.status != Status::kSkipped)
            benchmarks.push_back(googleBenchmarkOf(run, measurement));
    }
    return textOf({{"context", context}, {"benchmarks", benchmarks}});
}

}  // namespace perf
