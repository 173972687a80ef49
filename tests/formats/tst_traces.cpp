#include "capture_text.h"
#include "support/suite.h"

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

QByteArray zoneEvent(const char* name, int beginMs, int lengthMs, int thread = 1)
{
    return QByteArray::fromStdString(
        fmt::format(R"({{"ph":"X","name":"{}","pid":1,"tid":{},"ts":{},"dur":{}}})", name, thread,
                    beginMs * 1000, lengthMs * 1000));
}

/// Frames of 16, 17 and 18 ms, written as their zones end.
QByteArrayList loopEvents()
{
    return {zoneEvent("AI", 101, 5),    zoneEvent("Tick", 100, 15), zoneEvent("Tick", 116, 16),
            zoneEvent("Tick", 133, 17), zoneEvent("Tick", 151, 9),  zoneEvent("Run", 90, 80)};
}

} // namespace

/// The traces of other programs.
class Traces : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flawedJsonOpens_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("warning");
        const QByteArray events = loopEvents().join(",\n");
        // Enough to be read in several batches, with places that only look like the end of an event.
        const QByteArray filler =
            QByteArray(R"({"ph":"O","name":"{},{}","args":{"a":[{},{}]}},{"ph":"N"},)").repeated(4000);
        const auto row = [&](const char* name, const QByteArray& text, const char* warning = "") {
            QTest::newRow(name) << text << QString::fromUtf8(warning);
            QTest::addRow("%s, in a large file", name)
                << QByteArray(text).replace("[{\"ph\"", "[" + filler + "{\"ph\"").replace("\n", "\n" + filler)
                << QString::fromUtf8(warning);
        };
        row("an object",
            R"({"otherData":{"a":[1]},"traceEvents":[)" + events + R"(],"metadata":[{"x":1},{"x":2}]})");
        row("a comment first", "/* saved on Monday */\r[" + events + "]");
        row("an array", " [" + events + "]");
        row("no closing bracket", "[" + events + ",\n");
        row("a comma before the bracket", "[" + events + ",]");
        row("a torn tail", "[" + events + "," + zoneEvent("Torn", 0, 1).left(14), "cut off");
        row("a torn line", "[{\"ph\":\"X\",\"na\n" + events + "]", "left out: 1");
        row("a broken event", "[{\"ph\" 3},\n" + events + "]", "left out: 1");
        row("NaN",
            R"([{"ph":"C","name":"c","ts":0,"args":{"a":NaN,"b":-Infinity}},)"
            "\n" + events
                + "]");
        row("a bad byte and a lone backslash",
            "[{\"ph\":\"i\",\"name\":\"C:\\x\xff\",\"ts\":0},\n" + events + "]");
        QTest::newRow("gzip") << openGzip("[" + events + "]") << QString();
    }

    void flawedJsonOpens()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, warning);
        const Capture capture = readText(text, {.frameZone = "tick"}, 30'000);
        QCOMPARE(lengthsOf(capture), "16 17 18");
        QCOMPARE(zonesText(capture),
                 "Thread 1: Run -10+80 .Tick 0+15 .Tick 16+16 .Tick 33+17 .Tick 51+9 ..AI 1+5\n");
        QCOMPARE(capture.info.warnings.size(), warning.isEmpty() ? 0U : 1U);
        VERIFY_CONTAINS(QString::fromStdString(joined(capture.info.warnings, "")), warning);
    }

    void findsTheFrames_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("framesOrCause");
        const auto row = [](const char* name, const QByteArrayList& events, const char* framesOrCause) {
            QTest::newRow(name) << "[" + events.join(',') + "]" << QString::fromUtf8(framesOrCause);
        };
        const auto every = [](const char* name, int first, int period, int length, int count,
                              int thread = 1) {
            QByteArrayList events;
            for (int i = 0; i < count; ++i)
                events << zoneEvent(name, first + i * period, length, thread);
            return events;
        };
        row("the outermost zone that repeats", loopEvents(), "16 17 18");
        row("phases side by side", every("Draw", 5, 20, 4, 4) + every("Update", 0, 20, 4, 4), "20 20 20");
        row("a zone named as a frame", every("Frame", 0, 20, 4, 4) + every("Mix", 0, 5, 5, 16, 2),
            "20 20 20");
        row("a busy loop beside a callback", every("Tick", 0, 20, 19, 4) + every("Mix", 0, 5, 1, 16, 2),
            "20 20 20");
        row("two rates", every("Fixed", 0, 10, 1, 8) + every("Update", 3, 20, 4, 4),
            "it marks no frames, and more than one zone could begin them");
        row("nothing that repeats", {zoneEvent("Load", 0, 5)},
            "it marks no frames, and no zone repeats as a frame does; no zone in it comes as often as a "
            "frame does, so it holds "
            "no frames");
        row("no events", {R"({"name":"x"})"}, "this JSON holds no trace events");
        const auto drawn = [](int process, int ms) {
            return QByteArray::fromStdString(fmt::format(
                R"({{"ph":"I","cat":"devtools","name":"DrawFrame","pid":{},"ts":{}}})", process, ms * 1000));
        };
        row("DevTools",
            QByteArrayList{drawn(1, 0), drawn(2, 35), drawn(2, 1), drawn(1, 9), drawn(2, 18)}
                + every("RunTask", 0, 3, 1, 9),
            "17 17");
        QTest::newRow("Tracy") << QByteArray(
            "name,src_file,src_line,ns_since_start,exec_time_ns,thread\n"
            "Map<int, int>::find,a.cpp,7,2000000,1000000,4\nLoop,a.cpp,3,1000000,15000000,4\n"
            "Loop,a.cpp,3,17000000,15000000,4\nLoop,a.cpp,3,34000000,15000000,4\n")
                               << "16 17";
        QTest::newRow("Tracy's summary")
            << QByteArray("name,src_file,src_line,total_ns,counts\nLoop,a.cpp,3,45000000,3\n")
            << "this is Tracy's summary, not a capture; export it again with tracy-csvexport -u";
    }

    void findsTheFrames()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, framesOrCause);
        QString frames;
        const QString error = errorOf([&] { frames = lengthsOf(readText(text)); });
        QCOMPARE(frames.isEmpty() ? error : frames, framesOrCause);
    }

    void keepsCountersMarkersAndThreadNames()
    {
        const Capture capture = readText(
            R"([{"ph":"M","name":"thread_name","tid":7,"args":{"name":"Game"}},)"
            R"({"ph":"B","name":"Frame","tid":7,"ts":1000},{"ph":"B","name":"AI","tid":7,"ts":1000},{"ph":"E","tid":7,"ts":9000.5},)"
            R"({"ph":"E","tid":7,"ts":9000.5},{"ph":"C","name":"mem","ts":2000,"args":{"used":5,"free":1}},)"
            R"({"ph":"B","name":"Frame","tid":7,"ts":"11000"},{"ph":"i","name":"Level 2","ts":12000},{"ph":"E","tid":7,"ts":19000},)"
            R"({"ph":"b","name":"Load","id":1,"ts":13000},{"ph":"e","name":"Load","id":1,"ts":15000},)"
            R"({"ph":"C","name":"alpha","ts":12000,"args":{"value":3}},{"ph":"B","name":"Frame","tid":7,"ts":23000}])");
        QCOMPARE(lengthsOf(capture), "10 12");
        QCOMPARE(zonesText(capture), "Game: Frame 0+8.0005 Frame 10+8 Frame 22+0 .AI 0+8.0005\n");
        QVERIFY(markersOf(capture) == (std::vector<Marker>{{11ms, 0ms, "Level 2"}, {12ms, 2ms, "Load"}}));
        QCOMPARE(capture.total(capture.series.find("mem.used").value(), capture.all()), 10.0);
        QCOMPARE(capture.total(capture.series.find("source_alpha").value(), capture.all()), 3.0);
    }

    void tracysZonesKeepTheirPlacesInTheSource()
    {
        const Zones zones =
            readText(
                "name,src_file,src_line,ns_since_start,exec_time_ns,thread\nLoop,a.cpp,3,1000000,15000000,4\n"
                "Loop,a.cpp,3,17000000,15000000,4\nLoop,a.cpp,3,34000000,15000000,4\n")
                .zones;
        QVERIFY(zones.names().front() == (ZoneName{.text = "Loop", .file = "a.cpp", .line = 3}));
    }

    void threadIdsMayHaveAPoint()
    {
        const QByteArray events = "[" + (loopEvents() << zoneEvent("Job", 110, 20, 2)).join(',');
        const QByteArray pointed = QByteArray(events).replace(R"(,"ts")", R"(.0,"ts")");
        QCOMPARE(zonesText(readText(pointed)), zonesText(readText(events)));
        QCOMPARE(readText(pointed).zones.tracks().size(), 2U);
    }

    void limitsAreNamed()
    {
        QByteArrayList deep = loopEvents();
        QByteArrayList wide = loopEvents();
        for (int i = 0; i < 1025; ++i) {
            deep << zoneEvent("Recurse", 1000 + i, 4000 - 2 * i, 2);
            wide << zoneEvent("Job", 0, 1, i);
        }
        VERIFY_CONTAINS(errorOf([&] { readText("[" + deep.join(','), {.frameZone = "Tick"}); }),
                        "limit of 256");
        VERIFY_CONTAINS(errorOf([&] { readText("[" + wide.join(',')); }), "limit of 1,024 threads");
    }
};

STEPSCOPE_SUITE(Traces)

} // namespace stepscope::test

#include "tst_traces.moc"
