#include "launch/hook_session.h"
#include "support/processes.h"
#include "test_window.h"

#include <QDoubleSpinBox>
#include <QTimer>

#include <stepscope/link.h>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

class TestGameWindow : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReadoutsCoverTheFramesSinceTheLastChange()
    {
        TestWindow app;
        app.trigger("Connect a Game or Web Page");
        Link link({.address = app.named("Link address").property("text").toString().toStdString()});
        EVENTUALLY(link.isConnected());
        for (const int stepsPerFrame : {1, 2}) {
            LoopSettings game{.fixedTime = 10ms / stepsPerFrame};
            for (int frame = 0; frame < 50; ++frame)
                link.sync({.delta = 10ms, .fixedSteps = stepsPerFrame}, game);
        }
        EVENTUALLY_CONTAINS(app.text("FixedUpdate"), "200.0/s");
    }

    void everyStreamOfAPipeMustBeSaved()
    {
        Document pipe{
            .name = "pipe", .streams = {captureOf({10ms}), captureOf({10ms, 10ms})}, .isOnlyCopy = true};
        pipe.lastExportedFrames[0] = 1;
        QVERIFY(pipe.hasUnsavedFrames());
        pipe.lastExportedFrames[1] = 2;
        QVERIFY(!pipe.hasUnsavedFrames());
    }

    void aGameThatEndsWithoutConnectingIsOfferedTheHook()
    {
        if (!HookSession::isSupported())
            QSKIP("This system has no hook.");
        const QTemporaryDir folder;
        const QString preloads = folder.filePath("preloads");
        TestWindow app(
            Startup{.game = GameOptions{.command = {"sh", "-c", "printenv LD_PRELOAD > \"$0\"", preloads}}});
        app.click("Start Again with the Hook");
        EVENTUALLY_CONTAINS(QString::fromUtf8(contentsOf(preloads)), "stepscope");
        QCOMPARE(app.session().documents().size(), 1U);
    }

    void aGameThatNeverConnectedEndsWithTheWindow()
    {
        const QTemporaryDir folder;
        const QString pidFile = folder.filePath("pid");
        {
            TestWindow app(
                Startup{.game = GameOptions{.command = launcher({{"id", pidFile}, {"sleep", "100000"}})}});
            EVENTUALLY(QFileInfo(pidFile).size() > 0);
            app.window.finish(MainWindow::Ending::ByUser);
        }
        QVERIFY(!isAlive(idIn(pidFile)));
    }

    void aLinkedGameIsTunedAndItsFramesAreNotLostUnasked()
    {
        TestWindow app;
        app.trigger("Connect a Game or Web Page");
        QVERIFY(!app.session().builtInLoop()->isActive());
        QVERIFY(!app.named("Target FPS").isVisible());
        Link link({.name = "<b>game</b>",
                   .address = app.named("Link address").property("text").toString().toStdString()});
        LoopSettings game{.targetFps = 120};
        QTimer frames;
        frames.callOnTimeout([&] {
            link.sync({.delta = 8ms, .fixedSteps = 1}, game);
            game.targetFps = std::min(game.targetFps, 200.0);
        });
        frames.start(8ms);

        auto& target = app.named<QDoubleSpinBox>("Target FPS");
        EVENTUALLY(target.value() == 120 && !app.capture().empty());
        app.click("Scheduling");
        QVERIFY(!app.named("Max delta").isVisible());
        app.type("Target FPS", "500");
        EVENTUALLY(target.value() == 200); // what the game confirmed
        VERIFY_CONTAINS(app.text("Status"), "<b>game</b>");
        frames.stop();

        answerQuestion(QMessageBox::Cancel);
        QVERIFY(!app.window.close());
        answerQuestion(QMessageBox::Cancel);
        app.trigger("Clear");
        QVERIFY(!app.capture().empty());
        answerQuestion(QMessageBox::Discard);
        app.trigger("Close Capture");
        QCOMPARE(app.session().documents().size(), 1U);
    }
};

STEPSCOPE_SUITE(TestGameWindow)
#include "tst_game_window.moc"
