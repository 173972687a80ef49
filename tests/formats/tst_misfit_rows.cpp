#include "figures.h"
#include "support/suite.h"

namespace stepscope::test {

/// Rows that do not fit their header, and files with several tables.
class MisfitRowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCommaInMostRowsShiftsNoColumn_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray header = "frame,scene,cpu_ms,frametime_ms,note\n";
        const auto rows = [](const char* note) {
            return linesOf(40, [&](int i) {
                return fmt::format("{},Caves{},9.5,20.5,{}", i, i % 8 == 7 ? "" : ", east", note);
            });
        };
        QTest::newRow("numbers at the end") << header + rows("1.5");
        QTest::newRow("text at the end") << header + rows("fine");
        QTest::newRow("nothing at the end") << header + rows("");
    }

    void aCommaInMostRowsShiftsNoColumn()
    {
        QFETCH(const QByteArray, text);
        VERIFY_CONTAINS(refusalOf(text), "not clear which name goes with which column");
        VERIFY_CONTAINS(refusalOf(text, {.column = "frametime_ms"}), "not clear");
        const Capture capture = readText(text, {.column = "5", .unit = TimeUnit::Milliseconds});
        QCOMPARE(capture.size(), 35U);
        QCOMPARE(figureOf(capture, "min_ms"), 20.5);
    }

    void aCommaInAColumnsNameShiftsNone()
    {
        const QByteArray rows = linesOf(20, [](int i) { return fmt::format("{},3.5,20.5,9.5", i); });
        for (const QByteArray name : {"speed (x,y)", "load, in percent"})
            QCOMPARE(figureOf(readText("frame," + name + ",frametime_ms,gpu_ms\n" + rows), "max_ms"), 20.5);
        VERIFY_CONTAINS(allWarningsOf(readText("frame,a,b,frametime_ms,gpu_ms\n" + rows)),
                        "header has 5 names");
    }

    void aDamagedHeaderKeepsWhatIsCertain()
    {
        const QByteArray presents = "Application,ProcessID,SwapChainAddress,msBetweenPresents,msGPUActive,"
                                    "GpuPowerGpuVoltage,GpuUtilization\n"
            + QByteArray("a.exe,1,0x1,20.5,9.5,100,1.1,55\n").repeated(20);
        const Capture kept = readText(presents);
        QCOMPARE(figureOf(kept, "series.gpu_busy_ms.mean"), 9.5);
        QVERIFY(kept.size() == 20 && !kept.knows(series::gpuLoad));
        VERIFY_CONTAINS(allWarningsOf(kept), "The columns after \"msGPUActive\" are left out");
        QCOMPARE(choicesFor(QByteArray(presents)
                                .replace("SwapChainAddress,ms", "SwapChainAddress,DroppedRuntime,ms")
                                .replace("0x1,", "0x1,0,DXGI,")),
                 "4 6 7 8 9 10");

        const QByteArray rows = linesOf(20, [](int i) { return fmt::format("{},9.5,20.5,1,2,3", i); });
        QCOMPARE(figureOf(readText("frame,delta_ms,b,cd,e\n" + rows), "max_ms"), 9.5);
        const QByteArray doubtful = "frame,cpu_ms,frametime_ms,ab,c\n" + rows;
        QCOMPARE(choicesFor(doubtful), "2 3 4 5 6");
        QCOMPARE(figureOf(readText(doubtful, {.column = "frametime_ms"}), "max_ms"), 20.5);
    }

    void toolsWithRaggedRowsAreCheckedToo()
    {
        const Capture unreal =
            readText("EVENTS,FrameTime,GPUTime\n,20,9\nSpawn at 10,500,20,9\nHit 1,2,3,20,9\n,20,9\n"
                     "Level,20,9,7\n,20,9,7\nEVENTS,FrameTime,GPUTime,Pawns\n");
        QVERIFY(unreal.size() == 6 && figureOf(unreal, "max_ms") == 20 && figureOf(unreal, "min_ms") == 20);
        QCOMPARE(markerTextsOf(unreal), "Spawn at 10,500|Hit 1,2,3|Level");
        VERIFY_CONTAINS(allWarningsOf(unreal), "Some events have commas");

        const Capture afterburner =
            readText("02, 01-05-2024 18:10:00, GPU usage, Framerate\n"
                     "80, 01-05-2024 18:10:01, 99, 60\n80, 01-05-2024 18:10:02, 99,5, 60\n");
        QCOMPARE(figureOf(afterburner, "avg_fps"), 60);
        VERIFY_CONTAINS(allWarningsOf(afterburner), "The first such row is line 3");
    }

    void eachTableIsReadByItsOwnHeader_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("warning");
        for (const int count : {20, 400}) {
            const QByteArray frames =
                "frame,frametime_ms\n" + linesOf(count, [](int i) { return fmt::format("{},20.5", i); });
            const auto add = [&](const char* name, const QByteArray& text, const char* warning) {
                QTest::addRow("%s, %d", name, count) << text << QString::fromUtf8(warning);
            };
            add("percentiles above", "Percentile,Frame (ms)\n25,16\n50,17\n75,18\n" + frames,
                "line 1 was left out");
            add("percentiles below", frames + "Percentile,Frame (ms)\n25,16\n50,17\n", "was left out");
            add("a summary below", frames + "Average FPS,0.1% low\n50,40\n", "was left out");
            add("another of the same width", frames + "\nlevel,enemies\n1,99\n2,98\n", "was left out");
            add("a wider one", frames + "level,enemies,shots\n1,99,7\n", "was left out");
            add("its columns reordered", frames + "frametime_ms,frame\n30.5,0\n30.5,1\n", "");
            add("a line of text", frames + "Paused, for a while, or so\n99,20.5\n", "Skipped 1 row");
            add("the same header", frames + frames, "joined");
        }
    }

    void eachTableIsReadByItsOwnHeader()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, warning);
        const Capture capture = readText(text, {}, 100);
        QCOMPARE(std::ssize(capture), text.count(",20.5"));
        QVERIFY(figureOf(capture, "min_ms") == 20.5 && figureOf(capture, "max_ms") == 20.5);
        VERIFY_CONTAINS(allWarningsOf(capture), warning);
    }

    void godotsTwoTablesAreTwoStreams()
    {
        const auto exported = [](double frameSeconds) {
            return "time/fps,time/process,time/physics_process\n1,0,0\n"
                + QByteArray("50,0.004,0.001\n").repeated(5)
                + "\nphysics_time,category_frame_time,res://a.gd::3::_process\n"
                + linesOf(100,
                          [&](int i) {
                              return fmt::format("0.001,{},{}", frameSeconds + i % 2 * 1e-6,
                                                 i < 50 ? "" : "0.002");
                          })
                + linesOf(1, [&](int) { return fmt::format("0.001,{},0.1", frameSeconds + 1e-6); });
        };
        const std::vector<Capture> streams = readStreams(exported(0.02));
        QCOMPARE(streams.size(), 2U);
        QVERIFY(streams[0].info.sampled && figureOf(streams[0], "avg_fps") == 50);
        QCOMPARE(streams[1].size(), 100U); // without the row of totals
        VERIFY_NEAR(figureOf(streams[1], "avg_fps"), 50, 0.01);
        QCOMPARE(figureOf(streams[1], "series[\"res://a.gd::3::_process\"].max"), 2);

        const Capture capped = readText(exported(0.004));
        QCOMPARE(figureOf(capped, "avg_fps"), 50);
        VERIFY_CONTAINS(allWarningsOf(capped), "without the wait for Godot's frame cap");
    }

    void anUnrealColumnMeansTheSameWhereverItIsNamed()
    {
        const QByteArray rest =
            ",20,5\n,20,5,9\n,60,5,58\nEVENTS,FrameTime,GameThreadTime,GPUTime\n[HasHeaderRowAtEnd],1\n";
        QCOMPARE(csvOf(readText("EVENTS,FrameTime,GameThreadTime\n" + rest)),
                 csvOf(readText("EVENTS,FrameTime,GameThreadTime,GPUTime\n" + rest)));
    }

    void tracysPlotsAreSeries()
    {
        const Capture capture = readText(
            "name,src_file,src_line,ns_since_start,exec_time_ns,thread,value\n"
            + linesOf(4, [](int i) { return fmt::format("Frame,a.cpp,1,{},9000000,1,", i * 10'000'000); })
            + "Enemies, near,,,100,,,3.000000\nEnemies, "
              "near,,,20000100,,,9.000000\n???,,,500,,,1.0\n???,,,100,,,70.0\n");
        QCOMPARE(figureOf(capture, "series[\"Enemies, near\"].mean"), 5);
        QCOMPARE(figureOf(capture, "series.plot_2.max"), 70);
        QVERIFY(!allWarningsOf(capture).contains("Skipped"));
    }

    void androidsOutliersAreFramesButNoHitches()
    {
        std::int64_t vsync = 1'000'000;
        const Capture capture =
            readText("Flags,IntendedVsync,FrameCompleted,\n" + linesOf(61, [&](int i) {
                         const std::int64_t length = i == 20 || i == 40 ? 100'000'000 : 16'000'000;
                         const std::int64_t begin = std::exchange(vsync, vsync + length);
                         return fmt::format("{},{},{},", i == 20 ? 1 : 0, begin, begin + length - 1000);
                     }));
        QCOMPARE(figureOf(capture, "frames"), 60);
        QCOMPARE(figureOf(capture, "hitches"), 1);
        QCOMPARE(figureOf(readText(csvOf(capture)), "hitches"), 1);
    }

    void otherToolsFilesAreNamed()
    {
        const QByteArray noise("\x01\x02\x03\x00\x04\x05", 6);
        VERIFY_CONTAINS(refusalOf("tr\xfdP" + noise), "tracy-csvexport -u");
        VERIFY_CONTAINS(refusalOf("tZst" + noise), "tracy-csvexport -u");
        VERIFY_CONTAINS(refusalOf("\x0f\xb5\x0f\xb5" + noise), "Optick");
        VERIFY_CONTAINS(refusalOf(("\n\x06" + noise).repeated(50)), "traceconv json");
        const QByteArray atrace =
            "# tracer: nop\n game-12 (12) [001] ...1 50.1: tracing_mark_write: B|12|Frame\n";
        for (const QByteArray& text : {atrace, QByteArray("TRACE:\n" + noise),
                                       QByteArray("<html><head><title>Android System Trace</title>"),
                                       QByteArray(R"({"traceEvents":[],"systemTraceEvents":"text"})")})
            VERIFY_CONTAINS(refusalOf(text), "this is a systrace");
        VERIFY_CONTAINS(refusalOf(noise.repeated(50)), "binary file");
    }

    void aTableThatQuotesASystraceIsRead()
    {
        for (const char* words :
             {"# tracer: nop", "<title>Android System Trace", "1: tracing_mark_write: B"}) {
            const Capture capture = readText(
                "frametime_ms,markers\n" + linesOf(10, [&](int) { return fmt::format("20.5,{}", words); }));
            QCOMPARE(figureOf(capture, "frames"), 10);
            QCOMPARE(figureOf(readText(csvOf(capture)), "frames"), 10);
        }
    }
};

STEPSCOPE_SUITE(MisfitRowsTest)

} // namespace stepscope::test

#include "tst_misfit_rows.moc"
