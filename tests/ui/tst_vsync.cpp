#include "test_window.h"
#include "ui/scene/swap_surface.h"

#include <QGuiApplication>
#include <QOpenGLWidget>

#ifdef STEPSCOPE_HAS_PRESENT
#include "support/refresh_grid.h"
#endif

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

#ifdef STEPSCOPE_HAS_PRESENT
namespace {

/// The real window, whose scene's swaps wait for that grid.
struct VsyncedWindow {
    explicit VsyncedWindow(double cap)
        : app(Startup{.config = LiveConfig{.settings = {.targetFps = cap}, .driver = DriverKind::Swap}})
    {
        app.trigger("Side Panel");
        auto& scene = static_cast<QOpenGLWidget&>(app.window.findChild<SwapSurface*>()->openGlWidget());
        QObject::connect(&scene, &QOpenGLWidget::aboutToCompose, &scene, [this] {
            grid.ask();
            refreshes.push_back(grid.wait().number);
        });
    }

    /// Returns how many frames ran meanwhile.
    std::int64_t runFor(std::size_t swaps)
    {
        const auto newest = [this] {
            app.session().refresh();
            return app.capture().empty() ? 0 : app.capture().number(app.capture().size() - 1);
        };
        refreshes.clear();
        const std::int64_t before = newest();
        // QTest's own waiting sleeps, which would miss refreshes.
        for (const TimePoint limit = Clock::now() + 60s; refreshes.size() < swaps && Clock::now() < limit;)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return newest() - before;
    }

    [[nodiscard]] std::int64_t missedRefreshes() const
    {
        return refreshes.back() - refreshes.front() + 1 - std::ssize(refreshes);
    }

    RefreshGrid grid;
    std::vector<std::int64_t> refreshes;
    TestWindow app;
};

} // namespace
#endif

/// A busy machine misses refreshes, so each check allows for as many as were seen to be missed.
class TestVsync : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCapIsHeldOnTheGrid_data()
    {
        QTest::addColumn<double>("cap");
        for (const int cap : {60, 30, 45})
            QTest::addRow("%d FPS", cap) << static_cast<double>(cap);
    }
    void aCapIsHeldOnTheGrid()
    {
#ifdef STEPSCOPE_HAS_PRESENT
        if (QGuiApplication::platformName() != "xcb")
            QSKIP("It needs an X server.");
        QFETCH(const double, cap);
        VsyncedWindow window(cap);
        window.runFor(40);
        const auto frames = static_cast<double>(window.runFor(120));
        QCOMPARE(window.refreshes.size(), 120U);
        const auto missed = static_cast<double>(window.missedRefreshes());
        qInfo("%g frames in 120 swaps, with %g refreshes missed", frames, missed);
        if (missed == 0)
            VERIFY_CONTAINS(window.app.text("Status"), "pace the loop");
        QVERIFY(frames <= (120 + missed) * cap / 60 + 3);
        QVERIFY(frames >= 120 * cap / 60 - 3 - missed);
#else
        QSKIP("It needs libxcb-present.");
#endif
    }

    void aMissedRefreshIsOneLongFrameAndNoBurst()
    {
#ifdef STEPSCOPE_HAS_PRESENT
        if (QGuiApplication::platformName() != "xcb")
            QSKIP("It needs an X server.");
        VsyncedWindow window(60);
        window.app.session().builtInLoop()->configure({.load = {.hitch = 20ms}, .driver = DriverKind::Swap});
        window.runFor(40);
        const std::size_t first = window.app.capture().size();
        window.app.session().builtInLoop()->hitchOnce();
        const std::int64_t frames = window.runFor(40);
        QVERIFY(frames <= 41
                    + (window.missedRefreshes() > 5 ? window.missedRefreshes()
                                                    : 0)); // a long stall hands over to the timer
        const Capture& capture = window.app.capture();
        const Duration longest(capture.extremes({first, capture.size()}).delta.max);
        qInfo("%d frames in 40 swaps; the longest took %g ms", static_cast<int>(frames), toMs(longest));
        QVERIFY(longest > 20ms);
#else
        QSKIP("It needs libxcb-present.");
#endif
    }
};

STEPSCOPE_SUITE(TestVsync)
#include "tst_vsync.moc"
