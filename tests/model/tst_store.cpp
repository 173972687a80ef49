#include "base/strings.h"
#include "formats/read_text.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <random>

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

/// Stretches of another tool's frames and of our loop's, with values of every size, over several chunks.
std::vector<Frame> variedFrames()
{
    std::mt19937_64 random(1);
    const auto upTo = [&](std::uint64_t most) { return static_cast<std::int64_t>(random() % (most + 1)); };
    std::vector<Frame> frames;
    for (Frame last; frames.size() < 3 * FrameChunk::capacity + 100; last = frames.back()) {
        Frame frame{.number = last.number + (upTo(500) == 0 ? 3 : 1)};
        frame.delta = Duration(upTo(50) == 0 ? 0 : upTo(upTo(2000) == 0 ? 80'000'000'000'000 : 30'000'000));
        frame.time = last.time + frame.delta;
        if (upTo(3) == 0)
            frame.tags.add(FrameTag::Undisplayed);
        else
            frame.set(series::displayed, Duration(upTo(40'000'000)));
        if (frames.size() / 1500 % 2 == 1) {
            frame.set(series::fixedSteps, upTo(3));
            frame.set(series::alpha, static_cast<double>(upTo(1'000'000'000)) / 1e9);
            frame.set(series::remainder, Duration(upTo(40'000'000) - 20'000'000));
            frame.set(series::updateCost, Duration(upTo(9'000'000)));
            frame.set(series::wait, Duration(upTo(9'000'000)));
            frame.settings =
                FrameSettings::of({.targetFps = 59.94, .maxSteps = 1 + std::ssize(frames) / 700}, "timer");
            frame.inputs = upTo(100) == 0 ? "7@1x2 \"a\", b" : "";
            frame.stateHash = random();
        }
        frames.push_back(frame);
    }
    return frames;
}

Capture storeOf(const std::vector<Frame>& frames)
{
    Capture capture;
    for (const Frame& frame : frames)
        capture.append(frame);
    return capture;
}

bool holds(const Capture& capture, std::span<const Frame> frames)
{
    std::vector<Frame> stored;
    capture.forEach(capture.all(), [&](const Frame& frame) { stored.push_back(frame); });
    return std::ranges::equal(stored, frames);
}

} // namespace

class Store : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesBackEveryFrame()
    {
        const std::vector<Frame> frames = variedFrames();
        Capture capture = storeOf(frames);
        const Capture snapshot = capture;
        capture.keepNewest(5000);
        QVERIFY(holds(snapshot, frames));
        QVERIFY(holds(capture, std::span(frames).last(5000)));
        QCOMPARE(capture.info.evicted, std::ssize(frames) - 5000);
    }

    void aSeriesLeavesWithItsLastValue()
    {
        for (const std::size_t length : {std::size_t(10), FrameChunk::capacity + 10}) {
            std::vector<Frame> frames(length);
            frames[2].set(series::wait, 3ms);
            Capture capture = storeOf(frames);
            capture.keepNewest(length - 2);
            QVERIFY(capture.knows(series::wait));
            capture.keepNewest(length - 3);
            QVERIFY(!capture.knows(series::wait));
            QVERIFY(capture.seriesWithValues().empty());
        }
    }

    void queriesAgreeWithAScan()
    {
        const std::vector<Frame> all = variedFrames();
        Capture capture = storeOf(all);
        capture.keepNewest(all.size() - 777);
        const auto frames = std::span(all).subspan(777);
        for (std::size_t begin = 0; begin < frames.size(); begin += 613) {
            for (const std::size_t length : {1U, 17U, 300U, 9000U}) {
                const FrameRange range{begin, std::min(begin + length, frames.size())};
                const auto part = frames.subspan(begin, range.size());
                const auto worst = std::ranges::max_element(part, {}, &Frame::delta);
                if (worst->delta > 0ns) {
                    QCOMPARE(capture.extremes(range).delta.max, worst->delta.count());
                    QCOMPARE(capture.extremes(range).worst,
                             static_cast<std::size_t>(worst - part.begin()) + begin);
                }
                double steps = 0;
                std::int64_t undisplayed = 0;
                for (const Frame& frame : part) {
                    steps += static_cast<double>(frame.get(series::fixedSteps).value_or(0));
                    undisplayed += frame.get(series::displayed) ? 0 : 1;
                }
                QCOMPARE(capture.total(series::fixedSteps, range), steps);
                QCOMPARE(capture.count(FrameTag::Undisplayed, range), undisplayed);
                QCOMPARE(capture.lostFrames(range),
                         part.back().number - part.front().number + 1 - std::ssize(part));
            }
            const auto after = std::ranges::upper_bound(frames, frames[begin].time, {}, &Frame::time);
            QCOMPARE(capture.firstAfter(frames[begin].time),
                     static_cast<std::size_t>(after - frames.begin()));
        }
    }

    void listsChanges()
    {
        Capture capture;
        for (std::int64_t i = 0; i < 10; ++i) {
            Frame frame{.number = i + 1, .settings = {.timeScale = i < 8 ? 1.0 : 2.0}};
            if (i >= 2 && i < 5)
                frame.events.add(FrameEvent::Pause);
            capture.append(frame);
        }
        std::vector<std::size_t> changes;
        for (std::size_t i = capture.nextChange({0, 10}); i < 10; i = capture.nextChange({i + 1, 10}))
            changes.push_back(i);
        QCOMPARE(changes, (std::vector<std::size_t>{2, 5, 8}));
    }

    void everyValueSurvivesTheCsv()
    {
        const std::vector<Frame> frames = variedFrames();
        const Capture reopened = readText(csvOf(storeOf(frames)));
        QVERIFY(holds(reopened, frames));
        // These frames' display intervals are random, and nothing else is worth a word.
        QCOMPARE(reopened.info.warnings.size(), 1U);
        QVERIFY(reopened.info.warnings.front().starts_with("Its display intervals"));
    }

    /// The file is frozen: every later version must read it like this.
    void formatOneStaysReadable()
    {
        const QByteArray frozen = contentsOf(dataPath("format-1.csv"));
        const Capture capture = readText(frozen);
        Frame eighth{.number = 8,
                     .time = 133'333'341ns,
                     .delta = 16'666'657ns,
                     .settings = FrameSettings::of({}, "timer"),
                     .stateHash = 0x0a6efe48f5fe6f11};
        eighth.set(series::fixedSteps, 1);
        eighth.set(series::alpha, 0.66666705);
        for (const auto& [column, time] :
             {std::pair(series::updateDelta, 16'666'657ns), std::pair(series::remainder, 13'333'341ns),
              std::pair(series::dropped, 0ns), std::pair(series::adjusted, 0ns),
              std::pair(series::fixedCost, 1443ns), std::pair(series::updateCost, 30'000'504ns),
              std::pair(series::lateCost, 511ns), std::pair(series::renderCost, 60ns),
              std::pair(series::wait, 36'599ns)})
            eighth.set(column, time);
        QVERIFY(capture.frame(7) == eighth);
        QVERIFY(capture.frame(0).events.has(FrameEvent::Start));
        QCOMPARE(csvOf(capture), frozen);
    }

    void rowsOutOfOrderAreRenumbered()
    {
        const Capture capture = readText("frame,time_s,delta_ms,fixed_steps\n5,1,16,1\n1,0.017,17,x\n");
        QCOMPARE(capture.number(1), 6);
        QCOMPARE(capture.time(1), Duration(1017ms));
        const QString warnings = QString::fromStdString(joined(capture.info.warnings, " "));
        VERIFY_CONTAINS(warnings, "out of order");
        VERIFY_CONTAINS(warnings, "fixed_steps are unreadable");
    }

    void textIsNoFormula()
    {
        const QByteArray csv =
            csvOf(readText("delta_ms,fixed_steps,driver,inputs\n16,1,=1+1,\"@SUM(1,2)\"\n"));
        VERIFY_CONTAINS(QString::fromUtf8(csv), ",'=1+1,,\"'@SUM(1,2)\",");
        QCOMPARE(csvOf(readText(csv)), csv);
    }

    void aCancelledExportLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = writeTo(folder.filePath("frames.csv"), "old");
        const Capture capture = captureOf(evenDeltas(60, 20'000));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 exportCsv(capture, capture.all(), path.toStdString(), stop.get_token()));
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }
};

STEPSCOPE_SUITE(Store)

} // namespace stepscope::test

#include "tst_store.moc"
