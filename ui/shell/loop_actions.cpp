#include "loop_actions.h"

#include "ui/common/text.h"
#include "ui/model/workspace.h"

#include <QMenu>
#include <QToolBar>

namespace stepscope {

void addLoopActions(QMenu& menu, QToolBar& toolBar, Workspace& workspace,
                    const std::function<bool()>& mayClear)
{
    const auto builtIn = [&workspace] { return qobject_cast<BuiltInLoop*>(workspace.source()); };
    const auto add = [&](const QString& text, Qt::Key key, const QString& explanation,
                         const std::function<void()>& act) {
        QAction* action = menu.addAction(text, QKeySequence(Qt::CTRL | key), &workspace, act);
        action->setToolTip(plainTip(
            Words::tr("%1 (%2)").arg(explanation, action->shortcut().toString(QKeySequence::NativeText))));
        return action;
    };
    QAction* run =
        add({}, Qt::Key_R, Words::tr("Start or stop the built-in loop. Its frames stay."), [builtIn] {
            if (builtIn()->isActive())
                builtIn()->stop();
            else
                builtIn()->start();
        });
    QAction* pause =
        add({}, Qt::Key_P, Words::tr("Frames go on, and game time stands still, as at Unity's timeScale 0."),
            [&workspace] { workspace.source()->setPaused(!workspace.source()->paused().value_or(true)); });
    QAction* step =
        add(Words::tr("S&tep"), Qt::Key_T, Words::tr("While paused, run exactly one FixedUpdate."),
            [&workspace] { workspace.source()->singleStep(); });
    QAction* hitch =
        add(Words::tr("&Hitch Now"), Qt::Key_H, Words::tr("Make one Update slow, and see the loop catch up."),
            [builtIn] { builtIn()->hitchOnce(); });
    QAction* clear =
        add(Words::tr("&Clear"), Qt::Key_K, Words::tr("Forget the frames so far."), [&workspace, mayClear] {
            // Another document may come to the front while the question is open.
            LiveSource* source = workspace.source();
            if (!mayClear())
                return;
            source->clear();
            workspace.showSource(source);
            workspace.timeline().follow();
            workspace.setCurrent(workspace.currentIndex());
        });
    QAction* reset = add(Words::tr("Reset Cloc&k"), Qt::Key_0,
                         Words::tr("Zero the remainder, as a game does after loading."),
                         [builtIn] { builtIn()->resetClock(); });
    run->setObjectName("run");
    pause->setObjectName("pause");
    toolBar.addActions({run, pause, step, hitch, clear});

    const auto update = [=, &workspace] {
        const LiveSource* source = workspace.source();
        const bool isLive = workspace.current().isLive();
        const std::optional<bool> paused = source != nullptr ? source->paused() : std::nullopt;
        run->setText(builtIn() != nullptr && isLive ? Words::tr("&Stop") : Words::tr("&Start"));
        run->setEnabled(builtIn() != nullptr);
        pause->setText(paused == true ? Words::tr("&Resume") : Words::tr("&Pause"));
        pause->setEnabled(isLive && paused.has_value());
        step->setEnabled(isLive && paused == true);
        hitch->setEnabled(isLive && builtIn() != nullptr);
        reset->setEnabled(hitch->isEnabled());
        clear->setEnabled(qobject_cast<const RecordingSource*>(source) != nullptr);
    };
    QObject::connect(&workspace, &Workspace::sourceChanged, &menu, update);
    update();
}

} // namespace stepscope
