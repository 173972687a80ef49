#include "../../core/clients/hook/window_list.h"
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

private Q_SLOTS:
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
