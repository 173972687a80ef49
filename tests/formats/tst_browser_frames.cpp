#include "figures.h"
#include "support/suite.h"

namespace stepscope::test {

using namespace std::chrono_literals;

/// Chromium's traces of a page at 50 Hz that stops updating for 200 ms.
class BrowserFramesTest : public QObject {
    Q_OBJECT

    /// What `steps` names, in the 20 ms of one refresh.
    static QByteArray eventsOf(int tick, const QString& steps)
    {
        QByteArray events;
        const auto add = [&](const char* step, const char* name, int thread, int microseconds) {
            if (steps.contains(QString::fromUtf8(step)))
                events += QByteArray::fromStdString(fmt::format(
                    R"({{"ph":"I","cat":"devtools","name":"{}","pid":1,"tid":{},"ts":{},"args":{{"layerTreeId":1,"frameSeqId":{}}}}},)",
                    name, thread, tick * 20'000 + microseconds, tick));
        };
        add("drop", "DroppedFrame", 2, 0);
        add("begin", "BeginFrame", 2, 0);
        add("commit", "Commit", 1, 1000);
        add("draw", "DrawFrame", 2, 2000 + tick % 3 * 500);
        return events;
    }

    static QByteArray task(int fromMs, int lengthMs)
    {
        return QByteArray::fromStdString(
            fmt::format(R"({{"ph":"X","name":"RunTask","pid":1,"tid":1,"ts":{},"dur":{}}},)", fromMs * 1000,
                        lengthMs * 1000));
    }

private Q_SLOTS:
    void framesFollowThePage_data()
    {
        QTest::addColumn<QString>("during");
        QTest::addColumn<int>("hitches");
        QTest::addColumn<int>("idle");
        QTest::newRow("a freeze") << "begin drop task" << 1 << 0;
        QTest::newRow("a freeze under a spinner") << "begin drop draw task" << 1 << 0;
        QTest::newRow("a freeze in a timer") << "task" << 1 << 0;
        QTest::newRow("a freeze in a timer, under a spinner") << "begin draw task" << 1 << 0;
        QTest::newRow("a late GPU") << "begin drop" << 1 << 0;
        QTest::newRow("nothing changes") << "begin commit" << 0 << 1;
        QTest::newRow("no frame is wanted") << "" << 0 << 1;
        QTest::newRow("only a spinner") << "begin draw" << 0 << 0;
    }

    void framesFollowThePage()
    {
        QFETCH(const QString, during);
        QFETCH(const int, hitches);
        QFETCH(const int, idle);
        QByteArray trace = "[";
        for (int tick = 0; tick < 70; ++tick)
            trace += eventsOf(tick, tick > 30 && tick < 40 ? during : "begin commit draw");
        const Capture capture = readText(trace + (during.contains("task") ? task(610, 188) : ""));
        QCOMPARE(figureOf(capture, "hitches"), hitches);
        QCOMPARE(capture.count(FrameTag::Idle, capture.all()), idle);
        QCOMPARE(figureOf(capture, "max_ms"), hitches > 0 ? 200 : 20);
        QCOMPARE(capture.endTime(), 1380ms);
    }

    void aRestAndAFreezeInOneGapAreToldApart()
    {
        QByteArray trace = "[";
        for (int tick = 0; tick < 120; ++tick)
            trace += eventsOf(tick, tick > 30 && tick < 90 ? QString() : "begin commit draw");
        const Capture capture =
            readText(trace + task(700, 100) + task(1700, 99)); // the first holds nothing up
        QCOMPARE(figureOf(capture, "max_ms"), 100);
        QCOMPARE(capture.count(FrameTag::Idle, capture.all()), 1);
    }

    void thePageComesBeforeTheBrowsersOwnWindow()
    {
        QByteArray trace = R"([{"ph":"M","pid":9,"name":"process_name","args":{"name":"Browser"}},)";
        for (int tick = 0; tick < 50; ++tick)
            trace += eventsOf(tick, "begin draw").replace(R"("pid":1)", R"("pid":9)");
        VERIFY_CONTAINS(allWarningsOf(readText(trace)), "the browser's own window");
        for (int tick = 0; tick < 10; ++tick)
            trace += eventsOf(tick, "begin commit draw");
        QCOMPARE(readText(trace).size(), 9U);
    }
};

STEPSCOPE_SUITE(BrowserFramesTest)

} // namespace stepscope::test

#include "tst_browser_frames.moc"
