#include "fake_time.h"
#include "support/suite.h"

#include <rapidcheck.h>

#include <array>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

/// The one generator, so that little template code is compiled.
std::int64_t upTo(std::int64_t most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::int64_t>(0, most + 1));
}

/// As likely to be tiny as huge.
Duration anyDuration(Duration least, Duration most)
{
    return least + Duration(upTo((most - least).count() >> upTo(24)));
}

constexpr std::int64_t scaleDivisor = 1024; // so that the test can scale exactly, in integers

LoopSettings anySettings()
{
    const std::array<std::int64_t, 4> scales{scaleDivisor, 0, upTo(2 * scaleDivisor),
                                             upTo(100 * scaleDivisor)};
    return {.fixedTime = anyDuration(limits::minFixedTime, limits::maxFixedTime),
            .maxDelta = upTo(1) == 0 ? std::optional(anyDuration(1ns, 1min)) : std::nullopt,
            .maxSteps = upTo(2) == 0 ? std::optional(1 + upTo(9)) : std::nullopt,
            .timeScale = static_cast<double>(scales[static_cast<std::size_t>(upTo(3))]) / scaleDivisor,
            .steady = upTo(1) == 0};
}

/// Near a whole ratio to the step, on a step's very edge, or anything.
Duration anyDelta(Duration step, std::int64_t style)
{
    constexpr std::int64_t mostSteps = 20; // before scaling; the loop really runs them
    if (style < 3 && upTo(9) > 0)
        return step / (style + 1) + Duration(upTo(step.count() / 4)) - step / 8;
    return upTo(1) == 0 ? upTo(3) * step + Duration(upTo(2) - 1) : anyDuration(0ns, mostSteps * step);
}

void disturb(FakeRun& run)
{
    switch (upTo(40)) {
    case 0:
    case 1: run.loop.setSettings(anySettings()); break;
    case 2: run.loop.setPaused(!run.loop.isPaused()); break;
    case 3: run.loop.singleStep(); break;
    case 4: run.loop.resetClock(run.now += 1s); break;
    case 5:
        run.loop.stop();
        run.loop.start(run.now += 1s);
        break;
    default: break;
    }
}

bool isInBounds(const FrameRecord& record)
{
    const LoopSettings& settings = record.settings;
    const Duration step = settings.fixedTime;
    return record.fixedSteps >= 0 && record.fixedSteps <= settings.maxSteps.value_or(record.fixedSteps)
        && record.delta >= 0ns && record.updateDelta >= 0ns && record.dropped >= 0ns && record.alpha >= 0
        && record.alpha <= 1 && record.remainder < step && record.remainder > (settings.steady ? -step : -1ns)
        && (settings.steady || record.alpha == fractionOf(record.remainder, step));
}

void checkRandomRun()
{
    FakeRun run(anySettings());
    const std::int64_t style = upTo(3);
    std::int64_t owed = 0; // in 1/scaleDivisor ns: scaled deltas + adjusted - simulated - dropped
    FrameRecord before;
    for (std::int64_t left = 1 + upTo(120); left > 0; --left) {
        disturb(run);
        const FrameRecord record = run.after(anyDelta(run.loop.settings().fixedTime, style));
        const LoopSettings& settings = record.settings;
        const bool isPaused = record.events.has(FrameEvent::Pause);
        owed += record.delta.count() * (isPaused ? 0 : std::llround(settings.timeScale * scaleDivisor));
        owed += (record.adjusted - record.fixedSteps * settings.fixedTime - record.dropped).count()
            * scaleDivisor;

        const bool ledgerHolds = std::abs(owed - record.remainder.count() * scaleDivisor) <= scaleDivisor;
        RC_ASSERT(ledgerHolds);
        RC_ASSERT(isInBounds(record));
        const bool drawnTimeGoesBack = before.frame > 0 && before.settings.fixedTime == settings.fixedTime
            && record.adjusted == 0ns && drawnAdvanceMs(before, record) < -2e-6;
        RC_ASSERT(!drawnTimeGoesBack);
        before = record;
    }
}

} // namespace

class LedgerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holdsUnderAnyDeltasAndChanges() { QVERIFY(rc::check(checkRandomRun)); }

    void scalingCarriesItsRounding()
    {
        FakeRun run({.timeScale = 1.0 / 3});
        Duration total{};
        for (int i = 0; i < 30'000; ++i)
            total += run.after(1ms).updateDelta;
        QCOMPARE(total, 10s);
    }
};

STEPSCOPE_SUITE(LedgerTest)
#include "tst_ledger.moc"
