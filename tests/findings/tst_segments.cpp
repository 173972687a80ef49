#include "analysis/wording/advice_text.h"
#include "analysis/wording/finding_text.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QJsonArray>

#include <random>

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;
using Deltas = std::vector<Duration>;

Deltas operator+(Deltas first, const Deltas& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Deltas cappedAt(double fps, double seconds)
{
    return evenDeltas(fps, static_cast<std::size_t>(fps * seconds));
}

/// Its level wanders, as work's does.
Deltas uncappedAt(double fps, double seconds)
{
    Deltas deltas = cappedAt(fps, seconds);
    for (double frame = 0; Duration & delta : deltas) {
        ++frame;
        delta = partOf(delta, 1 + 0.05 * std::sin(2 * frame / fps) + 0.03 * std::sin(frame * frame));
    }
    return deltas;
}

const Deltas load{300ms, 90ms, 1200ms, 20ms, 450ms, 160ms, 900ms, 70ms, 600ms};

Capture loggedBy(const std::string& format, const Deltas& deltas)
{
    Capture capture = captureOf(deltas);
    capture.info.format = format;
    return capture;
}

Advice adviceOn(const Capture& capture)
{
    return advise(capture, capture.all());
}

QString segmentsOf(const Capture& capture)
{
    QStringList labels;
    for (const Segment& segment : adviceOn(capture).segments)
        labels << QString::fromStdString(segmentLabel(segment));
    return labels.join(", ");
}

/// `change(Frame&)` sets each frame's series.
template <typename Change>
Capture withSeries(const Deltas& deltas, Change change)
{
    Capture capture;
    for (Frame frame; const Duration delta : deltas) {
        ++frame.number;
        frame.time += frame.delta = delta;
        change(frame);
        capture.append(frame);
    }
    return capture;
}

} // namespace

class Segments : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunOfLongErraticFramesIsLoading()
    {
        const Capture capture = captureOf(cappedAt(60, 10) + load + cappedAt(60, 10));
        QCOMPARE(segmentsOf(capture), "Cap at 60, Loading, Cap at 60");
        QCOMPARE(summaryOf(adviceOn(capture)),
                 "Its play averages 60 FPS, held there by a cap or vsync. It is smooth, with no hitches.");
        QCOMPARE(segmentsOf(captureOf(Deltas{400ms, 150ms, 700ms} + cappedAt(60, 10))), "Loading, Cap at 60");
    }

    void aBlankScreenThatRacesIsNoPlay()
    {
        const Advice advice =
            adviceOn(loggedBy("presentmon", cappedAt(60, 10) + cappedAt(1500, 3) + cappedAt(60, 10)));
        VERIFY_NEAR(advice.verdict.averageFps, 60, 0.01);
        QCOMPARE(advice.findings.at(0).kind, FindingKind::Loading);
        QCOMPARE(playOf(adviceOn(loggedBy("presentmon", uncappedAt(200, 10) + uncappedAt(700, 5))).segments)
                     .back()
                     .size(),
                 5500U);
    }

    void aSlowerRecordingInOneFileIsNoSlowdown()
    {
        Capture capture = captureOf(uncappedAt(50, 20) + uncappedAt(140, 30));
        QVERIFY(adviceOn(capture).hasFault());
        capture.info.runStarts = {1, 1001};
        QVERIFY(!adviceOn(capture).hasFault());
    }

    void aFreezeInPlayIsNeverLoading()
    {
        for (const Deltas& stop :
             {Deltas{8s}, Deltas{5s, 200ms, 90ms, 300ms, 60ms, 120ms, 80ms}, Deltas{2s, 1s, 3s}}) {
            const Advice advice = adviceOn(captureOf(cappedAt(60, 10) + stop + cappedAt(60, 10)));
            QCOMPARE(playOf(advice.segments).size(), 1U);
            QCOMPARE(advice.verdict.smoothness, Smoothness::Rough);
            VERIFY_CONTAINS(QString::fromStdString(summaryOf(advice)), "a load or a freeze");
        }
    }

    void aHeavySceneIsNeverLoading()
    {
        const Advice advice =
            adviceOn(captureOf(uncappedAt(70, 20) + uncappedAt(4, 20) + uncappedAt(70, 20)));
        QCOMPARE(advice.segments.size(), 1U);
        QCOMPARE(advice.findings.at(0).kind, FindingKind::SlowStretch);
    }

    void aMenuThatSleepsIsIdle()
    {
        const Deltas menu{150ms, 380ms, 120ms, 260ms, 310ms, 105ms, 200ms, 340ms, 170ms, 290ms};
        QCOMPARE(segmentsOf(withSeries(cappedAt(60, 5) + menu + cappedAt(60, 5),
                                       [](Frame& frame) {
                                           frame.set(series::running, 2ms);
                                           frame.set(series::blocked, frame.delta - 2ms);
                                       })),
                 "Cap at 60, Idle, Cap at 60");
        QCOMPARE(segmentsOf(captureOf(cappedAt(60, 5) + cappedAt(1, 8) + cappedAt(60, 5))),
                 "Cap at 60, Idle, Cap at 60");
    }

    void takingTurnsWithTheGpuIsNoCap()
    {
        const auto withGpu = [](Duration gpu) {
            return withSeries(cappedAt(170, 5), [=](Frame& frame) {
                frame.set(series::running, frame.delta - 2ms);
                frame.set(series::present, 2ms);
                frame.set(series::gpuBusy, gpu);
            });
        };
        QCOMPARE(segmentsOf(withGpu(1900us)), "Play");
        QCOMPARE(segmentsOf(withGpu(1ms)), "Cap at 170");
        QCOMPARE(segmentsOf(withGpu(3ms)), "Cap at 170");
    }

    void aFewFramesGpuTimeIsNotTheUsualFrames()
    {
        const auto usualGpuTime = [](std::int64_t timedFrames) {
            Capture capture = withSeries(uncappedAt(100, 10), [=](Frame& frame) {
                frame.set(series::gpuBusy,
                          frame.number <= timedFrames ? std::optional<Duration>(6ms) : std::nullopt);
            });
            capture.info.system.emplace_back("measured_by", "hook");
            return adviceOn(capture).usualFrame.gpuTime;
        };
        QCOMPARE(usualGpuTime(900), Duration(6ms));
        QVERIFY(!usualGpuTime(200));
    }

    void anotherToolsFirstSecondsAreAStartIfNothingLikeThemFollows()
    {
        const Deltas start = Deltas{70ms} + cappedAt(60, 2) + Deltas{90ms};
        QCOMPARE(segmentsOf(loggedBy("presentmon", start + cappedAt(60, 25))), "Start, Cap at 60");
        QCOMPARE(
            segmentsOf(loggedBy("presentmon", start + cappedAt(60, 12) + Deltas{80ms} + cappedAt(60, 12))),
            "Cap at 60");
        QCOMPARE(segmentsOf(loggedBy("stepscope", start + cappedAt(60, 25))), "Cap at 60");
    }

    void aSlowerFlatStretchIsACapOnlyIfTheGpusLoadFalls()
    {
        const Deltas deltas = uncappedAt(125, 15) + cappedAt(30, 8) + uncappedAt(125, 15);
        const auto withLoad = [&](double whenSlow) {
            return withSeries(deltas, [=](Frame& frame) {
                frame.set(series::gpuLoad, frame.delta > 20ms ? whenSlow : 80);
            });
        };
        QCOMPARE(segmentsOf(withLoad(20)), "Play, Cap at 30, Play");
        QVERIFY(!hasKind(adviceOn(withLoad(20)).findings, FindingKind::SlowStretch));
        QCOMPARE(adviceOn(withLoad(80)).findings.at(0).kind, FindingKind::SlowStretch);
        QCOMPARE(
            adviceOn(captureOf(cappedAt(60, 15) + cappedAt(30, 8) + cappedAt(60, 15))).findings.at(0).kind,
            FindingKind::VsyncHalving);
    }

    void aCapIsThePlaysOnlyIfItHoldsThePlay()
    {
        QCOMPARE(adviceOn(captureOf(cappedAt(120, 20) + uncappedAt(300, 5))).verdict.limit.capFps,
                 std::nullopt);
        QCOMPARE(adviceOn(captureOf(cappedAt(144, 10) + cappedAt(40, 10))).verdict.limit.capFps,
                 std::nullopt);
    }

    void aPeriodIsFoundInFramesAndInMinutes()
    {
        Deltas counted = uncappedAt(140, 15) + uncappedAt(50, 15) + uncappedAt(90, 15);
        for (std::size_t i = 50; i < counted.size(); i += 100)
            counted[i] += 30ms;
        const Advice byFrames = adviceOn(captureOf(counted));
        QCOMPARE(cardsOf(byFrames).at(0).text.title.substr(0, 7), "A hitch");
        QCOMPARE(byFrames.findings.at(0)[Figure::PeriodFrames], 100.0);

        for (const std::size_t frames : {13U, 20U, 30U, 60U, 78U * 60}) {
            Deltas deltas = cappedAt(60, frames > 60 ? 500 : 20);
            for (std::size_t i = frames / 2; i < deltas.size(); i += frames)
                deltas[i] += 45ms;
            std::mt19937 random(1);
            for (int stray = 0; stray < (frames > 60 ? 60 : 0); ++stray)
                deltas[random() % deltas.size()] += 12ms;
            const Finding first = adviceOn(captureOf(deltas)).findings.at(0);
            QCOMPARE(first.kind, FindingKind::PeriodicHitch);
            VERIFY_NEAR(first[Figure::PeriodS], static_cast<double>(frames) / 60 + 0.045,
                        0.002 * static_cast<double>(frames));
        }
    }

    void aTimerIsFoundThoughMostOfItsTicksAreQuick()
    {
        std::mt19937 random(1);
        Deltas deltas;
        for (Duration time{}, tick = 300ms; time < 30s; time += deltas.back()) {
            const bool isDue = time >= tick;
            tick += isDue ? 300ms : 0ms;
            deltas.emplace_back(isDue && random() % 4 == 0 ? 40ms : 16667us);
        }
        const Advice advice = adviceOn(captureOf(deltas));
        QCOMPARE(QString::fromStdString(cardsOf(advice).at(0).text.title),
                 "Hitches of up to 40 ms, on a timer of 300 ms");
    }

    void oneStrayFrameDoesNotStretchAWarmUp()
    {
        Deltas deltas = cappedAt(30, 7000);
        for (const std::size_t index : {10U, 45U, 70U, 160U, 210U, 380U, 30U * 3736})
            deltas[index] = 120ms;
        const Finding first = adviceOn(captureOf(deltas)).findings.at(0);
        QCOMPARE(first.kind, FindingKind::WarmUp);
        VERIFY_NEAR(first[Figure::ToS], 13.2, 0.1);
    }

    void aHotSensorAndASoftwareRendererAreMentioned()
    {
        Capture capture =
            withSeries(cappedAt(60, 10), [](Frame& frame) { frame.set(series::cpuTemperature, 99); });
        capture.info.system.push_back({"gpu", "llvmpipe (LLVM 15.0.6, 256 bits)"});
        const std::vector<Card> cards = cardsOf(adviceOn(capture));
        QCOMPARE(cards.at(0).text.title, "CPU temperature reaches 99 °C");
        QCOMPARE(cards.at(1).text.title, "The renderer is a software one");
    }

    void onlyPlayLeavesTheRestOutOfTheFigures()
    {
        QByteArray table = "frame_time_ms\n";
        for (const Duration delta : cappedAt(50, 10) + load + cappedAt(50, 10))
            table += QByteArray::number(toMs(delta)) + '\n';
        QCOMPARE(runStepscope({"stats", "-", "--json"}, table).json()["frames"].toInt(), 1009);
        const QJsonObject play = runStepscope({"stats", "-", "--json", "--only", "play"}, table).json();
        QCOMPARE(play["frames"].toInt(), 1000);
        QCOMPARE(play["avg_fps"].toDouble(), 50.0);
        QCOMPARE(play["max_ms"].toDouble(), 20.0);
        VERIFY_CONTAINS(QString::fromUtf8(runStepscope({"stats", "-", "--only", "idle"}, table).errors),
                        "must be play");

        Capture own = captureOf(cappedAt(50, 10) + load + cappedAt(50, 10));
        FrameRange range = own.all();
        keepOnlyPlay(own, range);
        QCOMPARE(own.lostFrames(range), 0);
    }
};

STEPSCOPE_SUITE(Segments)

} // namespace stepscope::test

#include "tst_segments.moc"
