#include "../../core/clients/hook/own_stalls.h"
#include "../../core/clients/hook/window_list.h"
#include "loop/durations.h"
#include "support/suite.h"

#include <map>

namespace stepscope::test {

using namespace std::chrono_literals;

class HookPartsTest : public QObject {
    Q_OBJECT

    /// Each letter presents to that surface, 10 ms after the last, and a capital does so on another thread. A
    /// present gives its surface's letter, or that of the one whose place it takes.
    static QString windowsOf(const QString& presents)
    {
        std::thread other([] {});
        const std::thread::id otherThread = other.get_id();
        other.join();
        hook::WindowList<hook::Surface> windows;
        std::map<std::uint64_t, TimePoint> last;
        TimePoint now;
        QString letters;
        for (const QChar letter : presents) {
            const auto [window, replaced] =
                windows.onPresent(letter.toLower().unicode(),
                                  letter.isUpper() ? otherThread : std::this_thread::get_id(), now += 10ms);
            if (const TimePoint before = std::exchange(last[window->handle], now); window->presents > 1)
                window->weight.addFrame(now - before);
            letters += QChar(static_cast<char16_t>((replaced ? replaced : window)->handle));
        }
        return letters;
    }

    /// Each frame is its milliseconds, and those of the hook's wait after a slash. It gives an x if it is the
    /// hook's stall, and a capital from when they are too many.
    static QString stallsOf(const QString& frames)
    {
        hook::OwnStalls stalls;
        QString letters;
        for (const QString& frame : frames.split(u' ')) {
            const auto part = [&](int index) { return fromMs(frame.section(u'/', index, index).toDouble()); };
            const QChar letter = stalls.addFrame(part(0), part(1)) ? u'x' : u'o';
            letters += stalls.areTooMany() ? letter.toUpper() : letter;
        }
        return letters;
    }

private Q_SLOTS:
    void aFrameThatTheHooksWaitMadeLongIsItsStall()
    {
        QCOMPARE(stallsOf("3 9 11 11 22/19 3 9 11"), "ooooxooo");
        QCOMPARE(stallsOf("2 3 3 6/4 2"), "oooxo");
        QCOMPARE(stallsOf("25 175/150"), "ox"); // before any frame has shown what is usual
    }

    void theGamesOwnLongFramesAreNoStalls()
    {
        QCOMPARE(stallsOf("11 11 11 22 11"), "ooooo");
        QCOMPARE(stallsOf("11 11 11 28/8 11"), "ooooo");  // long without the wait too
        QCOMPARE(stallsOf("12 12 12 60/59 12"), "ooooo"); // the wait was for the GPU's hitch
        QCOMPARE(stallsOf("12 12 12 12/12 12"), "ooooo"); // the present would have waited as long
        QCOMPARE(stallsOf("0.4 0.4 0.4 0.8/0.7 0.4"), "ooooo");
    }

    void threeStallsInARowAreTooManyForGood()
    {
        QCOMPARE(stallsOf("3 11 22/19 3 22/19 3 22/19 3 11/0.1"), "ooxoxoXOO");
        QCOMPARE(stallsOf("3 11 22/19 3 22/19 3 11/0.1 11 22/19"), "ooxoxooox");
    }

    void aWindowThatIsMadeAgainGoesOn()
    {
        QCOMPARE(windowsOf("abcabcabc"), "abcabcabc");
        QCOMPARE(windowsOf("aAaA"), "aaaa");
        QCOMPARE(windowsOf("aaabbb"), "aaabab");
        QCOMPARE(windowsOf("aaaBBB"), "aaabbb"); // another thread's window replaces none
        QCOMPARE(windowsOf("aCCCCCabbb"),
                 "acccccabbb"); // nor does one that comes between a slow one's presents
    }
};

STEPSCOPE_SUITE(HookPartsTest)

} // namespace stepscope::test

#include "tst_hook_parts.moc"
