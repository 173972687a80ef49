#include "analysis/budget.h"
#include "analysis/report.h"
#include "support/helpers.h"
#include "support/suite.h"

namespace stepscope::test {
namespace {

Subject steadySubject(std::string name, double fps)
{
    return Subject::of(std::move(name), captureOf(evenDeltas(fps, 100)), {0, 100});
}

} // namespace

class Comparison : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The baseline's frames take 20 ms, and the others 25.
    void budgets_data()
    {
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* condition, const char* outcome) {
            QTest::newRow(condition) << QString::fromUtf8(outcome);
        };
        row("p99_ms>20", "p99_ms is 25");
        row("p99_ms>25", "passed");
        row(" p99_ms >= 25 ", "p99_ms is 25");
        row("low_1pct.frameview<50", "low_1pct.frameview is 40");
        row("frames!=100", "passed");
        row("p99_ms>+5%", "p99_ms is 25 (+25.00 % from 20)");
        row("p99_ms>+30%", "passed");
        row("p99_ms>+5", "needs % after it");
        row("avg_fps<-10%", "(-20.00 % from 50)");
        row("change_pct.p99_ms>26", "passed");
        row("change_pct.p99_ms>24", "+25.00 %");
        row("stutter_time_pct<1%", "stutter_time_pct is 0");
        row("p99_ms", "expected a key, a comparison and a number");
        row("p98_ms>1", "\"p98_ms\" is not a numeric key");
        row("p99_ms>nan", "\"nan\" is not a number");
        row("judder_ms>1", "judder_ms is null");
    }

    void budgets()
    {
        QFETCH(QString, outcome);
        std::string result;
        const QString error = errorOf([&] {
            result = Budget(QTest::currentDataTag())
                         .failure(steadySubject("b", 40).statistics, steadySubject("a", 50).statistics)
                         .value_or("passed");
        });
        VERIFY_CONTAINS(result.empty() ? error : QString::fromStdString(result), outcome);
    }

    void tablesShowTheChangeAndItsSense()
    {
        const std::vector subjects{steadySubject("a", 50), steadySubject("=b,1", 40)};
        const QString csv = QString::fromStdString(comparisonCsv(subjects));
        VERIFY_CONTAINS(csv, "metric,a,\"'=b,1\",\"'=b,1 change_pct\"\n");
        VERIFY_CONTAINS(csv, "\np99_ms,20,25,25\n");
        QVERIFY(!csv.contains("judder"));
        const QString text = QString::fromStdString(comparisonText(subjects)).simplified();
        VERIFY_CONTAINS(text, "Frames 100 100 same");
        VERIFY_CONTAINS(text, "Average 50.00 FPS 40.00 FPS -20.0 % worse");
        VERIFY_CONTAINS(text, "Median frame 20.000 ms 25.000 ms +25.0 % worse");
        QVERIFY(std::isinf(changePercent(0, 1).value_or(0)));
    }

    void theReportKeepsTextAsText()
    {
        Capture capture = captureOf(evenDeltas(60, 10));
        capture.info = {.stream = "<img src=x>", .sampled = true, .warnings = {"<script>"}};
        const std::vector subjects{Subject::of("<i>&", capture, capture.all()), steadySubject("b", 40)};
        const QString html = QString::fromStdString(htmlReport(subjects));
        VERIFY_CONTAINS(html, "&lt;i&gt;&amp; (sampled)");
        VERIFY_CONTAINS(html, "&lt;img src=x&gt;");
        QCOMPARE(html.count("<polyline"), 4);
        for (const char* unwanted : {"<script", "<img", "<i>", "http", "nan"})
            QVERIFY2(!html.contains(QString::fromUtf8(unwanted)), unwanted);
    }
};

STEPSCOPE_SUITE(Comparison)

} // namespace stepscope::test

#include "tst_comparison.moc"
