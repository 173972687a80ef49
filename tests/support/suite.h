#pragma once

#include <QObject>
#include <QTest>

#include <chrono>
#include <memory>

namespace stepscope::test {

using Factory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* file, Factory factory) noexcept;

/// Runs the suite of the file named by the first argument, such as "tst_loop". The other arguments
/// are Qt Test's.
int runSuite(int argc, char** argv);

} // namespace stepscope::test

/// The suites of one folder share a program, which saves linking Qt once for each.
#define STEPSCOPE_SUITE(Class)                                                                               \
    [[maybe_unused]] static const bool registered##Class = stepscope::test::registerSuite(                   \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
template <>
inline char* QTest::toString(const std::chrono::nanoseconds& t)
{
    return QTest::toString(QByteArray(QByteArray::number(static_cast<qint64>(t.count())) + " ns"));
}
#endif
