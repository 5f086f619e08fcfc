// Files of records, and whole files.
#include <thread>

#include "common/files.hpp"
#include "common/record_file.hpp"
#include "helpers.hpp"

namespace cvtest {
namespace {

namespace fs = std::filesystem;
using perf::errorOf;
using perf::has;

class Files : public testing::Test {
protected:
    void TearDown() override { fs::remove_all(folder); }

    void store(const std::string& name, int value) const {
        RecordFile(path).store(name,
                               nodesOf([&](cv::FileStorage& storage) { storage << "x" << value; }));
    }
    double valueOf(const std::string& name) const {
        return RecordFile(path).find(name)["x"].real();
    }

    const fs::path folder = cv::tempfile(), path = folder / "records.xml";
};

TEST_F(Files, RecordsSavedOnWindowsAreReadExtendedAndReplaced) {
    const std::string start =
        "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n<opencv_storage>\r\n<first>\r\n  "
        "<x>1.5e+003</x></first>\r\n<!-- resumed -->\r\n";
    replaceFile(path, start + "</opencv_storage>\r\n");
    store("second", 2);
    store("third", 3);
    store("second", 22);
    EXPECT_EQ(readFile(path), start +
                                  "<second>\r\n  <x>22</x></second>\r\n<third>\r\n  "
                                  "<x>3</x></third>\r\n</opencv_storage>\r\n");
    EXPECT_EQ(valueOf("first"), 1500);
    EXPECT_EQ(valueOf("second"), 22);
}

TEST_F(Files, WritersAtOnceKeepEachOthersRecords) {
    std::vector<std::thread> writers(4);
    for (int writer = 0; writer < 4; ++writer) {
        writers[writer] = std::thread([this, writer] {
            for (int i = writer; i < 40; i += 4) store("r" + std::to_string(i), i);
        });
    }
    for (std::thread& writer : writers) writer.join();
    for (int i = 0; i < 40; ++i) EXPECT_EQ(valueOf("r" + std::to_string(i)), i);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(Files, AFailedWriteLosesNothing) {
    store("first", 1);
    const std::string before = readFile(path);
    EXPECT_THROW(RecordFile(path).store("second", "<x>"), std::runtime_error);
    EXPECT_EQ(readFile(path), before);
    EXPECT_TRUE(has(errorOf([&] { checkWritable(path / "below"); }),
                    "cannot write " + (path / "below").string()));
    EXPECT_TRUE(has(errorOf([&] { checkWritable(folder); }), "it is a folder"));
    checkWritable(path);
    EXPECT_EQ(readFile(path), before);
}

TEST_F(Files, DamageIsReportedWithTheFilesName) {
    for (const char* text :
         {"", "<?xml version=\"1.0\"?>\n<opencv_storage>\n<first><x>1</first>\n"}) {
        replaceFile(path, text);
        EXPECT_TRUE(has(errorOf([&] { store("second", 2); }), path.string()));
        EXPECT_EQ(readFile(path), text);
    }
}

#ifndef _WIN32
TEST_F(Files, ALinkStaysALink) {
    replaceFile(path, "old");
    fs::create_symlink(path, folder / "link");
    replaceFile(folder / "link", "new");
    EXPECT_EQ(readFile(path), "new");
}
#endif

}  // namespace
}  // namespace cvtest
