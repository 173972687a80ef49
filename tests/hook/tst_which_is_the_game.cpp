#include "measured_game.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace stepscope::test {

/// Real games with tool windows and splash screens.
class WhichIsTheGameTest : public QObject {
    Q_OBJECT

    static QString game() { return programPath("test-hook-game"); }

private Q_SLOTS:
    void aToolWindowIsNotTheGame()
    {
        const QTemporaryDir folder;
        const QString trace = folder.filePath("run.json");
        const Outcome outcome =
            runStepscope({"attach", "--headless", "--hook", "--json", "--fps", "100", "--trace", trace, "--",
                          game(), "tool=100", "freeze=2200", "frames=60"});
        QVERIFY2(outcome.status == 0, outcome.errors);
        for (const QJsonObject& figures : {outcome.json(), runStepscope({"stats", trace, "--json"}).json()}) {
            QCOMPARE(figures["frames"].toInt(), 59);
            QVERIFY(figures["max_ms"].toDouble() >= 2200);
        }
    }

    void eachWindowIsAStream()
    {
        MeasuredGame run({.command = {game(), "windows=3", "frames=20"}, .hook = true});
        QVERIFY(run.ends());
        const std::vector<Capture> streams = run.source.snapshot();
        QCOMPARE(streams.size(), 3U);
        for (const Capture& stream : streams)
            QVERIFY(stream.size() == 19 && stream.knows(series::running));
    }

    void noPresentIsSkippedForAnotherThreads()
    {
        MeasuredGame run({.command = {game(), "tool=0", "frames=3000"}, .hook = true});
        QVERIFY(run.ends());
        const Capture capture = run.source.snapshot().at(1);
        QCOMPARE(std::ssize(capture) + capture.lostFrames(capture.all()), 2999);
    }

    void theCapHoldsFromTheFirstFrame()
    {
        const Outcome outcome = runStepscope(
            {"attach", "--headless", "--hook", "--json", "--fps", "100", "--", game(), "frames=30"});
        QCOMPARE(outcome.json()["frames"].toInt(), 29);
        QVERIFY(outcome.json()["seconds"].toDouble() > 0.28);
        QCOMPARE(outcome.json()["warnings"].toArray().size(), 0);
    }

    void aSplashScreenIsNotJudged()
    {
        // The splash screen outlasts the run's length.
        const QString splash = R"("$0" frames=20; )";
        const auto runAfterSplash = [&](const QString& rest) {
            return runStepscope({"attach", "--headless", "--hook", "--json", "--fps", "20", "--seconds",
                                 "0.5", "--", "sh", "-c", splash + rest, game()});
        };
        const Outcome outcome = runAfterSplash(R"(exec "$0")");
        QVERIFY2(outcome.status == 0, outcome.errors);
        QCOMPARE(outcome.json()["stream"].toString(), "test-hook-game (2)");

        const Outcome unseen = runAfterSplash("sleep 3");
        QCOMPARE(unseen.status, 2);
        VERIFY_CONTAINS(QString::fromUtf8(unseen.errors), "may be a splash screen");
    }
};

STEPSCOPE_SUITE(WhichIsTheGameTest)

} // namespace stepscope::test

#include "tst_which_is_the_game.moc"
