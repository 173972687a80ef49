#include "analysis/report/json.h"
#include "analysis/statistics/figure_tables.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QJsonDocument>

#include <numeric>
#include <random>

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

double percentileBySorting(std::vector<double> values, double fraction)
{
    std::ranges::sort(values);
    const double position = fraction * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                     position - std::floor(position));
}

} // namespace

class SeriesAndZones : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSeriesIsExactWhateverItsShape()
    {
        std::mt19937_64 random(1);
        const auto upTo = [&](std::uint64_t most) { return static_cast<double>(random() % most); };
        const std::vector<std::function<double()>> shapes{
            [&] { return upTo(100'000) / 1000; },
            [&] { return upTo(3) - 1; },
            [&] { return upTo(500) == 0 ? 1e12 : upTo(1000) / 7; },
            [&] { return upTo(2) == 0 ? missingValue : -upTo(50); },
            [&] { return (upTo(201) - 100) * 1.7e306; },
            [&] { return upTo(9) * 1e-310; },
            [] { return 0.1; }};
        for (const std::size_t count : {2U, 3U, 100U, 101U, 9000U}) {
            for (const auto& draw : shapes) {
                Capture capture;
                const SeriesId id = capture.series.add({.key = "x"});
                std::vector<double> values;
                for (Frame frame{.delta = 1ms}; values.size() < count - 1;) {
                    frame.time = ++frame.number * 1ms;
                    frame.values.set(id, draw());
                    capture.append(frame);
                    if (frame.number > 1 && !std::isnan(frame.values[id]))
                        values.push_back(frame.values[id]);
                }
                const SeriesFigures figures = measureSeries(capture, {1, capture.size()}).at(0);
                QCOMPARE(figures.count, std::ssize(values));
                QVERIFY(figures.min == std::ranges::min(values) && figures.max == std::ranges::max(values));
                QVERIFY(figures.p50 == percentileBySorting(values, 0.5));
                QVERIFY(figures.p99 == percentileBySorting(values, 0.99));
                const long double sum = std::accumulate(values.begin(), values.end(), 0.0L);
                VERIFY_NEAR(figures.mean, sum / static_cast<long double>(values.size()),
                            1e-9 * std::max(-figures.min, figures.max));
            }
        }
    }

    void aZoneCountsAsZeroInFramesWithoutIt()
    {
        std::mt19937_64 random(2);
        for (const std::size_t frames : {1U, 50U, 100U, 1234U}) {
            for (const std::size_t every : {1U, 7U, 99U, 2000U}) {
                Capture capture = captureOf(std::vector<Duration>(frames, 20ms));
                const ZoneTrackId thread = capture.zones.addTrack("Main");
                const ZoneNameId outer = capture.zones.addName("Outer");
                const ZoneNameId inner = capture.zones.addName("Inner");
                std::vector<double> totals(frames);
                double calls = 0;
                for (std::size_t i = 0; i < frames; i += every, ++calls) {
                    const Duration length = 3ms + Duration(random() % 9'000'000);
                    const Duration begin = capture.span(i).from;
                    totals[i] = toMs(length);
                    capture.zones.append(thread, 0, Zone(outer, begin, length));
                    capture.zones.append(thread, 1, Zone(inner, begin, 1ms));
                    capture.zones.append(thread, 1, Zone(inner, begin + 1ms, 1ms));
                }
                const Statistics statistics = computeStatistics(capture, capture.all());
                const auto count = static_cast<double>(frames);
                const double mean = std::accumulate(totals.begin(), totals.end(), 0.0) / count;
                QCOMPARE(statistics.value("zones.Inner.calls"), 2 * calls);
                VERIFY_NEAR(*statistics.value("zones.Inner.calls_per_frame"), 2 * calls / count, 1e-9);
                VERIFY_NEAR(*statistics.value("zones.Outer.mean_ms"), mean, 1e-9);
                VERIFY_NEAR(*statistics.value("zones.Outer.self_ms"), mean - 2 * calls / count, 1e-9);
                VERIFY_NEAR(*statistics.value("zones.Outer.p99_ms"), percentileBySorting(totals, 0.99), 1e-9);
                QCOMPARE(statistics.value("zones.Outer.max_ms"), std::ranges::max(totals));
            }
        }
    }

    void anyNameSurvivesAsAKey()
    {
        for (const std::string name : {"plain_1", "a.b", "two words", "", "q\"]\\", "温度", "'", "\\\\"}) {
            const KeyPath path{"zones", name, "max_ms"};
            QVERIFY2(pathOfKey(keyOf(path)) == path, name.c_str());
        }
        for (const char* broken : {"", ".", "a.", "a..b", "a[\"b", "a[b]", "a b"})
            QVERIFY2(pathOfKey(broken).empty(), broken);
    }

    void namesStayTextInEveryOutput()
    {
        Capture capture;
        Frame frame{.number = 1, .time = 10ms, .delta = 10ms};
        frame.values.set(capture.series.add({.key = "a.b", .unit = "W"}), 2.5);
        capture.append(frame);
        capture.zones.append(capture.zones.addTrack("Main"), 0,
                             Zone(capture.zones.addName("=SUM(1,2)|\x1b[2J<b>@you"), 0ms, 4ms));
        capture.info.system = {{"gpu", "Example"}};
        const Statistics statistics = computeStatistics(capture, capture.all());

        const auto json = QJsonDocument::fromJson(QByteArray::fromStdString(statisticsJson(statistics)));
        QCOMPARE(json["series"]["a.b"].toObject(),
                 (QJsonObject{{"unit", "W"},
                              {"count", 1},
                              {"mean", 2.5},
                              {"min", 2.5},
                              {"p50", 2.5},
                              {"p99", 2.5},
                              {"max", 2.5}}));
        QCOMPARE(json["zones"]["=SUM(1,2)|\x1b[2J<b>@you"]["self_ms"].toDouble(), 4.0);
        QCOMPARE(json["system"]["gpu"].toString(), "Example");

        VERIFY_CONTAINS(QString::fromStdString(zonesCsv(statistics.zones)), "\n\"'=SUM(1,2)|");
        const Table table = zoneTable(statistics.zones);
        QVERIFY(table.text().find('\x1b') == std::string::npos);
        QVERIFY(table.html().find("<b>") == std::string::npos);
        VERIFY_CONTAINS(QString::fromStdString(table.markdown()), "=SUM(1,2)\\| \\[2J\\<b\\>@&#8288;you |");
    }

    void overloadsCanBeToldApart()
    {
        const std::vector<ZoneFigures> zones{{.name = "void Scene::draw(const Vec2 &,float)"},
                                             {.name = "void Scene::draw(const Vec3 &,float)"},
                                             {.name = "void Scene::step(float)"}};
        const Table table = zoneTable(zones);
        QCOMPARE(table.rows.at(1).cells.front(), "Scene::draw ... Vec3 &,float)");
        QCOMPARE(table.rows.at(2).cells.front(), "Scene::step");
    }

    void aTerminalsColumnsLineUpWithWideCharacters()
    {
        const Table table{.columns = {{"Name", Table::Align::Left}, {"n"}},
                          .rows = {{{"温度", "1"}}, {{"°C", "22"}}}};
        QCOMPARE(table.text(), "Name     n\n  温度   1\n  °C    22\n");
    }
};

STEPSCOPE_SUITE(SeriesAndZones)

} // namespace stepscope::test

#include "tst_series_and_zones.moc"
