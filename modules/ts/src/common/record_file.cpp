#include "common/record_file.hpp"

#include <algorithm>
#include <cctype>
#include <climits>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "common/files.hpp"

namespace cvtest {
namespace {

constexpr std::string_view kRootStart = "<opencv_storage>\n", kRootEnd = "</opencv_storage>";

std::string documentOf(const std::string& nodes) {
    return "<?xml version=\"1.0\"?>\n" + std::string(kRootStart) + nodes + std::string(kRootEnd) +
           '\n';
}

std::string withLineEnds(const std::string& text, const std::string& lineEnd) {
    std::string converted;
    for (const char c : text) converted += c == '\n' ? lineEnd : std::string(1, c);
    return converted;
}

// FileStorage can neither drop a node nor copy one, and would lose the file's comments. Records
// start their lines, and their members are indented.
std::string withRecord(std::string text, const std::string& name, const std::string& record) {
    const std::string lineEnd = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    const std::string added = withLineEnds(record, lineEnd);
    const std::string endTag = "</" + name + ">";
    const size_t start = text.find("\n<" + name + ">");
    const size_t end = text.find(endTag, start);
    if (end != std::string::npos)
        return text.replace(start + 1, end + endTag.size() - start - 1, added);
    return text.insert(std::min(text.rfind(kRootEnd), text.size()), added + lineEnd);
}

std::string indented(const std::string& lines) {
    return withLineEnds('\n' + lines.substr(0, lines.find_last_not_of('\n') + 1), "\n  ");
}

// OpenCV 4.13 and 5 write a large whole double without its point, and OpenCV 4 reads that as an
// integer of 32 bits. FileStorage accepts a byte order mark only in memory.
cv::FileStorage storageOf(const std::string& text) {
    std::string pointed;
    for (size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of(" \t\r\n<>", start), text.size());
        const size_t digits = start + (text[start] == '-' ? 1 : 0);
        const bool isCut = CV_VERSION_MAJOR < 5 && end >= digits + 10 &&
                           text.find_first_not_of("0123456789", digits) == end &&
                           std::strtod(&text[digits], nullptr) > INT_MAX;
        pointed.append(text, start, end - start).append(isCut ? "." : "").append(text, end, 1);
    }
    return {pointed, cv::FileStorage::READ | cv::FileStorage::MEMORY};
}

}  // namespace

RecordFile::RecordFile(std::filesystem::path path) : path_(std::move(path)) { load(); }

std::string RecordFile::load() {
    std::string text = std::filesystem::exists(path_) ? readFile(path_) : documentOf("");
    if (text.empty()) throw std::runtime_error(path() + " is empty; restore or delete it");
    parse(text);
    return text;
}

void RecordFile::parse(const std::string& text) {
    try {
        storage_ = storageOf(text);
    } catch (const cv::Exception& error) {
        // A parser's message, with the line, arrives in either field.
        throw std::runtime_error(
            path() + " is damaged, or is not UTF-8 XML with LF or CRLF line ends: " + error.err +
            ", " + error.func);
    }
}

cv::FileNode RecordFile::find(const std::string& name) const {
    return storage_.root().isMap() ? storage_[name] : cv::FileNode();
}

void RecordFile::store(const std::string& name, const std::string& contents) {
    const FolderLock lock(path_);
    const std::string before = load();
    if (!find(name).empty() && before.find("\n<" + name + ">") == std::string::npos) {
        throw std::runtime_error("cannot replace " + name + " in " + path() +
                                 ", since it does not start its line; delete it first");
    }
    const std::string after =
        withRecord(before, name, "<" + name + ">" + indented(contents) + "</" + name + ">");
    parse(after);
    replaceFile(path_, after);
}

std::string nodesOf(const std::function<void(cv::FileStorage&)>& write) {
    cv::FileStorage storage(".xml", cv::FileStorage::WRITE | cv::FileStorage::MEMORY);
    write(storage);
    const std::string text = storage.releaseAndGetString();
    const size_t start = text.find(kRootStart) + kRootStart.size();
    return text.substr(start, text.rfind(kRootEnd) - start);
}

cv::FileStorage parseNodes(const std::string& nodes) { return storageOf(documentOf(nodes)); }

std::string nodeName(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](unsigned char c) { return !std::isalnum(c) && c != '_'; },
        '-');
    const bool startsWell = !text.empty() && text[0] != '-' && !std::isdigit(text[0]);
    return startsWell ? text : "_" + text;
}

}  // namespace cvtest
