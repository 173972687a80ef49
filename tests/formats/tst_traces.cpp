#include "base/strings.h"
#include "formats/description.h"
#include "formats/series_names.h"
#include "formats/trace_writer.h"
#include "loop/durations.h"
#include "read_text.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <random>

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

/// A line for each zone, in milliseconds, after a dot for each level.
std::string zonesText(const Capture& capture)
{
    std::string text;
    for (const ZoneTrack& thread : capture.zones.tracks()) {
        text += thread.name + ":";
        for (std::size_t depth = 0; depth < thread.lanes.size(); ++depth) {
            for (auto zone = thread.lanes[depth].first(); !zone.atEnd(); ++zone)
                text +=
                    fmt::format(" {}{} {}+{}", std::string(depth, '.'), capture.zones.name(zone->name()),
                                formatNumber(toMs(zone->begin()), 6), formatNumber(toMs(zone->length()), 6));
        }
        text += "\n";
    }
    return text;
}

std::vector<Marker> markersOf(const Capture& capture)
{
    std::vector<Marker> markers;
    capture.markers.forEach(allTime, [&](const Marker& marker) { markers.push_back(marker); });
    return markers;
}

QString lengthsOf(const Capture& capture)
{
    QStringList lengths;
    capture.forEachDelta(capture.all(), [&](Duration delta) { lengths << QString::number(toMs(delta)); });
    return lengths.join(' ');
}

/// The first part in which they differ, or nothing.
QString differenceBetween(const Capture& a, const Capture& b)
{
    if (a.size() != b.size() || a.series.size() != b.series.size())
        return "sizes";
    for (std::size_t i = 0; i < a.size(); ++i) {
        std::vector<ZoneTotal> totals;
        std::vector<ZoneTotal> others;
        const auto parts = [](const Capture& capture) {
            return [&capture](const ZoneTotal& t) {
                return std::tuple(capture.zones.name(t.name), t.calls, t.total, t.self);
            };
        };
        a.zones.keptTotals(a.time(i), totals);
        b.zones.keptTotals(b.time(i), others);
        if (a.frame(i) != b.frame(i) || !std::ranges::equal(totals, others, {}, parts(a), parts(b)))
            return QStringLiteral("frame %1").arg(i);
    }
    for (std::size_t id = 0; id < a.series.size(); ++id) {
        if (a.series[static_cast<SeriesId>(id)] != b.series[static_cast<SeriesId>(id)])
            return "series";
    }
    if (zonesText(a) != zonesText(b) || a.zones.mainThread != b.zones.mainThread)
        return "zones";
    if (markersOf(a) != markersOf(b) || a.notes != b.notes)
        return "markers";
    return descriptionJson({a.info}) == descriptionJson({b.info}) ? QString() : QStringLiteral("info");
}

/// Has some of all that a capture can hold. The frozen trace holds the capture of seed 1: do not change it.
Capture randomCapture(unsigned seed)
{
    std::mt19937_64 random(seed);
    const auto below = [&](std::int64_t most) {
        return static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(most));
    };
    const std::array<std::string, 6> texts{"AI", R"(a "b" \ c)", "<b>路径</b>", "=1+1", "Frame", "}, {"};
    const auto anyText = [&] { return texts[random() % texts.size()]; };

    Capture capture;
    capture.info = {.format = "hook",
                    .stream = anyText(),
                    .sampled = seed % 2 == 0,
                    .sampleKind = static_cast<SampleKind>(seed % 3),
                    .countsLostFrames = seed % 5 != 0,
                    .lostElsewhere = below(3),
                    .evicted = below(3),
                    .warnings = {anyText()},
                    .system = {{"gpu", anyText()}},
                    .runStarts = {1, 5}};
    const SeriesId counter =
        capture.series.add({anyText() + "s", "MB", SeriesRole::Sensor, Better::Higher, Explains::NextDelta});
    capture.zones.addTrack("Main");
    capture.zones.mainThread = capture.zones.addTrack(anyText());
    capture.info.lose(Loss::Dropped, below(3));
    Frame frame{.time = seed % 4 == 0 ? Duration(std::chrono::years(200)) : 0s};
    for (std::int64_t count = 10 + below(30); count > 0; --count) {
        const Duration start = frame.time;
        frame.number += 1 + below(2);
        frame.delta = Duration(below(5) == 0 ? 0 : below(40'000'000));
        frame.time += frame.delta;
        frame.events.bits = static_cast<std::uint32_t>(below(64));
        frame.tags.bits = static_cast<std::uint32_t>(below(32));
        frame.inputs = below(3) == 0 ? anyText() : "";
        frame.stateHash = below(2) == 0 ? std::optional(random()) : std::nullopt;
        frame.values.set(counter,
                         below(3) == 0 ? missingValue : static_cast<double>(below(1'000'000) - 500) / 7);
        frame.set(series::updateCost, Duration(below(9'000'000)));
        if (const bool changes = below(4) == 0; changes && below(2) == 0) {
            frame.settings = FrameSettings();
        } else if (changes) {
            const std::int64_t maxSteps = 1 + below(9); // compilers differ in the order of a call's arguments
            frame.settings = FrameSettings::of({.targetFps = 59.94, .maxSteps = maxSteps}, anyText());
        }
        capture.append(frame);

        if (frame.delta > 0s && below(4) == 0) {
            capture.zones.keepTotals(frame.time,
                                     std::array{ZoneTotal{capture.zones.addName(anyText()), 3, 2ms, 1ms}});
            continue;
        }
        const auto thread = static_cast<ZoneTrackId>(below(2));
        for (std::size_t depth = 0, deepest = random() % 4; depth < deepest; ++depth)
            capture.zones.append(
                thread, depth, Zone(capture.zones.addName(anyText()), start, frame.delta / (1 + depth / 2)));
        if (below(3) == 0)
            capture.markers.add({start, Duration(below(2) * 12345), anyText()});
        if (below(5) == 0)
            capture.notes.push_back({start, Duration(below(99)), anyText() + "\nmore"});
    }
    return capture;
}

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

/// Gzip that lacks its last eight bytes, which are a sum and a size.
QByteArray openGzip(const QByteArray& text)
{
    return QByteArray::fromHex("1f8b0800000000000003") + qCompress(text).mid(6).chopped(4);
}

} // namespace

class Traces : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QByteArray traceOf(const Capture& capture, const char* name = "t.json")
    {
        const QString path = m_folder.filePath(QString::fromUtf8(name));
        exportTrace(capture, capture.all(), path.toStdString());
        return contentsOf(path);
    }

private Q_SLOTS:
    void anyCaptureComesBackUnchanged()
    {
        for (unsigned seed = 1; seed <= 60; ++seed) {
            const Capture capture = randomCapture(seed);
            const QByteArray trace = traceOf(capture, seed % 2 == 0 ? "t.json" : "t.json.gz");
            QCOMPARE(QString::number(seed) + differenceBetween(readText(trace, {}, 1 + seed * 37), capture),
                     QString::number(seed));
        }
    }

    void aStoredTraceOpensWhole()
    {
        const QByteArray stored = contentsOf(dataPath("trace-1.json"));
        QCOMPARE(differenceBetween(readText(stored), randomCapture(1)), "");
        VERIFY_CONTAINS(
            errorOf([&] { readText(QByteArray(stored).replace("\"version\":1", "\"version\":2")); }),
            "format 2");
    }

    void kindsCategoriesAndLossesComeBack()
    {
        Capture capture = captureOf({10ms, 10ms});
        const ZoneName name{
            .text = "Draw: not by its prefix", .category = ZoneCategory::Wait, .file = "a.cpp", .line = 7};
        const ZoneTrackId track = capture.zones.addTrack("Queue", ZoneTrackKind::Gpu);
        capture.zones.append(track, 0, {capture.zones.describeName(name), 1ms, 2ms});
        capture.info.lose(Loss::LateValue, 4);
        const Capture reopened = readText(traceOf(capture));
        QVERIFY(reopened.zones.names().front() == name);
        QVERIFY(reopened.zones.track(track).kind == ZoneTrackKind::Gpu);
        QCOMPARE(reopened.info.lost(Loss::LateValue), 4);
    }

    void aTraceFromBeforeKindsAndCategoriesGetsThem()
    {
        const auto stored = [](const char* name) {
            return readText(contentsOf(dataPath(
                                QString::fromLatin1("../release/data/0ff1ca2/").append(QLatin1String(name)))))
                .zones;
        };
        const Zones stacks = stored("stacks.json");
        QVERIFY(stacks.tracks()[0].kind == ZoneTrackKind::Thread
                && stacks.tracks()[1].kind == ZoneTrackKind::Stacks);
        const Zones shaders = stored("shaders.json.gz");
        QVERIFY(shaders.about(shaders.findName("Shader: glLinkProgram").value()).category
                == ZoneCategory::Shader);
        QVERIFY(shaders.about(shaders.findName("Draw: glDrawArrays").value()).category == ZoneCategory::Draw);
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

    void aStoredTraceOpensAfterItsNumbersAreRewritten()
    {
        const QString stored = QString::fromUtf8(contentsOf(dataPath("trace-1.json")));
        const QRegularExpression whole("(?<=[:,[])(-?\\d+)(?=[],}])");
        const QRegularExpression any("(?<=[:,[])(-?[\\d.]+)(?=[],}])");
        for (QString rewritten :
             {QString(stored).replace(whole, "\\1.0"), QString(stored).replace(any, R"("\1")")}) {
            QVERIFY(rewritten != stored);
            QCOMPARE(differenceBetween(readText(rewritten.toUtf8()), randomCapture(1)), "");
            rewritten.replace(QRegularExpression(R"(version\W+\K1)"), "2");
            VERIFY_CONTAINS(errorOf([&] { readText(rewritten.toUtf8()); }), "format 2");
        }
    }

    /// Qt's parser is the second opinion, and the rules are those of the Trace Event Format's document.
    void whatIsWrittenFollowsTheFormat()
    {
        const QByteArray trace = traceOf(randomCapture(1));
        const QJsonArray events = QJsonDocument::fromJson(trace).object().value("traceEvents").toArray();
        QCOMPARE(events.size(), trace.count('\n') - 2);
        for (const QJsonValue event : events) {
            const QString phase = event["ph"].toString();
            QVERIFY(QStringList({"M", "X", "C", "i"}).contains(phase));
            QVERIFY(event["name"].isString() && event["pid"].isDouble() && event["tid"].isDouble()
                    && event["args"].isObject());
            QCOMPARE(event["ts"].isDouble(), phase != "M");
            QCOMPARE(event["dur"].toDouble(-1) >= 0, phase == "X");
            QCOMPARE(event["s"] == "g", phase == "i");
            for (const QJsonValue value : phase == "C" ? event["args"].toObject() : QJsonObject())
                QVERIFY(value.isDouble());
        }
    }

    void aKilledRecordingKeepsAllThatWasFlushed()
    {
        for (const char* name : {"live.json", "live.json.gz"}) {
            const QString path = m_folder.filePath(QString::fromUtf8(name));
            Capture live;
            const ZoneTrackId thread = live.zones.addTrack("Main");
            const Zone inner(live.zones.addName("Inner"), 1ms, 9ms);
            const Zone outer(live.zones.addName("Outer"), 1ms, 9ms);
            TraceWriter writer(path.toStdString());
            writer.describe(live);
            writer.addZone(thread, inner);
            writer.addZone(thread, outer);
            writer.addFrame({.number = 1, .time = 16ms, .delta = 16ms});
            writer.flush();
            const qsizetype flushed = contentsOf(path).size();
            writer.addFrame({.number = 2, .time = 33ms, .delta = 17ms});
            writer.flush();
            const QByteArray bytes = contentsOf(path);
            QCOMPARE(lengthsOf(readText(bytes)), "16 17");
            for (qsizetype cut = flushed; cut < bytes.size(); ++cut) {
                const Capture capture = readText(bytes.left(cut));
                QCOMPARE(capture.delta(0), 16ms);
                QCOMPARE(zonesText(capture), "Main: Outer 1+9 .Inner 1+9\n");
                VERIFY_CONTAINS(QString::fromStdString(capture.info.warnings.at(0)), "cut off");
            }
        }
    }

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

    void anyFormatOpensInGzip()
    {
        for (const char* name : {"presentmon-2.4.csv", "capframex.json", "afterburner.hml"}) {
            const QByteArray plain = contentsOf(dataPath(QString::fromUtf8(name)));
            QCOMPARE(csvOf(readText(openGzip(plain), {}, 1)), csvOf(readText(plain)));
        }
        VERIFY_CONTAINS(errorOf([] { readText(openGzip("16\n17\n") + "wrong sum"); }),
                        "gzip data is damaged");
    }

    void aGzipFileThatUnpacksPastALimitIsRefusedBeforeItIsRead()
    {
        // Joined gzip files are one, so a small one is repeated. The sum is the CRC-32 of its text.
        const QByteArray member =
            openGzip(QByteArray("9\n").repeated(1'000'000)) + QByteArray::fromHex("e82ac63b80841e00");
        const QString path = writeTo(m_folder.filePath("bomb.gz"), member.repeated(51));
        bool hasBegunReading = false;
        VERIFY_CONTAINS(errorOf([&] {
                            std::ignore = readCaptureFile(path.toStdString(), {}, {},
                                                          [&](double) { hasBegunReading = true; });
                        }),
                        "limit of 50 million frames");
        QVERIFY(!hasBegunReading);
    }
};

STEPSCOPE_SUITE(Traces)

} // namespace stepscope::test

#include "tst_traces.moc"
