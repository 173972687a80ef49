#include "display/display_model.h"
#include "finding_of.h"
#include "loop/durations.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

#include <random>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

/// A game on the display model, as PresentMon 1 would have logged it: nothing in it says that it is modelled.
struct LoggedGame {
    DisplaySetup display;
    double cap = 0;
    Duration cpu = 2ms;
    Duration gpu = 2ms;
    /// Each frame's work is up to this share more or less.
    double noise = 0.1;
    /// Every so many frames, one has this much more work.
    int hitchEvery = 0;
    Duration hitch{};
    int seconds = 40;

    [[nodiscard]] QByteArray csv() const
    {
        QByteArray text =
            "Application,ProcessID,SwapChainAddress,SyncInterval,PresentMode,Dropped,MsBetweenPresents,"
            "MsBetweenDisplayChange,MsInPresentAPI,MsUntilRenderComplete,MsUntilDisplayed\n";
        std::mt19937 random(5);
        const auto varied = [&](Duration time) {
            return partOf(time, 1 + noise * (static_cast<double>(random() % 2001) / 1000 - 1));
        };
        const auto cell = [](Duration time) { return ',' + QByteArray::number(toMs(time), 'f', 4); };
        const bool asksForVsync = display.sync == SyncMode::Vsync || display.sync == SyncMode::Vrr;
        DisplayModel model(display, {});
        TimePoint now;
        TimePoint lastPresent;
        Duration inPresent{};
        for (std::int64_t frame = 1; now < TimePoint(std::chrono::seconds(seconds)); ++frame) {
            const TimePoint began = std::max(now, TimePoint(cap > 0 ? frame * periodOf(cap) : 0ms));
            const TimePoint present =
                began + varied(cpu) + (hitchEvery > 0 && frame % hitchEvery == 0 ? hitch : 0ms);
            if (const auto done = model.submit({frame, began, present, varied(gpu)}))
                text += "game.exe,1,0x1," + QByteArray::number(asksForVsync ? 1 : 0)
                    + ",Hardware: Independent Flip," + QByteArray::number(done->isShown ? 0 : 1)
                    + cell(done->submitted - std::exchange(lastPresent, done->submitted))
                    + cell(done->sinceShown.value_or(0ms)) + cell(inPresent)
                    + cell(done->finished - done->submitted)
                    + cell(done->isShown ? done->left - done->submitted : 0ms) + '\n';
            now = std::max(present, model.placeFreeAt());
            inPresent = now - present;
        }
        return text;
    }
};

QJsonValue rowOf(const QJsonObject& advice, const QString& sync, double cap, bool lowLatency)
{
    const QJsonArray rows = advice["display_sweep"].toArray();
    for (const QJsonValue row : rows) {
        if (row["sync"] == sync && row["fps_cap"].toDouble() == cap && row["low_latency"] == lowLatency)
            return row;
    }
    return {};
}

} // namespace

class LatencyFindings : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QJsonObject adviceOn(const QByteArray& csv, const QStringList& options = {})
    {
        return runStepscope(QStringList{"advise", writeTo(m_folder.filePath("game.csv"), csv), "--json"}
                            + options)
            .json();
    }

private Q_SLOTS:
    void aRateNearTheRefreshIsAMismatchWithItsBeat()
    {
        struct Case {
            SyncMode sync;
            double hertz;
            double cap;
            double matched;
        };
        for (const auto& [sync, hertz, cap, matched] : {Case{SyncMode::Mailbox, 60, 60.2, 60},
                                                        {SyncMode::Mailbox, 59.94, 61, 59.94},
                                                        {SyncMode::Vsync, 144, 141, 144},
                                                        {SyncMode::Vsync, 60, 58, 60},
                                                        {SyncMode::Mailbox, 120, 59.5, 60}}) {
            const QJsonObject advice = adviceOn(LoggedGame{.display = {sync, hertz, 3}, .cap = cap}.csv());
            QCOMPARE(advice["profile"]["refresh_hz"].toDouble(), hertz);
            VERIFY_NEAR(findingOf(advice, "rate_mismatch")["period_s"].toDouble()
                            * std::abs(cap * hertz / matched - hertz),
                        1, 0.1);
            QCOMPARE(advice["findings"].toArray().size(), 1);
            QCOMPARE(advice["recommendation"]["target_fps"].toDouble(), matched);
            QCOMPARE(advice["recommendation"]["sync"].toString(), "vsync");
        }
    }

    void aCapThatHidesTheWorkGetsNoFigureForAHigherRate()
    {
        const QJsonObject advice = adviceOn(LoggedGame{.display = {SyncMode::Vsync, 75, 3}, .cap = 72}.csv());
        QCOMPARE(advice["recommendation"]["target_fps"].toInt(), 75);
        QVERIFY(advice["recommendation"]["latency_ms"].isNull());
        const QJsonArray rows = advice["display_sweep"].toArray();
        QCOMPARE(std::ranges::count(rows, QString("vrr"),
                                    [](const QJsonValue& row) { return row["sync"].toString(); }),
                 1);
        for (const QJsonValue row : rows)
            QVERIFY(row["fps_cap"].toDouble() > 0 && row["fps_cap"].toDouble() < 72.1);
    }

    void otherRhythmsAreNoMismatch()
    {
        for (const LoggedGame& game :
             {LoggedGame{.display = {SyncMode::Vrr, 60, 3}, .cap = 58},
              LoggedGame{.display = {SyncMode::Off, 60, 3}, .cap = 58},
              LoggedGame{.display = {SyncMode::Mailbox, 120, 3}, .gpu = 9ms},
              LoggedGame{.display = {SyncMode::Vsync, 60, 2}, .hitchEvery = 120, .hitch = 35ms}})
            QVERIFY(findingOf(adviceOn(game.csv()), "rate_mismatch").isUndefined());
    }

    void presentsThatWaitForVsyncNeedTheCapToTell()
    {
        const QByteArray csv =
            "frame_time_ms\n" + (QByteArray("8.333\n").repeated(28) + "16.667\n").repeated(100);
        VERIFY_CONTAINS(findingOf(adviceOn(csv), "periodic_hitch")["suspicion"].toString(), "116 FPS");
        QVERIFY(findingOf(adviceOn(csv, {"--fps", "120"}), "rate_mismatch").isUndefined());
        const QJsonObject advice = adviceOn(csv, {"--fps", "116"});
        QCOMPARE(advice["findings"].toArray().size(), 1);
        VERIFY_NEAR(findingOf(advice, "rate_mismatch")["period_s"].toDouble(), 0.25, 0.01);
        QVERIFY(advice["recommendation"]["latency_ms"].isNull());
    }

    void aFullQueueGetsWhatEmptiesIt()
    {
        const QByteArray behindVsync = LoggedGame{.display = {SyncMode::Vsync, 144, 4}}.csv();
        const QJsonObject fixed = adviceOn(behindVsync);
        VERIFY_NEAR(findingOf(fixed, "queued_frames")["figures"]["latency_ms"].toDouble(), 4000.0 / 144, 0.1);
        QCOMPARE(fixed["verdict"]["smoothness"].toString(), "smooth");
        QVERIFY(fixed["recommendation"]["low_latency"].toBool()
                && fixed["recommendation"]["target_fps"].isNull());
        QCOMPARE(fixed["latency_model"]["queue"].toInt(), 4);

        const QJsonObject variable = adviceOn(behindVsync, {"--sync", "vrr"});
        QCOMPARE(variable["recommendation"]["target_fps"].toInt(), 139);
        VERIFY_NEAR(variable["recommendation"]["latency_ms"].toDouble(), 4 + 500.0 / 139, 0.2);
        VERIFY_NEAR(rowOf(variable, "vrr", 0, false)["input_latency_ms"].toDouble(), 4500.0 / 144, 0.2);
        QVERIFY(rowOf(variable, "off", 0, false)["tears"].toBool());

        const QJsonObject gpu = adviceOn(LoggedGame{.display = {SyncMode::Off, 0, 3}, .gpu = 20ms}.csv());
        VERIFY_CONTAINS(findingOf(gpu, "queued_frames")["title"].toString(), "behind the GPU");
        QCOMPARE(gpu["recommendation"]["target_fps"].toInt(), 47);
        VERIFY_NEAR(gpu["recommendation"]["latency_ms"].toDouble(), 22 + 500.0 / 47, 1);
    }

    void theDisplayIsWorkedOutWhereItShows()
    {
        const auto displayOf = [&](const LoggedGame& game) {
            const QJsonObject advice = adviceOn(game.csv());
            return QStringLiteral("%1 %2")
                .arg(advice["profile"]["sync"].toString())
                .arg(advice["profile"]["refresh_hz"].toDouble());
        };
        QCOMPARE(displayOf({.display = {SyncMode::Vsync, 240, 2}, .gpu = 15ms}), "vsync 240");
        QCOMPARE(displayOf({.display = {SyncMode::Mailbox, 75, 3}}), "mailbox 75");
        QCOMPARE(displayOf({.display = {SyncMode::Vrr, 120, 2}, .gpu = 9ms, .noise = 0.4}), "vrr 120");
        QCOMPARE(displayOf({.display = {SyncMode::Vrr, 120, 2}, .gpu = 15ms}), "vrr 0");
        QCOMPARE(displayOf({.display = {SyncMode::Off, 0, 2}, .cap = 60}), "off 0");
        // A cap on every second refresh could be on any of them.
        QCOMPARE(displayOf({.display = {SyncMode::Vsync, 120, 2}, .cap = 60}), " 0");
    }

    void theWaitForAStepAndForInterpolationIsInTheFigure()
    {
        const QByteArray csv = LoggedGame{.display = {SyncMode::Vsync, 120, 3}}.csv();
        const auto latencyWith = [&](const QStringList& options) {
            return adviceOn(csv, options).value("latency_model")["input_latency_ms"].toDouble();
        };
        VERIFY_NEAR(latencyWith({}), 25 + 500.0 / 120, 0.1);
        VERIFY_NEAR(latencyWith({"--fixed-time", "30hz"}), 25 + 500.0 / 30, 0.2);
        VERIFY_NEAR(latencyWith({"--fixed-time", "30hz", "--interpolated"}), 25 + 1000.0 / 30, 0.2);
    }

    void realCapturesArePromisedAFigureOnlyWhereTheModelFitsThem()
    {
        if (referencePath("captures").isEmpty())
            QSKIP("The reference files are not here");
        const QJsonObject witcher =
            runStepscope({"advise", referencePath("captures/files/frameview-witcher3-a.csv"), "--json"})
                .json();
        VERIFY_CONTAINS(witcher["summary"].toString(), "106 ms of latency");
        VERIFY_CONTAINS(findingOf(witcher, "queued_frames")["remedy"].toString(), "cap at 40 FPS");
        QVERIFY(witcher["recommendation"]["latency_ms"].isNull());

        int checked = 0;
        for (const QString& name : QStringList{"captures/files", "corpus/frameview"}) {
            for (const QFileInfo& file : QDir(referencePath(name)).entryInfoList(QDir::Files)) {
                const QJsonObject advice = runStepscope({"advise", file.filePath(), "--json"}).json();
                const QJsonValue model = advice["latency_model"];
                QVERIFY2(findingOf(advice, "rate_mismatch").isUndefined(), qPrintable(file.fileName()));
                if (std::abs(model["modelled_ms"].toDouble() / model["recorded_ms"].toDouble() - 1) > 0.2)
                    QVERIFY(advice["display_sweep"].toArray().isEmpty()
                            && !advice["recommendation"]["latency_ms"].isDouble());
                checked += model["trust"] == "checked" ? 1 : 0;
            }
        }
        QVERIFY(checked >= 12);
    }
};

STEPSCOPE_SUITE(LatencyFindings)
#include "tst_latency.moc"
