#include "support/build_folder.h"
#include "test_window.h"
#include "ui/charts/themed_chart.h"
#include "ui/compare/compare_page.h"

#include <QChartView>
#include <QJsonDocument>
#include <QTabWidget>
#include <QTreeWidget>

namespace stepscope::test {
namespace {

QString groupsIn(TestWindow& app)
{
    QStringList groups;
    const auto& tree = app.named<QTreeWidget>("Groups");
    for (const int side : {0, 1}) {
        QStringList names;
        for (int i = 0; i < tree.topLevelItem(side)->childCount(); ++i) {
            if (const QTreeWidgetItem* item = tree.topLevelItem(side)->child(i);
                item->checkState(0) == Qt::Checked)
                names << item->text(0);
        }
        groups << names.join(u' ');
    }
    return groups.join(" | ");
}

QTreeWidgetItem& listedCapture(TestWindow& app, const QString& name)
{
    return *app.named<QTreeWidget>("Groups").findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0);
}

} // namespace

class ComparePageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString runFile(const QString& name, double ms)
    {
        return writeTo(m_folder.filePath(name), "delta_ms\n" + (QByteArray::number(ms) + '\n').repeated(200));
    }

    /// In the order in which a shell lists them.
    QStringList threeRunsEach()
    {
        return {runFile("after1.csv", 12.5),  runFile("after2.csv", 12.4), runFile("after3.csv", 12.6),
                runFile("before1.csv", 10.0), runFile("before2.csv", 9.9), runFile("before3.csv", 10.1)};
    }

private Q_SLOTS:
    void runsAreGroupedByNameAndJudged()
    {
        TestWindow app(threeRunsEach());
        EVENTUALLY_CONTAINS(app.text("Verdict"),
                            "B is worse than A: Average frame rate went from 100.01 FPS to 80.00 FPS");
        QCOMPARE(groupsIn(app), "before1.csv before2.csv before3.csv | after1.csv after2.csv after3.csv");
        VERIFY_CONTAINS(app.table("Differences"), "Average frame rate|100.01 FPS|80.00 FPS|-20.0 %|");

        const ChartContent& bars = app.named<ThemedChart>("Runs").content();
        QCOMPARE(bars.dots.at(1).points.at(0).y(), 80.0);
        QVERIFY(bars.dots.at(0).shape != bars.dots.at(1).shape);
        QCOMPARE(bars.lines.size(), 2U);
        const ChartContent& curves = app.named<ThemedChart>("Percentiles").content();
        QCOMPARE(curves.bands.at(1).upper.front().y(), 12.6);
        QVERIFY(curves.lines.at(0).dashes != curves.lines.at(1).dashes);

        app.choose("Main figure", "99th percentile");
        EVENTUALLY_CONTAINS(app.text("Verdict"), "99th percentile went from 10.000 ms to 12.500 ms");
        app.session().setLowDefinition("presentmon");
        EVENTUALLY_CONTAINS(app.table("Differences"), "1 % low (PresentMon)");
        QVERIFY(!app.table("Differences").contains("FrameView"));
    }

    void runsAreMovedAndTickedOut()
    {
        TestWindow app(threeRunsEach());
        EVENTUALLY_CONTAINS(app.text("Verdict"), "worse");
        app.click("Swap");
        EVENTUALLY_CONTAINS(app.text("Verdict"), "B is better");
        listedCapture(app, "before1.csv").setSelected(true);
        app.click("Move");
        listedCapture(app, "before2.csv").setCheckState(0, Qt::Unchecked);
        QCOMPARE(groupsIn(app), "after1.csv after2.csv after3.csv before1.csv | before3.csv");
        EVENTUALLY_CONTAINS(app.text("Remarks"), "before1.csv is unlike the rest of A");
        listedCapture(app, "before3.csv").setCheckState(0, Qt::Unchecked);
        EVENTUALLY_CONTAINS(app.text("Verdict"), "Tick at least one");
    }

    void twoFilesAreComparedAndExported()
    {
        TestWindow app({runFile("fast.csv", 10), runFile("slow.csv", 12.5)});
        EVENTUALLY_CONTAINS(app.text("Verdict"), "noise cannot be judged");
        app.trigger("This Comparison");
        VERIFY_CONTAINS(QString::fromUtf8(app.saveAs("result.md")), "| 100.00 FPS | 80.00 FPS | -20.0 % |");
        app.trigger("Each Capture's Figures");
        QCOMPARE(QJsonDocument::fromJson(app.saveAs("table.json"))["captures"][1]["file"].toString(),
                 "slow.csv");
    }

    void aFolderOfBuildsOpensAsItsTrend()
    {
        for (int build = 1; build <= 20; ++build)
            writeBuild(m_folder.filePath(QStringLiteral("builds/%1").arg(build)), build < 13 ? 4 : 6.5);
        TestWindow app({m_folder.filePath("builds")});
        EVENTUALLY_CONTAINS(app.text("Trend"), "Average frame rate has one step in 20 builds.");
        auto& chart = app.named<ThemedChart>("Builds");
        QVERIFY(chart.isVisible());
        QCOMPARE(chart.content().dots.front().points.size(), 20);
        app.click("Export…");
        VERIFY_CONTAINS(QString::fromUtf8(app.saveAs("trend.md")), "It got worse at 13");

        auto* view = chart.findChild<QChartView*>();
        const QPointF step = chart.chart().mapToPosition(chart.content().dots.back().points.at(0));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->mapFromScene(step));
        EVENTUALLY_CONTAINS(app.text("Verdict"), "went from 100.00 FPS to 80.00 FPS");
        VERIFY_CONTAINS(app.text("Verdict"), "The change lies in physics_ms");
        app.choose("Main figure", "99th percentile");
        EVENTUALLY_CONTAINS(app.text("Verdict"), "99th percentile went from 10.000 ms to 12.500 ms");
        app.click("Back to the Trend");
        app.choose("Figure of the trend", "Hitches");
        EVENTUALLY_CONTAINS(app.text("Trend"), "Hitches shows no step");

        app.drop(runFile("one.csv", 10));
        EVENTUALLY(app.session().documents().size() == 2);
        const auto& pages = app.named<QTabWidget>("Pages");
        QCOMPARE(pages.tabText(pages.currentIndex()), "Timeline");
        app.session().setCurrent(0);
        QVERIFY(chart.isVisible());
    }

    void manyFilesMayBeShownAsATrend()
    {
        QStringList files;
        for (int build = 1; build <= 8; ++build)
            files << runFile(QStringLiteral("v%1.csv").arg(build),
                             (build < 5 ? 10 : 12) + 0.01 * (build % 3));
        TestWindow app(files);
        EVENTUALLY(groupsIn(app) == "v1.csv | v8.csv" && app.text("Verdict").contains("noise"));
        app.click("Show as a Trend");
        EVENTUALLY_CONTAINS(app.text("Trend"), "one step in 8 builds");
    }

    void aLiveCaptureOnAnotherTabKeepsTheComparisonMoving()
    {
        TestWindow app;
        app.drop(runFile("file.csv", 10));
        EVENTUALLY(app.session().documents().size() == 2);
        QVERIFY(!app.session().current().isLive());
        app.trigger("Compare");
        QCOMPARE(groupsIn(app), "file.csv | " + app.session().documents().front()->name);
        app.click("All figures");
        const auto framesRow = [&] {
            return app.table("Differences").section("\nFrames|", 1).section(u'\n', 0, 0);
        };
        EVENTUALLY(!framesRow().isEmpty());
        // Twice, since opening the file may have left one refresh pending.
        for (int change = 0; change < 2; ++change) {
            const QString before = framesRow();
            EVENTUALLY(framesRow() != before);
        }

        app.drop(runFile("other.csv", 12));
        EVENTUALLY(groupsIn(app) == "file.csv | other.csv");
    }
};

STEPSCOPE_SUITE(ComparePageTest)

} // namespace stepscope::test

#include "tst_compare.moc"
