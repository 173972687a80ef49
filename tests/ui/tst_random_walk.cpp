#include "ui/charts/plot.h"
#include "ui/shell/task_strip.h"
#include "window_rig.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QMenu>
#include <QSlider>
#include <QTabBar>
#include <QTreeWidget>
#include <QWheelEvent>

#include <random>

using namespace stepscope;
using namespace stepscope::test;

/// Works whatever can be reached, at random. STEPSCOPE_WALK sets the number of actions, and
/// STEPSCOPE_SEED their order. Actions race with the background jobs on purpose, so a seed does not
/// fix the walk, and every check must hold however a race ends.
class TestRandomWalk : public QObject {
    Q_OBJECT

    static int setting(const char* name, int usual)
    {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    std::mt19937 m_random{static_cast<unsigned>(setting("STEPSCOPE_SEED", 7))};
    QStringList m_files;
    int m_exports = 0;

    int below(qsizetype count)
    {
        return static_cast<int>(m_random() % static_cast<std::size_t>(std::max<qsizetype>(count, 1)));
    }

    template <typename Widget>
    bool withAny(WindowRig& rig, const std::function<void(Widget&)>& act)
    {
        QList<Widget*> usable = rig.window.findChildren<Widget*>();
        usable.removeIf([](Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        if (!usable.isEmpty())
            act(*usable[below(usable.size())]);
        return !usable.isEmpty();
    }

    bool triggerAnyAction(WindowRig& rig)
    {
        // Not those that end the walk, or that ask for a program or a growing file.
        const QStringList left{"&Quit", "Start a &Game…", "&Follow a Growing File…"};
        QList<QAction*> actions = rig.window.findChildren<QAction*>();
        actions.removeIf([&](QAction* action) {
            return !action->isEnabled() || !action->isVisible() || action->text().isEmpty()
                || left.contains(action->text()) || action->menu() != nullptr
                || qobject_cast<QDialog*>(action->parent()) != nullptr;
        });
        actions[below(actions.size())]->trigger();
        return true;
    }

    void setAnyNumber(QDoubleSpinBox& box)
    {
        // With the swap driver, synthetic work holds this thread, so keep it short.
        const bool isLoad =
            box.suffix() == " ms" && box.minimum() == 0 && box.accessibleName() != "Max delta";
        const std::array values{box.minimum(), isLoad ? 3.0 : box.maximum(), 0.5,
                                1.0,           isLoad ? 2.0 : 59.94,         isLoad ? 20.0 : 240.0};
        box.setValue(values.at(static_cast<std::size_t>(below(values.size()))));
    }

    void useAnyChart(Plot& chart)
    {
        const QPoint from(below(chart.width()), below(chart.height()));
        const QPoint to = below(2) == 0 ? from : QPoint(below(chart.width()), from.y());
        const Qt::MouseButton button = below(3) == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(&chart, button, {}, from);
        QTest::mouseMove(&chart, to);
        QTest::mouseRelease(&chart, button, {}, to);
        QWheelEvent wheel(to, to, {}, {0, 120 * (below(21) - 10)}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&chart, &wheel);
        QTest::keyClick(chart.parentWidget(), below(2) == 0 ? Qt::Key_Left : Qt::Key_Right);
    }

    bool act(WindowRig& rig)
    {
        switch (below(16)) {
        case 0: rig.drop(m_files[below(m_files.size())]); return true;
        case 1:
            return withAny<QDockWidget>(rig, [](QDockWidget& dock) { dock.setFloating(!dock.isFloating()); });
        case 2:
            return withAny<QSlider>(rig,
                                    [this](QSlider& slider) { slider.setValue(below(slider.maximum())); });
        case 3:
            return withAny<QTabBar>(rig,
                                    [this](QTabBar& tabs) { tabs.setCurrentIndex(below(tabs.count())); });
        case 4:
            return withAny<QTreeWidget>(rig, [this](QTreeWidget& list) {
                list.setCurrentItem(list.topLevelItem(below(list.topLevelItemCount())));
            });
        case 5:
        case 6: return withAny<Plot>(rig, [this](Plot& chart) { useAnyChart(chart); });
        case 7:
        case 8: return withAny<QDoubleSpinBox>(rig, [this](QDoubleSpinBox& box) { setAnyNumber(box); });
        case 9:
        case 10:
            return withAny<QComboBox>(rig, [this](QComboBox& box) {
                box.setCurrentIndex(below(box.count()));
                Q_EMIT box.activated(box.currentIndex());
            });
        case 11:
        case 12: return withAny<QAbstractButton>(rig, [](QAbstractButton& button) { button.click(); });
        default: return triggerAnyAction(rig);
        }
    }

    void answerDialogs(WindowRig& rig)
    {
        for (QDialog* dialog : rig.window.findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) {
            const auto* files = qobject_cast<QFileDialog*>(dialog);
            if (!dialog->isVisible())
                continue;
            if (files != nullptr && files->acceptMode() == QFileDialog::AcceptSave
                && rig.capture().size() < 100'000)
                rig.answerWith(rig.path(QString::number(++m_exports)));
            else
                dialog->done(files == nullptr ? below(2) : QDialog::Rejected);
        }
    }

    /// A file comes to the front when it has been read, and may ask for its column first.
    bool settle(WindowRig& rig)
    {
        return eventually([&] {
            answerDialogs(rig);
            return std::ranges::none_of(rig.window.findChildren<TaskStrip*>(), &TaskStrip::isBusy);
        });
    }

    void checkThatTheLoopRuns(WindowRig& rig)
    {
        QVERIFY(settle(rig));
        rig.trigger("Built-in Loop");
        rig.choose("Preset", "Unity's defaults");
        const auto newestFrame = [&] {
            return rig.capture().empty() ? 0 : rig.capture().number(rig.capture().size() - 1);
        };
        const std::int64_t before = newestFrame();
        const bool runs = eventually([&] { return newestFrame() > before + 5; })
            && rig.workspace().source() == rig.workspace().builtInLoop();
        QVERIFY2(runs,
                 qPrintable(QStringLiteral("%1 is in front, at frame %2. %3 %4")
                                .arg(rig.workspace().current().name, QString::number(newestFrame()),
                                     rig.workspace().builtInLoop()->status(), rig.text("Message"))));
    }

private Q_SLOTS:
    void aFileStillOpeningIsWaitedFor()
    {
        WindowRig rig;
        rig.drop(dataPath("table.csv"));
        checkThatTheLoopRuns(rig);
        QCOMPARE(rig.workspace().documents().size(), 2U);
    }

    void nothingBreaks()
    {
        WindowRig rig(Startup{.history = 200'000, .loop = {.recording = {.history = 200'000}}});
        m_files =
            QStringList{writeTo(rig.path("one.csv"), "delta_ms\n16\n"),
                        writeTo(rig.path("odd.csv"), "delta_ms\n0\n0\n86400000\n0.000001\n0\n"),
                        writeTo(rig.path("which.csv"), "a,b\n1,5\n2,7\n"), writeTo(rig.path("empty.csv"), {}),
                        QStringLiteral(STEPSCOPE_SOURCE_DIR "/resources/demo.csv")};
        for (const QFileInfo& sample : QDir(dataPath({})).entryInfoList(QDir::Files))
            m_files << sample.filePath();

        const int actions = setting("STEPSCOPE_WALK", 400);
        for (int done = 0; done < actions;) {
            done += act(rig) ? 1 : 0;
            answerDialogs(rig);
            QTest::qWait(2);
            answerDialogs(rig);
            if (rig.workspace().documents().size() > 5)
                rig.workspace().close(static_cast<std::size_t>(below(5)));
            if (below(40) == 0)
                rig.trigger("Built-in Loop");
            QVERIFY(rig.workspace().timeline().view().length() > Duration::zero());
            QVERIFY(rig.workspace().current().range().end <= rig.capture().size());
        }

        checkThatTheLoopRuns(rig);
        rig.window.finish(MainWindow::Ending::ByUser);
    }
};

STEPSCOPE_SUITE(TestRandomWalk)
#include "tst_random_walk.moc"
