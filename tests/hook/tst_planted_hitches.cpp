#include "analysis/wording/blame_text.h"
#include "measured_game.h"
#include "support/suite.h"

namespace stepscope::test {

using namespace std::chrono_literals;

class PlantedHitchesTest : public QObject {
    Q_OBJECT

    static constexpr Duration plantedLength = 150ms;

    static GameOptions planting(const QString& cause, bool isDriverThreaded = false)
    {
        return {.command = {"env", "mesa_glthread=" + QVariant(isDriverThreaded).toString(),
                            programPath("test-hook-game"), "hitch=" + cause},
                .settings = {.targetFps = 200},
                .hook = true};
    }

    /// They come every 40th frame, unlike those that the machine adds.
    static std::vector<Hitch> plantedHitches(MeasuredGame& game)
    {
        std::array<std::vector<Hitch>, 40> byPlace;
        for (const Hitch& hitch : game.hitchesOver(plantedLength))
            byPlace.at(static_cast<std::size_t>(hitch.frame) % byPlace.size()).push_back(hitch);
        return std::ranges::max(byPlace, {}, [](const auto& hitches) { return hitches.size(); });
    }

private Q_SLOTS:
    void initTestCase() { qputenv("MESA_SHADER_CACHE_DISABLE", "true"); }

    void eachGetsItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<bool>("isDriverThreaded");
        for (const char* cause :
             {"cpu", "blocked", "preempted", "disk", "shader", "shader/first-draw", "shader/state", "upload"})
            QTest::newRow(cause) << QString::fromLatin1(cause) << false;
        QTest::newRow("a threaded driver") << "shader/first-draw" << true;
    }

    void eachGetsItsCause()
    {
        QFETCH(const QString, cause);
        QFETCH(const bool, isDriverThreaded);
        MeasuredGame game(planting(cause, isDriverThreaded));
        std::vector<Hitch> hitches;
        QVERIFY(eventually([&] {
            hitches = plantedHitches(game);
            // On a busy machine some truly are preempted, which the kernel's own count shows.
            const Capture frames = game.capture();
            std::erase_if(hitches, [&](const Hitch& hitch) {
                return cause != "preempted"
                    && 4 * frames.valueExplaining(series::coreWait, hitch.index) > toMs(hitch.delta);
            });
            return hitches.size() >= 3 || !game.source.isActive();
        }));
        if (cause == "disk" && !game.source.isActive())
            QSKIP("The build folder's file system has no direct reads.");
        QVERIFY(hitches.size() >= 3);
        for (const Hitch& hitch : hitches)
            QVERIFY2(wordFor(hitch.blame.cause) == cause.section(u'/', 0, 0).toStdString(),
                     evidenceOf(hitch).c_str());
    }

    void theSplitAddsUpAndKeepsTheCapApart()
    {
        MeasuredGame game({.command = {programPath("test-hook-game"), "hitch=blocked", "draws=7"},
                           .settings = {.targetFps = 50},
                           .hook = true});
        QVERIFY(game.runsOn(60));
        const Capture frames = game.capture();
        const FrameRange range{frames.size() - 45, frames.size()};
        double parts = 0;
        for (const SeriesId part : {series::running.id, series::coreWait.id, series::blocked.id,
                                    series::present.id, series::limiterWait.id})
            parts += frames.total(part, range);
        VERIFY_NEAR(parts / 1000 / frames.seconds(range), 1, 0.02);
        QVERIFY(frames.range(series::blocked, range).max > 149);
        QVERIFY(frames.total(series::limiterWait, range) > 0);
        QCOMPARE(frames.total(*frames.series.find("draw_calls"), range), 7.0 * 45);
    }

    void stacksNameTheFunction_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("function");
        QTest::newRow("running, and inlined") << "cpu" << "searchGraph";
        QTest::newRow("asleep") << "blocked" << "waitForAudio";
        QTest::newRow("in a poll") << "epoll" << "waitForServer";
    }

    void stacksNameTheFunction()
    {
        QFETCH(const QString, cause);
        QFETCH(const QString, function);
        GameOptions options = planting(cause);
        options.stacks = true;
        MeasuredGame game(options);
        QVERIFY(game.runsOn(1) && eventually([&] { return !game.capture().samples.empty(); }));
        if (cause == "cpu" && game.capture().samples.period == Duration::zero())
            QSKIP("This system forbids sampling.");
        QVERIFY(game.blames(function.toStdString(), plantedLength));
    }
};

STEPSCOPE_SUITE(PlantedHitchesTest)

} // namespace stepscope::test

#include "tst_planted_hitches.moc"
