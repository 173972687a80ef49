#include "capture_text.h"
#include "formats/description.h"
#include "formats/series_names.h"
#include "formats/trace_writer.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <random>

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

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

} // namespace

/// What Stepscope writes as a trace comes back whole.
class OwnTraces : public QObject {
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
};

STEPSCOPE_SUITE(OwnTraces)

} // namespace stepscope::test

#include "tst_own_traces.moc"
