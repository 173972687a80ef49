#include "support/helpers.h"
#include "support/suite.h"

#include <random>

namespace stepscope::test {

using namespace std::chrono_literals;

class SeriesStore : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Each series changes its kind of number partway, which makes a chunk pack it again.
    void givesBackAnyNumberAndItsRange()
    {
        std::mt19937_64 random(1);
        const std::vector<std::function<double()>> kinds{
            [] { return missingValue; },
            [] { return -7.5; },
            [&] { return static_cast<double>(random() % 100); },
            [&] { return static_cast<double>(random() % 2'000'000) / 1e4 - 100; },
            [&] { return static_cast<double>(random() % 1000) / 3; },
            [&] { return static_cast<double>(random()); },
            [&] { return random() % 2 == 0 ? missingValue : 1e-300; }};
        Capture capture;
        std::vector<std::vector<double>> columns(kinds.size() * kinds.size());
        Frame frame{.delta = 1ms};
        while (capture.size() < 2 * FrameChunk::capacity + 500) {
            for (std::size_t i = 0; i < columns.size(); ++i) {
                const bool isLate = capture.size() % FrameChunk::capacity > 300;
                columns[i].push_back(kinds[isLate ? i % kinds.size() : i / kinds.size()]());
                frame.values.set(capture.series.add({.key = std::to_string(i)}), columns[i].back());
            }
            frame.time = ++frame.number * 1ms;
            capture.append(frame);
        }

        for (std::size_t i = 0; i < columns.size(); ++i) {
            const SeriesId id = capture.series.find(std::to_string(i)).value();
            QCOMPARE(capture.knows(id), i != 0);
            for (const FrameRange range : {capture.all(), FrameRange{63, 705}, FrameRange{4000, 8300}}) {
                ValueRange expected;
                for (std::size_t row = range.begin; row < range.end; ++row) {
                    const double value = columns[i][row];
                    QVERIFY(std::isnan(value) ? std::isnan(capture.value(id, row))
                                              : capture.value(id, row) == value);
                    expected.add(std::isnan(value) ? ValueRange{} : ValueRange{.min = value, .max = value});
                }
                QVERIFY(capture.range(id, range).min == expected.min);
                QVERIFY(capture.range(id, range).max == expected.max);
            }
        }
    }

    void aSnapshotKeepsItsOwnList()
    {
        Capture capture;
        const Capture snapshot = capture;
        const SeriesId id = capture.series.add({.key = "enemies"});
        QCOMPARE(capture.series[id].label(), "enemies");
        QVERIFY(!snapshot.series.find("enemies"));
        QVERIFY(capture.series.add({.key = "gpu_busy_ms"}) == series::gpuBusy);
        QCOMPARE(capture.series[series::gpuBusy].unit, "ms");
    }

    void tooManySeriesAreRefused()
    {
        SeriesList list;
        for (std::size_t i = 0; i < limits::maxSeries; ++i)
            list.add({.key = std::to_string(i)});
        VERIFY_CONTAINS(errorOf([&] { list.add({.key = "one more"}); }), "4,096");
    }
};

STEPSCOPE_SUITE(SeriesStore)

} // namespace stepscope::test

#include "tst_series.moc"
