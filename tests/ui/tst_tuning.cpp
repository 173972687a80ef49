#include "test_window.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QLabel>
#include <QTreeWidget>

using namespace stepscope;
using namespace stepscope::test;

class TestTuning : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString sixtyFps()
    {
        return writeTo(m_folder.filePath("sixty.csv"),
                       "delta_ms\n" + QByteArray("16.666667\n").repeated(600));
    }

private Q_SLOTS:
    void oneProfileLeadsToOneRecommendationEverywhere()
    {
        TestWindow app({sixtyFps()});
        app.trigger("Tuning");
        app.choose("The game's engine", "Unity");
        QCOMPARE(app.named<QDoubleSpinBox>("Fixed step").value(), 50);
        EVENTUALLY_CONTAINS(app.text("Recommendation"), "interpolation");
        VERIFY_CONTAINS(app.text("Conclusion"), "interpolation");
        EVENTUALLY(app.table("Steps and caps")
                       .contains(QRegularExpression("(^|\n)50 Hz\\|as recorded[^\n]*Recommended, with")));
        QCOMPARE(app.text("The settings to use"), "The recommendation:");
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, std::ignore = app.named("Copy for Unity", 1));
        app.click("Copy for Unity");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "RigidbodyInterpolation");

        app.click("The game interpolates");
        EVENTUALLY_CONTAINS(app.text("Recommendation"), "Keep");
        app.trigger("Undo Change The game interpolates");
        EVENTUALLY_CONTAINS(app.text("Recommendation"), "interpolation");
    }

    void aDisplayBringsItsChartAndItsAdvice()
    {
        TestWindow app;
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, std::ignore = app.track("Latency (modelled)"));
        app.choose("Preset", "Vsync fills the queue");
        EVENTUALLY(app.capture().knows(series::latency));
        EVENTUALLY_CONTAINS(app.text("Conclusion"), "queued behind vsync");
        QVERIFY(!app.track("Latency (modelled)").lines.at(0).points.isEmpty());

        app.trigger("Tuning");
        app.showTab("Ways to try settings", "Latency and sync");
        EVENTUALLY_CONTAINS(app.table("Caps and sync modes"), "Variable refresh|58|off");
        auto& table = app.named<QTreeWidget>("Caps and sync modes");
        table.setCurrentItem(table.findItems("58", Qt::MatchExactly, 1).at(0));
        QCOMPARE(app.text("The settings to use"), "The chosen row:");
        app.click("Apply to Live Loop");
        const LiveConfig& config = app.session().builtInLoop()->config();
        QVERIFY(config.display.sync == SyncMode::Vrr && config.settings.targetFps == 58);
        app.click("Low latency");
        QVERIFY(config.settings.lowLatency);
    }

    void aRowOfTheSweepIsAppliedToTheLiveLoop()
    {
        TestWindow app;
        app.drop(sixtyFps());
        EVENTUALLY(app.session().source() == nullptr);
        app.trigger("Tuning");
        EVENTUALLY_CONTAINS(app.table("Steps and caps"), "120 Hz|as recorded");
        auto& table = app.named<QTreeWidget>("Steps and caps");
        table.setCurrentItem(table.findItems("120 Hz", Qt::MatchExactly).front());
        EVENTUALLY(table.isVisible());
        app.click("Apply to Live Loop");
        QCOMPARE(app.session().source()->settings().fixedTime, periodOf(120));
    }

    void enginesAreTriedSideBySideUnderTheirOwnNames()
    {
        TestWindow app({sixtyFps()});
        app.trigger("Tuning");
        app.showTab("Ways to try settings", "Side by side");
        EVENTUALLY_CONTAINS(app.text("Outcome", 0), "0 in 16.7 % of frames, 1 in 83.3 % of frames");
        EVENTUALLY_CONTAINS(app.text("Outcome", 1), "Uneven motion: 0.00 ms");

        app.choose("Engine", "Unity");
        const auto labels = app.window.findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](QLabel* label) {
            return label->isVisible() && label->text() == "Time.fixedDeltaTime";
        }));
        app.type("fixedTime in Hz", "30");
        EVENTUALLY_CONTAINS(app.text("Outcome", 0), "Total calls: 300.");
        app.choose("Engine", "Godot");
        app.type("fixedTime in Hz", "59.5");
        EVENTUALLY_CONTAINS(app.text("Outcome", 0), "whole number");
        app.click("Play", 1);
        EVENTUALLY_CONTAINS(app.text("What the scene shows"), "Stepscope at 60 Hz");
    }

    void aReplayThatAGapCutShortSaysSo()
    {
        QByteArrayList lines =
            runStepscope({"run", "--fps", "500", "--fixed-time", "1ms", "--frames", "20", "--csv", "-"})
                .output.split('\n');
        QCOMPARE(lines.size(), 22);
        lines.removeAt(10);
        TestWindow app({writeTo(m_folder.filePath("gap.csv"), lines.join('\n'))});
        app.trigger("Tuning");
        app.showTab("Ways to try settings", "Exact replay");
        EVENTUALLY(app.table("Replays").count("not checked after it") == 5);
    }
};

STEPSCOPE_SUITE(TestTuning)
#include "tst_tuning.moc"
