#include "analysis/statistics/judder.h"
#include "analysis/tuning/sweep.h"
#include "formats/reading.h"
#include "replaying.h"
#include "support/suite.h"

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

QList<QByteArrayList> rowsAfterHeader(const QString& path, char separator)
{
    QList<QByteArrayList> rows;
    for (const QByteArray& line : contentsOf(path).trimmed().replace('\r', "").split('\n').mid(1))
        rows.append(line.split(separator));
    return rows;
}

Capture readReference(const QString& name)
{
    return readCaptureFile(referencePath(name).toStdString()).front();
}

ReplayOptions optionsOfCase(const QByteArray& arguments)
{
    ReplayOptions options;
    const QByteArrayList words = arguments.split(' ');
    for (qsizetype i = 0; i + 1 < words.size(); i += 2) {
        const QByteArray& value = words[i + 1];
        if (words[i] == "--engine")
            options.engine = value.toStdString();
        else if (words[i] == "--time-scale")
            options.overrides.timeScale = value.toDouble();
        else if (words[i] == "--set")
            options.extras[value.split('=').front().toStdString()] = value.split('=').back().toStdString();
        else if (value.endsWith("hz"))
            options.overrides.fixedTime = periodOf(value.chopped(2).toDouble());
        else
            options.overrides.fixedTime = fromMs(value.chopped(2).toDouble());
    }
    return options;
}

QString stepText(const ReplayOptions& options, const std::vector<Duration>& deltas)
{
    QStringList counts;
    for (const std::int64_t steps : stepsOf(replayAll(captureOf(deltas), options)))
        counts.append(QString::number(steps));
    return counts.join(' ');
}

const ReplayOptions& steadyAt60()
{
    static const ReplayOptions options{.overrides = {.fixedTime = periodOf(60), .steady = true}};
    return options;
}

/// How often a pattern of `steps` steps in every `frames` frames is broken. One of the two is 1.
int breaksOf(const Capture& replayed, int steps, int frames)
{
    int breaks = 0;
    std::optional<int> lastStepped;
    int index = 0;
    for (const std::int64_t count : stepsOf(replayed)) {
        ++index;
        if (count == 0 && frames > 1)
            continue;
        breaks += count != steps || index - lastStepped.value_or(index - frames) != frames ? 1 : 0;
        lastStepped = index;
    }
    return breaks;
}

bool staysWithinAStep(const Capture& replayed)
{
    double steps = 0;
    bool stays = true;
    replayed.forEach(replayed.all(), [&](const Frame& frame) {
        steps += static_cast<double>(*frame.get(series::fixedSteps));
        stays = stays && std::abs(60 * toSeconds(frame.time) - steps) < 0.9999;
    });
    return stays;
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchTheReferenceCases()
    {
        if (referencePath("engines/cases.tsv").isEmpty())
            QSKIP("The reference files are not here");
        const auto cases = rowsAfterHeader(referencePath("engines/cases.tsv"), '\t');
        QVERIFY(cases.size() >= 96);
        for (const QByteArrayList& each : cases) {
            const Capture replayed =
                replayAll(readReference("engines/" + QString::fromUtf8(each[0])), optionsOfCase(each[1]));
            const auto rows = rowsAfterHeader(referencePath("engines/" + QString::fromUtf8(each[2])), ',');
            QCOMPARE(std::ssize(replayed), rows.size());
            for (const QByteArrayList& row : rows) {
                const Frame frame = replayed.frame(row[0].toULongLong() - 1);
                const bool matches = frame.get(series::fixedSteps) == row[1].toLongLong()
                    && (row[2].isEmpty()
                        || std::abs(frame.get(series::updateDelta).value().count() - row[2].toLongLong())
                            <= 2)
                    && (row[3].isEmpty()
                        || std::abs(frame.get(series::alpha).value() - row[3].toDouble()) <= 1e-5);
                QVERIFY2(matches, QByteArray(each[2] + ", frame " + row[0]).constData());
            }
        }
    }

    void eachHasItsOwnRuleForALongFrame_data()
    {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QString>("steps");
        QTest::newRow("a third of a second") << "stepscope" << "0 17 1";
        QTest::newRow("maximumDeltaTime") << "unity" << "0 17 1";
        QTest::newRow("eight steps") << "godot" << "1 8 2";
        QTest::newRow("250 ms") << "bevy" << "0 16 1";
        QTest::newRow("500 ms, with the old remainder") << "monogame" << "0 29 2";
        QTest::newRow("100 ms") << "steptimer" << "0 6 1";
        QTest::newRow("a panic keeps the backlog") << "mainloop" << "0 240 61";
        QTest::newRow("no cap") << "truncating" << "0 250 1";
    }
    void eachHasItsOwnRuleForALongFrame()
    {
        QFETCH(const QString, engine);
        QTEST(stepText({.engine = engine.toStdString()}, {10ms, 5s, 20ms}), "steps");
    }

    void unityGivesItsManualsTables()
    {
        std::vector<Duration> deltas(15, 18ms);
        deltas[3] = deltas[7] = deltas[8] = 17ms;
        deltas[6] = 1016ms;
        const std::array times{18, 36, 54, 71, 89, 107, 440, 457, 474, 492, 510, 528, 546, 564, 582};
        const Capture replayed = replayAll(captureOf(deltas), {.engine = "unity"});
        for (std::size_t i = 0; i < times.size(); ++i)
            VERIFY_NEAR(replayed.total(series::updateDelta, {0, i + 1}), times[i], 0.5);

        // The manual's frame 1 is time 0, so these begin at its frame 2.
        QCOMPARE(stepText({.engine = "unity"}, evenDeltas(128, 6)), "0 0 1 0 0 1");
        QCOMPARE(stepText({.engine = "unity", .overrides = {.fixedTime = 10ms}}, evenDeltas(38, 2)), "2 3");
    }

    void unityCountsWhatItsProfilerDid()
    {
        const QString name = "captures/files/unity-profile-analyzer.csv";
        if (referencePath(name).isEmpty())
            QSKIP("The reference files are not here");
        const Capture replayed = replayAll(readReference(name), {.engine = "unity"});
        VERIFY_NEAR(replayed.total(series::fixedSteps, replayed.all()), 293.5, 0.5);
    }

    void timeScaleMeansWhatEachEngineMeans()
    {
        const auto scaled = [](const char* engine, double scale, Duration delta) {
            return replayAll(captureOf({delta}), {.engine = engine, .overrides = {.timeScale = scale}})
                .frame(0);
        };
        QCOMPARE(*scaled("unity", 2, 1s).get(series::updateDelta), 333'333'300ns);
        QCOMPARE(*scaled("bevy", 2, 1s).get(series::updateDelta), 500ms);
        QCOMPARE(*scaled("godot", 0, 60ms).get(series::fixedSteps), 3);
        // Half of each lies just off a tie in a double, or as for 1/512 s, right on it.
        QCOMPARE(*scaled("bevy", 0.5, 16'666'667ns).get(series::updateDelta), 8'333'333ns);
        QCOMPARE(*scaled("bevy", 0.5, 16'666'669ns).get(series::updateDelta), 8'333'334ns);
        QCOMPARE(*scaled("bevy", 0.5, 1'953'125ns).get(series::updateDelta), 976'562ns);
    }

    void stepTimerSnapsAndRunsSlow()
    {
        const auto steps = stepsOf(replayAll(captureOf(evenDeltas(59.94, 6000)), {.engine = "steptimer"}));
        QCOMPARE(std::ranges::count(steps, 1), 6000);
        QCOMPARE(stepText({.engine = "steptimer"}, {Duration(100 * (166'666 - 2500))}), "0");
        QCOMPARE(stepText({.engine = "steptimer"}, {Duration(100 * (166'666 - 2499))}), "1");
    }

    void truncatingRunsNoStepAt60Fps()
    {
        const auto steps = stepsOf(replayAll(captureOf(evenDeltas(60, 600)), {.engine = "truncating"}));
        QCOMPARE(std::ranges::count(steps, 0), 600);
    }

    void godotSmoothsFromFrame180()
    {
        const Capture replayed = replayAll(captureOf(noisyDeltas(60, 300, 0.2)),
                                           {.engine = "godot", .extras = {{"jitter_fix", "0"}}});
        QVERIFY(replayed.frame(178).get(series::updateDelta) != 16'666us);
        for (std::size_t i = 179; i < replayed.size(); ++i)
            QCOMPARE(*replayed.frame(i).get(series::updateDelta), 16'666us);
    }

    void theSweepInterpolatesAsGodotsCodeDoes()
    {
        const Capture capture = captureOf(noisyDeltas(75, 600, 2));
        const auto judderWith = [&](const char* jitterFix) {
            const Capture replayed =
                replayAll(capture, {.engine = "godot", .extras = {{"jitter_fix", jitterFix}}});
            return measureJudder(replayed, replayed.all()).againstDelta;
        };
        const auto points = sweepFor(capture, capture.all(), {.engine = "godot"}, {}, {}, {});
        const auto point = std::ranges::find(points, periodOf(60), &SweepPoint::fixedTime);
        QVERIFY(point != points.end() && judderWith("0").interpolatedMs < judderWith("0.5").interpolatedMs);
        QCOMPARE(point->judder.againstDelta.interpolatedMs, judderWith("0").interpolatedMs);
        QCOMPARE(point->judder.againstDelta.uninterpolatedMs, judderWith("0.5").uninterpolatedMs);
    }

    void whatAnEngineLacksIsRefused()
    {
        const auto refusal = [](const ReplayOptions& options) {
            return errorOf([&] { std::ignore = replayAll(captureOf({1ms}), options); });
        };
        VERIFY_CONTAINS(refusal({.engine = "unreal"}), "the engines are stepscope, unity, godot");
        VERIFY_CONTAINS(refusal({.engine = "unity", .overrides = {.steady = true}}), "steady stepping");
        VERIFY_CONTAINS(refusal({.engine = "bevy", .overrides = {.maxSteps = 3}}), "max steps");
        VERIFY_CONTAINS(refusal({.engine = "godot", .overrides = {.maxDelta = 1s}}), "max delta");
        VERIFY_CONTAINS(refusal({.engine = "monogame", .overrides = {.timeScale = 2}}), "time scale");
        VERIFY_CONTAINS(refusal({.engine = "monogame", .overrides = {.fixedTime = 1s}}), "MaxElapsedTime");
        VERIFY_CONTAINS(refusal({.engine = "godot", .overrides = {.fixedTime = 17ms}}), "whole number");
        VERIFY_CONTAINS(refusal({.engine = "godot", .extras = {{"jitter", "0"}}}), "it has jitter_fix");
        VERIFY_CONTAINS(refusal({.engine = "godot", .extras = {{"jitter_fix", "x"}}}), "takes a number");
    }

    void pastedCodeSetsOnlyWhatIsGiven()
    {
        const auto code = [](const char* engine, const SettingOverrides& changes,
                             Interpolation interpolation = Interpolation::Unchanged) {
            return QString::fromStdString(engineNamed(engine).code({changes, interpolation}));
        };
        const SettingOverrides both{.targetFps = 120, .fixedTime = periodOf(60)};
        VERIFY_CONTAINS(code("unity", both), "Time.fixedDeltaTime = 1f / 60;");
        VERIFY_CONTAINS(code("unity", both), "QualitySettings.vSyncCount = fits ? interval : 0;");
        VERIFY_CONTAINS(code("unity", both), "Application.targetFrameRate = 120;");
        VERIFY_CONTAINS(code("unity", {}, Interpolation::TurnOn),
                        "\nGetComponent<Rigidbody>().interpolation =");
        VERIFY_CONTAINS(code("godot", both), "Engine.physics_ticks_per_second = 60 ");
        VERIFY_CONTAINS(code("godot", both), "Engine.max_fps = 120 ");
        QVERIFY(!code("godot", both).contains("jitter_fix"));
        const auto syncCode = [](const char* engine, SyncMode sync, double cap) {
            return QString::fromStdString(
                engineNamed(engine).code({.settings = {.targetFps = cap}, .sync = sync, .refreshRate = 120}));
        };
        VERIFY_CONTAINS(syncCode("unity", SyncMode::Vsync, 60), "vSyncCount = 2;");
        VERIFY_CONTAINS(syncCode("unity", SyncMode::Vrr, 116),
                        "vSyncCount = 0;\nApplication.targetFrameRate = 116;");
        VERIFY_CONTAINS(syncCode("godot", SyncMode::Mailbox, 0), "max_fps = 0 # no cap\nDisplayServer");
        VERIFY_CONTAINS(syncCode("bevy", SyncMode::Vsync, 0), "PresentMode::Fifo;");
        QCOMPARE(code("godot", {}, Interpolation::TurnOn),
                 "get_tree().physics_interpolation = true # or physics/common/physics_interpolation\n"
                 "Engine.physics_jitter_fix = 0.0 # it would spoil the interpolation\n");
        VERIFY_CONTAINS(code("bevy", both), "Time::<Fixed>::from_hz(60.0)");
        // Zero would uncap a game that has a cap of its own.
        for (const char* engine : {"unity", "godot", "bevy"})
            QCOMPARE(code(engine, {.targetFps = 0}), "");
    }

    void steadySteppingNeverMissesAndStaysSmooth()
    {
        std::vector traces{captureOf(noisyDeltas(60, 600, 0.5)), captureOf(evenDeltas(60, 600)),
                           captureOf(evenDeltas(59.94, 600))};
        if (!referencePath("engines/traces").isEmpty()) {
            for (const QString& name : QStringList{"jitter_60", "steady_60", "steady_59_94"})
                traces.push_back(readReference("engines/traces/" + name + ".csv"));
        }
        for (const Capture& trace : traces) {
            const Capture replayed = replayAll(trace, steadyAt60());
            QCOMPARE(breaksOf(replayed, 1, 1), 0);
            VERIFY_NEAR(*measureJudder(replayed, replayed.all()).againstDelta.interpolatedMs, 0, 1e-6);
        }
    }

    void steadySteppingLeavesOtherRatiosSmooth()
    {
        for (const double fps : {25.0, 40.0, 50.0, 75.0, 90.0, 144.0}) {
            const Capture replayed = replayAll(captureOf(evenDeltas(fps, 600)), steadyAt60());
            VERIFY_NEAR(*measureJudder(replayed, replayed.all()).againstDelta.interpolatedMs, 0, 1e-6);
        }
    }

    void steadySteppingLearnsANewRate()
    {
        std::vector<Duration> deltas = noisyDeltas(20, 100, 0.5);
        std::ranges::copy(noisyDeltas(60, 300, 2), std::back_inserter(deltas));
        const auto steps = stepsOf(replayAll(captureOf(deltas), steadyAt60()), {110, 400});
        QCOMPARE(std::ranges::count(steps, 1), 290);
    }

    void steadySteppingIsNoWorseThanGodot_data()
    {
        QTest::addColumn<int>("steps");
        QTest::addColumn<int>("frames");
        for (const auto& [steps, frames] : {std::pair{1, 1}, {2, 1}, {3, 1}, {1, 2}, {1, 3}, {1, 4}})
            QTest::addRow("%d in %d", steps, frames) << steps << frames;
    }
    void steadySteppingIsNoWorseThanGodot()
    {
        QFETCH(const int, steps);
        QFETCH(const int, frames);
        int compared = 0;
        unsigned seed = 0;
        for (const double drift : {0.0, 1e-4, -1e-4, 3e-4, -3e-4, 1e-3, -1e-3, 3e-3, -3e-3, 1e-2, -1e-2}) {
            for (const double noiseMs : {0.0, 0.05, 0.1, 0.25, 0.5, 1.0, 1.5, 2.0}) {
                const Capture trace =
                    captureOf(noisyDeltas(60.0 * frames / steps * (1 + drift), 400, noiseMs, ++seed));
                const Capture godot = replayAll(trace, {.engine = "godot"});
                if (!staysWithinAStep(godot))
                    continue;
                ++compared;
                QVERIFY2(breaksOf(replayAll(trace, steadyAt60()), steps, frames)
                             <= breaksOf(godot, steps, frames),
                         qPrintable(QStringLiteral("drift %1, noise %2 ms").arg(drift).arg(noiseMs)));
            }
        }
        QVERIFY(compared >= 5);
    }
};

STEPSCOPE_SUITE(EnginesTest)
#include "tst_engines.moc"
