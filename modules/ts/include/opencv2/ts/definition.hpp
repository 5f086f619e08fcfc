// How tests are defined. GoogleTest's macros are replaced, so that a test can skip by throwing and
// starts from the same state whichever ran before it.
#ifndef OPENCV_TS_DEFINITION_HPP
#define OPENCV_TS_DEFINITION_HPP

#include <gtest/gtest.h>

#include <functional>
#include <stdexcept>
#include <string>

namespace cvtest {

// Skips the test, or in a comparison just the current implementation.
class SkipTestException : public std::runtime_error {
public:
    explicit SkipTestException(const std::string& reason = "") : std::runtime_error(reason) {}
};

namespace definition {

enum Needs { kNothing, kOpenCl };

void skip(const std::string& reason);
void skipIfThrown(const std::function<void()>& step);

// As a first base class, it seeds cv::theRNG() before the fixture's constructor.
struct Seeded {
    Seeded();
};

// Seeds the generator again and applies the flags. It throws SkipTestException for a missing
// device.
void beginTest(Needs needs);
void endTest();

template <class Body, Needs Needed>
class Runner : Seeded, public Body {
public:
    ~Runner() override { endTest(); }

private:
    void SetUp() override {
        skipIfThrown([this] {
            beginTest(Needed);
            isSetUp_ = true;
            Body::SetUp();
        });
    }
    void TestBody() override {
        skipIfThrown([this] { this->definedBody(); });
    }
    void TearDown() override {
        if (isSetUp_) Body::TearDown();
    }

    bool isSetUp_ = false;
};

template <class Fixture, class Test>
bool addPlain(const char* suite, const char* name, const char* file, int line) {
    Fixture* (*const create)() = []() -> Fixture* { return new Test; };
    return testing::RegisterTest(suite, name, nullptr, nullptr, file, line, create) != nullptr;
}

// GoogleTest has no public call for this. These are the ones that its own TEST_P makes.
template <class Fixture, class Test>
bool addParameterized(const char* suite, const char* name, const char* file, int line) {
    const testing::internal::CodeLocation location(file, line);
    testing::UnitTest::GetInstance()
        ->parameterized_test_registry()
        .GetTestSuitePatternHolder<Fixture>(suite, location)
        ->AddTestPattern(suite, name, new testing::internal::TestMetaFactory<Test>(), location);
    return true;
}

}  // namespace definition
}  // namespace cvtest

// It declares the member function `body`, which `Runner` calls.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define CV_TS_DEFINE(add, needs, Suite, name, Fixture, body, Runner)                           \
    class Suite##_##name##_Test : public Fixture {                                             \
    protected:                                                                                 \
        body;                                                                                  \
        static const bool kIsRegistered;                                                       \
    };                                                                                         \
    const bool Suite##_##name##_Test::kIsRegistered =                                          \
        ::cvtest::definition::add<Fixture,                                                     \
                                  Runner<Suite##_##name##_Test, ::cvtest::definition::needs>>( \
            #Suite, #name, __FILE__, __LINE__);

#define CV_TS_TEST(add, needs, Suite, name, Fixture)                   \
    CV_TS_DEFINE(add, needs, Suite, name, Fixture, void definedBody(), \
                 ::cvtest::definition::Runner)                         \
    void Suite##_##name##_Test::definedBody()
// NOLINTEND(bugprone-macro-parentheses)

#undef TEST
#undef TEST_F
#undef TEST_P
#define TEST(Suite, name) CV_TS_TEST(addPlain, kNothing, Suite, name, ::testing::Test)
#define TEST_F(Fixture, name) CV_TS_TEST(addPlain, kNothing, Fixture, name, Fixture)
#define TEST_P(Fixture, name) CV_TS_TEST(addParameterized, kNothing, Fixture, name, Fixture)

// GoogleTest warns about this name, which OpenCV's tests all use.
#undef INSTANTIATE_TEST_CASE_P
#define INSTANTIATE_TEST_CASE_P INSTANTIATE_TEST_SUITE_P

#define PARAM_TEST_CASE(Name, ...) struct Name : ::testing::TestWithParam<std::tuple<__VA_ARGS__>>
#define GET_PARAM(index) std::get<index>(GetParam())

#endif
