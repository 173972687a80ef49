#include "allocations.h"
#include "loop/zone_reader.h"
#include "support/suite.h"
#include "zones_compiled_out.h"

#include <stepscope/loop.h>
#include <stepscope/zone.h>

#include <QTest>

#include <thread>

namespace stepscope::test {

using namespace std::chrono_literals;

class ZonesTest : public QObject {
    Q_OBJECT

    struct Log final : ZoneReader::Listener {
        void thread(std::size_t /*number*/, const ZoneThread& /*about*/) override {}
        void literalZone(const char* name, const char* place, TimePoint begin, Duration length) override
        {
            zone(name, place, begin, length);
        }
        void zone(std::string_view name, const char* /*place*/, TimePoint begin, Duration length) override
        {
            text.append(name).append(";");
            lastBegin = begin;
            lastLength = length;
            ++count;
        }
        void counter(std::string_view name, TimePoint /*at*/, double /*value*/) override
        {
            text.append(name).append("=;");
        }
        void marker(std::string_view name, TimePoint /*at*/) override { text.append(name).append("!;"); }

        std::string text;
        TimePoint lastBegin;
        Duration lastLength{};
        std::uint64_t count = 0;
    };

private Q_SLOTS:
#ifdef __linux__
    void aSamplerCanSeeAThreadsName()
    {
        std::array<char, 16> name{};
        std::jthread([&name] {
            nameThread("Pathfinder for the whole level");
            pthread_getname_np(pthread_self(), name.data(), name.size());
        }).join();
        QCOMPARE(name.data(), "Pathfinder for ");
    }
#endif

    void recordsOnlyWhileThereIsAReader()
    {
        marker("early");
        const auto reader = ZoneReader::claim();
        QVERIFY(!ZoneReader::claim());
        QVERIFY(zonesAreWanted() && !useZonesThatAreCompiledOut());
        {
            std::array<char, 8> reused{"first"};
            STEPSCOPE_ZONE(reused.data());
            reused = {"other"};
            STEPSCOPE_ZONE(std::string("tempo") + "rary");
            counter("c", 1);
            counter("not finite", std::numeric_limits<double>::infinity());
            marker("m");
        }
        Log log;
        QCOMPARE(reader->drain(log), 0U);
        QCOMPARE(log.text, "c=;m!;temporary;first;");
    }

    void aZoneHasTheTimesOfTheClock()
    {
        const auto reader = ZoneReader::claim();
        const TimePoint before = Clock::now();
        std::this_thread::sleep_for(2ms);
        {
            STEPSCOPE_ZONE("Sleep");
            std::this_thread::sleep_for(5ms);
        }
        std::this_thread::sleep_for(2ms);
        const TimePoint after = Clock::now();
        Log log;
        reader->drain(log);
        QVERIFY(log.lastBegin > before + 1ms && log.lastLength > 4ms
                && log.lastBegin + log.lastLength < after - 1ms);
    }

    void eachFixedUpdateIsAZoneAndTheWaitAddsNone()
    {
        const auto reader = ZoneReader::claim();
        Loop loop({.targetFps = 100});
        const TimePoint start = Clock::now();
        loop.start(start);
        loop.frame(start + 40ms);
        std::ignore = loop.wait();
        Log log;
        reader->drain(log);
        QCOMPARE(log.text, "FixedUpdate;FixedUpdate;Update;LateUpdate;Render;");
    }

    void aFullBufferDropsAndCountsAndAllocatesNothing()
    {
        constexpr std::uint64_t zones = 400'000;
        const auto reader = ZoneReader::claim();
        marker("a thread's first may allocate");
        const std::size_t before = allocationsSoFar();
        counter("c", 1);
        for (std::uint64_t i = 0; i < zones; ++i) {
            STEPSCOPE_ZONE("z");
        }
        QCOMPARE(allocationsSoFar(), before);
        Log log;
        const std::uint64_t lost = reader->drain(log);
        QVERIFY(lost > 0 && log.count > 100'000);
        QCOMPARE(log.count + lost, zones);
    }
};

STEPSCOPE_SUITE(ZonesTest)

} // namespace stepscope::test

#include "tst_zones.moc"
