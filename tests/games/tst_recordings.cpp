#include "analysis/report/json.h"
#include "formats/reading.h"
#include "sources/scripted_link.h"
#include "support/suite.h"
#include "support/zone_totals.h"

#include <QTemporaryDir>

#include <random>
#include <set>

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

/// All that a game says in one run, and what must come of it.
class RandomRun {
public:
    explicit RandomRun(unsigned seed) : m_random(seed)
    {
        const std::int64_t count = 60 + below(400);
        const bool hasCosts = below(2) == 0;
        for (std::int64_t index = 0, number = 1; index < count; ++index, number += below(60) == 0 ? 3 : 1) {
            const Duration delta = below(25) == 0 ? 40ms + upTo(200ms) : 10ms + upTo(3ms);
            const Duration begin = m_ends.empty() ? 1h : m_ends.back();
            m_ends.push_back(begin + delta);
            m_due.emplace(m_ends.back(),
                          fmt::format("frame n={} delta_ns={} clock_ns={}{}", number, delta.count(),
                                      m_ends.back().count(), hasCosts ? " update_cost_ns=2000000" : ""));
            if (below(3) > 0)
                addValue(static_cast<std::size_t>(index), begin + 1ns + upTo(delta));
            for (std::int64_t zones = below(7); zones > 0; --zones)
                addZone(begin + upTo(delta), delta);
        }
    }

    [[nodiscard]] QByteArray lines() const
    {
        std::string text = "game zones=1\nname 0 gpu_busy_ms\nname 1 A\nname 2 B\nname 3 C\ncategory shader "
                           "C\nthread 0 Main\nkind overlapping 2\n";
        for (const auto& [due, line] : m_due)
            text += line + "\n";
        return QByteArray::fromStdString(text + "bye\n");
    }

    /// What is wrong with the capture's values, or nothing. One that came in time must be on its frame.
    [[nodiscard]] QString checkValues(const Capture& capture) const
    {
        for (const auto& [index, value] : m_values) {
            const double found = capture.value(series::gpuBusy, index);
            if (found != value.ms && (value.lateness <= 1s || !std::isnan(found)))
                return QStringLiteral("frame %1 has %2").arg(index).arg(found);
        }
        return {};
    }
    [[nodiscard]] std::int64_t valueCount() const { return std::ssize(m_values); }

    /// Of the zones that end by the last frame.
    [[nodiscard]] std::multiset<Duration> wholeLengths() const
    {
        std::multiset<Duration> lengths;
        for (const TimeSpan zone : m_zones) {
            if (zone.to < m_ends.back())
                lengths.insert(zone.to - zone.from);
        }
        return lengths;
    }

private:
    struct Value {
        double ms;
        Duration lateness;
    };

    std::int64_t below(std::int64_t limit)
    {
        return static_cast<std::int64_t>(m_random() % static_cast<std::uint64_t>(limit));
    }
    Duration upTo(Duration limit) { return Duration(below(limit.count())); }

    void addValue(std::size_t index, Duration time)
    {
        const Value value{.ms = static_cast<double>(below(200)) / 8,
                          .lateness = below(2) == 0 ? upTo(1500ms) : upTo(40ms) - 10ms};
        m_values.emplace(index, value);
        m_due.emplace(m_ends.back() + value.lateness, fmt::format("counter 0 {} {}", time.count(), value.ms));
    }

    /// At random, so that it nests, overlaps others and crosses frames. Some are alike, and some are very
    /// long.
    void addZone(Duration begin, Duration delta)
    {
        const Duration length = upTo(below(100) == 0 ? 3s : delta);
        const std::int64_t track = below(3);
        for (std::int64_t copies = below(10) == 0 ? 2 : 1; copies > 0; --copies) {
            m_zones.push_back({begin, begin + length});
            const std::int64_t name = 1 + below(3);
            m_due.emplace(begin + length + upTo(below(10) == 0 ? 2s : 5ms),
                          fmt::format("zones {} {} {} {}", track, name, begin.count(), length.count()));
        }
    }

    std::mt19937_64 m_random;
    std::vector<Duration> m_ends;
    /// By the time at which each is sent.
    std::multimap<Duration, std::string> m_due;
    std::map<std::size_t, Value> m_values;
    std::vector<TimeSpan> m_zones;
};

std::multiset<Duration> zoneLengths(const Capture& capture)
{
    std::multiset<Duration> lengths;
    for (const ZoneTrack& track : capture.zones.tracks()) {
        for (const ZoneLane& lane : track.lanes) {
            for (auto zone = lane.first(); !zone.atEnd(); ++zone)
                lengths.insert(zone->length());
        }
    }
    return lengths;
}

QString figuresOf(const Capture& capture)
{
    return QString::fromStdString(statisticsJson(computeStatistics(capture, capture.all()))
                                  + adviceJson(advise(capture, capture.all())));
}

} // namespace

class Recordings : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reopenAsTheyWereLive_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 40; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void reopenAsTheyWereLive()
    {
        QFETCH(const unsigned, seed);
        const RandomRun run(seed);
        const QTemporaryDir folder;
        const std::string csv = folder.filePath("run.csv").toStdString();
        const std::string trace = folder.filePath("run.json").toStdString();
        ScriptedLink link({.recording = {.csvPath = csv, .tracePath = trace}});
        QVERIFY(link.play(run.lines()));
        link.inspector.finish();

        const Capture live = link.frames();
        QCOMPARE(run.checkValues(live), "");
        std::int64_t landed = 0;
        live.forEachValue(series::gpuBusy, live.all(), [&](double) { ++landed; });
        QCOMPARE(landed + live.info.lost(Loss::LateValue), run.valueCount());
        QVERIFY(std::ranges::includes(zoneLengths(live), run.wholeLengths()));

        const Capture reopened = readCaptureFile(trace).front();
        QVERIFY(totalsOf(reopened) == totalsOf(live));
        QCOMPARE(figuresOf(reopened).split(u'\n'), figuresOf(live).split(u'\n'));
        const Capture rows = readCaptureFile(csv).front();
        QCOMPARE(rows.size(), live.size());
        for (std::size_t i = 0; i < live.size(); ++i)
            QVERIFY2(rows.frame(i) == live.frame(i), QByteArray::number(i));
    }
};

STEPSCOPE_SUITE(Recordings)

} // namespace stepscope::test

#include "tst_recordings.moc"
