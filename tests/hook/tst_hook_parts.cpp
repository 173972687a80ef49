#include "../../core/clients/hook/main_surface.h"
#include "launch/linux/call_joiner.h"
#include "support/suite.h"

namespace stepscope::test {

using namespace std::chrono_literals;

class HookPartsTest : public QObject {
    Q_OBJECT

    /// Each letter presents to that surface, 0.6 s after the last. A capital does so on another thread.
    static QString framesOf(const QString& presents)
    {
        std::thread other([] {});
        const std::thread::id otherThread = other.get_id();
        other.join();
        hook::MainSurface surface;
        TimePoint now;
        QString verdicts;
        for (const QChar letter : presents) {
            const auto verdict =
                surface.onPresent(letter.toLower().unicode(),
                                  letter.isUpper() ? otherThread : std::this_thread::get_id(), now += 600ms);
            verdicts += QLatin1Char(".F|"[static_cast<int>(verdict)]);
        }
        return verdicts;
    }

private Q_SLOTS:
    void oneWindowMakesTheFrames()
    {
        QCOMPARE(framesOf("abcabcabc"), "|..F..F..");
        QCOMPARE(framesOf("abbbabbb"), "|.FF.FFF"); // the faster takes over
        QCOMPARE(framesOf("aAaA"), "|FFF");         // one swapchain, from several threads
        QCOMPARE(framesOf("aBBaBBa"), "|..F..F");   // another thread's window does not
        QCOMPARE(framesOf("aaBBBBB"), "|F...|F");   // until the main one is silent
    }

    void samplesJoinIntoStrictlyNestedCalls()
    {
        CallJoiner joiner;
        joiner.add(TimePoint(10ns), {"main", "load"});
        joiner.add(TimePoint(20ns), {"main", "load"});
        joiner.add(TimePoint(30ns), {"main", "draw"});
        joiner.add(TimePoint(40ns), {});
        const std::vector<StackCall> expected{
            {"load", TimePoint(11ns), 18ns}, {"draw", TimePoint(31ns), 8ns}, {"main", TimePoint(10ns), 30ns}};
        QVERIFY(joiner.finish(TimePoint(50ns)) == expected);
    }
};

STEPSCOPE_SUITE(HookPartsTest)

} // namespace stepscope::test

#include "tst_hook_parts.moc"
