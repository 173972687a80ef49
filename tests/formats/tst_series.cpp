#include "base/strings.h"
#include "formats/series_names.h"
#include "read_text.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <fmt/ranges.h>

#include <random>

namespace stepscope::test {

using namespace std::chrono_literals;

/// The columns beside the frame times.
class OtherColumns : public QObject {
    Q_OBJECT

    /// Such as "ms: 1.5 - 2", with a dash for a missing value.
    static QString valuesOf(const Capture& capture, const std::string& key)
    {
        const auto id = capture.series.find(key);
        if (!id)
            return "no such series";
        std::string text = capture.series[*id].unit + ":";
        for (std::size_t i = 0; i < capture.size(); ++i)
            text += " " + (std::isnan(capture.value(*id, i)) ? "-" : formatNumber(capture.value(*id, i), 6));
        return QString::fromStdString(text);
    }

    static QString factsOf(const Capture& capture)
    {
        QStringList facts;
        for (const SystemFact& fact : capture.info.system)
            facts << QString::fromStdString(fact.key + "=" + fact.value);
        facts.sort();
        return facts.join("|");
    }

private Q_SLOTS:
    void becomeSeries_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("keysAndValues");
        QTest::addColumn<QString>("facts");
        const auto row = [](const char* name, const QByteArray& text, const QStringList& keysAndValues,
                            const char* facts = "") {
            QTest::newRow(name) << text << keysAndValues << QString::fromUtf8(facts);
        };
        const QByteArray presentMon = "Application,ProcessID,SwapChainAddress,";
        row("PresentMon 1.x",
            presentMon
                + "Runtime,PresentMode,Dropped,msBetweenPresents,msUntilDisplayed,msGPUActive,msSinceInput\n"
                  "a.exe,1,0x1,DXGI,Flip,0,16,20.5,7.25,0\na.exe,1,0x1,DXGI,Copy,1,17,0,8,31\n",
            {"gpu_busy_ms", "ms: 7.25 8", "latency_ms", "ms: 20.5 -", "input_latency_ms", "ms: - 31"},
            "present_mode=Flip, Copy|runtime=DXGI");
        row("PresentMon 2.0",
            presentMon + "SyncInterval,CPUBusy,CPUWait,GPUBusy,DisplayLatency\na.exe,1,0x1,1,14,2.5,6,30\n",
            {"cpu_busy_ms", "ms: 14", "CPUWait", "ms: 2.5", "gpu_busy_ms", "ms: 6", "latency_ms", "ms: 30"},
            "sync_interval=1");
        row("PresentMon's application",
            presentMon
                + "MsBetweenPresents,MsCPUBusy,MsAnimationError,GPUTemperature,GPUMemorySizeUsed,GPUVoltage\n"
                  "a.exe,1,0x1,16,9,-1.5,NA,2147483648,1.05\na.exe,1,0x1,16,10,-1844674407370955.2,86,"
                  "2148532224,NA\n",
            {"cpu_busy_ms", "ms: 9 10", "animation_error_ms", "ms: -1.5 -", "gpu_temp_c", "°C: - 86",
             "vram_mb", "MB: 2048 2049", "GPUVoltage", "V: 1.05 -"});
        row("FrameView",
            "Application,GPU,CPU,Resolution,ProcessID,SwapChainAddress,MsBetweenPresents,GPU0Util(%),"
            "GPU1Util(%),"
            "GPUOnlyPwr(W) (API),NV Pwr(W) (API),CPU Package "
            "Temp(C)\na.exe,G1,C1,1920x1080,1,0x1,16,NA,72,89,123, 46\n",
            {"gpu_load_pct", "%: 72", "gpu_power_w", "W: 123", "GPUOnlyPwr(W) (API)", "W: 89", "cpu_temp_c",
             "°C: 46"},
            "cpu=C1|gpu=G1|resolution=1920x1080");
        row("OCAT",
            presentMon
                + "MsBetweenPresents,MsInPresentAPI,Motherboard,GPU #,GPU,GPU Memory Clock (MHz)\n"
                  "a.exe,1,0x1,16,0.25,\"B, Inc.\",1,G1,-\na.exe,1,0x1,16,0.5\n",
            {"MsInPresentAPI", "ms: 0.25 0.5", "GPU #", "no such series"},
            "gpu=G1|gpu_count=1|motherboard=B, Inc.");
        row("CapFrameX's CSV",
            "//Processor=C1\n//RecordTime=25\n" + presentMon + "MsBetweenPresents\na.exe,1,0x1,16\n", {},
            "cpu=C1");
        row("CapFrameX's JSON",
            R"({"Info":{"Processor":"C1","GPU":null},"Runs":[{"CaptureData":{"MsBetweenPresents":[100,100,100],"GpuActive":[5,NaN,7]},)"
            R"("SensorData2":{"MeasureTime":{"Values":[0.15,0.25]},"a":{"Name":"GPU Core","Type":"Load","Values":[97,50]},)"
            R"("b":{"Name":"GPU Memory Dedicated","Type":"Data","Values":[4,4.5]},"c":{"Name":"CPU Max","Type":"Load","Values":[1,2]}}}]})",
            {"gpu_busy_ms", "ms: 5 - 7", "gpu_load_pct", "%: - 97 50", "vram_mb", "MB: - 4096 4608",
             "CPU Max Load", "%: - 1 2"},
            "cpu=C1");
        row("MangoHud",
            "os,cpu,gpu,ram,kernel\nL,C1,,16777216,6\nfps,frametime,cpu_load,gpu_load,cpu_temp,gpu_core_"
            "clock,ram_used,elapsed\n"
            "50,20,21.5,0,0,0,3.25,20000000\n50,20,30,0,54,0,3.5,40000000\n",
            {"cpu_load_pct", "%: 21.5 30", "gpu_load_pct", "%: - -", "cpu_temp_c", "°C: - 54", "ram_mb",
             "MB: 3328 3584"},
            "cpu=C1|kernel=6|os=L|ram=16 GB");
        row("Afterburner",
            "01, 01-05-2024 18:10:00, G1\n02, 01-05-2024 18:10:00, VRM "
            "temperature,Power,Framerate,Frametime\n"
            "03, 01-05-2024 18:10:00, 0,\xb0"
            "C\n03, 01-05-2024 18:10:00, 1,%\n80, 01-05-2024 18:10:01, 59.000,80,60.000,30\n"
            "02, 01-05-2024 19:00:00, Frametime,GPU usage,Framerate\n80, 01-05-2024 19:00:01, 20,44,90\n",
            {"VRM temperature", "°C: 59 -", "Power percent", "%: 80 -", "gpu_load_pct", "%: - 44",
             "frame_rate_fps", "FPS: 60 90"},
            "gpu=G1");
        row("Unreal",
            "EVENTS,FrameTime,GameThreadTime,GPUTime\n,16,7.5,11\n,17,8,12,3\nEVENTS,FrameTime,"
            "GameThreadTime,GPUTime,Ticks/Pawn\n"
            "[HasHeaderRowAtEnd],1,[platform],Windows\n",
            {"GameThreadTime", "ms: 7.5 8", "gpu_busy_ms", "ms: 11 12", "Ticks/Pawn", ": - 3"},
            "platform=Windows");
        row("Unreal, padded by a spreadsheet",
            "EVENTS,FrameTime,GPUTime,,\n,16,11,,\n,17,12,3,\nEVENTS,FrameTime,GPUTime,Ticks/Pawn,\n",
            {"gpu_busy_ms", "ms: 11 12", "Ticks/Pawn", ": - 3"});
        row("Unity",
            "Frame Offset; Frame Index; Frame Time (ms); Time from first frame (ms); Draws\n0;7;16;0;3\n",
            {"Draws", ": 3"});
        row("FRAPS", "Frame,Time (ms),Load\n1,0,5\n2,16,6\n3,33,7\n",
            {"Load", ": 6 7", "Frame", "no such series"});
        row("OVR Metrics",
            "Time "
            "Stamp,average_frame_rate,stale_frame_count,app_gpu_time_microseconds\n972,73,2,4464\n1972,0,0,"
            "0\n",
            {"frame_rate_fps", "FPS: 73 0", "gpu_busy_ms", "ms: 4.464 -", "stale_frame_count", ": 2 0"});
        row("gfxinfo",
            "---PROFILEDATA---\nFlags,IntendedVsync,FrameCompleted,\n0,1000000000,1005000000,\n0,1016000000,"
            "1023500000,\n"
            "0,1032000000,1033000000,\n---PROFILEDATA---\n",
            {"frame_work_ms", "ms: 5 7.5"});
        row("SurfaceFlinger", "8333333\n1\t10000000\t4000000\n1\t20000000\t15000000\n",
            {"since_ready_ms", "ms: 5"}, "refresh_rate=120 Hz");
        row("a table",
            "frame,scene,delta_ms,ai_us,load,lag,x,x,draw_calls\n1,cave,16,250,45%,1.5 "
            "s,1,2,900\n2,cave,17,NA,50%,3 ms,3,4,907\n",
            {"ai_us", "us: 250 -", "load", "%: 45 50", "lag", "ms: 1500 3", "x", ": 1 3", "x (2)", ": 2 4",
             "draw_calls", ": 900 907", "scene", "no such series"});
        row("names that are ours, or numbers",
            "dt_ms,fps,Alpha,format,wait_ms,2024\n16,1,2,3,4,5\n17,1,2,3,4,5\n",
            {"source_fps", "FPS: 1 1", "source_Alpha", ": 2 2", "source_format", ": 3 3", "source_wait_ms",
             "ms: 4 4", "source_2024", ": 5 5"});
        row("names that a spreadsheet would run", "dt_ms,=cmd(),'=b,\"a,\"\"b\"\";\",<b>帧</b>\n16,1,2,3,4\n",
            {"=cmd()", ": 1", "'=b", ": 2", "a,\"b\";", ": 3", "<b>帧</b>", ": 4"});
    }

    void becomeSeries()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QStringList, keysAndValues);
        QFETCH(const QString, facts);
        Capture capture;
        QCOMPARE(errorOf([&] { capture = readText(text); }), "no error");
        const Capture converted = readText(csvOf(capture));
        for (const Capture& each : {capture, converted}) {
            for (qsizetype i = 0; i < keysAndValues.size(); i += 2)
                QCOMPARE(keysAndValues[i] + " " + valuesOf(each, keysAndValues[i].toStdString()),
                         keysAndValues[i] + " " + keysAndValues[i + 1]);
            QCOMPARE(factsOf(each), facts);
        }
        QCOMPARE(converted.info.sampled, capture.info.sampled);
        QCOMPARE(converted.info.sampleKind, capture.info.sampleKind);
        QCOMPARE(converted.info.runStarts, capture.info.runStarts);
        QVERIFY(!csvOf(capture).contains(",="));
    }

    /// The means are pandas', of the file's own columns.
    void realCapturesGiveTheirMeans_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("mean");
        const auto row = [](const char* file, const char* key, double mean) {
            QTest::addRow("%s: %s", file, key) << QString::fromUtf8(file) << QString::fromUtf8(key) << mean;
        };
        row("files/presentmon-captureapp-apex-first3000.csv", "gpu_busy_ms", 5.528337);
        row("files/presentmon-captureapp-apex-first3000.csv", "vram_mb", 2425.551659);
        row("files/presentmon-head-gold5-v1.csv", "gpu_busy_ms", 0.934819);
        row("files/frameview-witcher3-a.csv", "gpu_temp_c", 75.250436);
        row("files/mangohud-0.8-sampled-run1.csv", "vram_mb", 5039.726406);
        row("files/capframex-1.7.0-judgment.json", "MsInPresentAPI", 5.112833);
        row("more/ovr-metrics.csv", "gpu_load_pct", 46.055315);
        row("more/table-with-phases.csv", "AI(ms)", 1.676567);
    }

    void realCapturesGiveTheirMeans()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, key);
        QFETCH(const double, mean);
        if (referencePath("captures/").isEmpty())
            QSKIP("The real captures are not here.");
        const Capture capture = readText(contentsOf(referencePath("captures/" + file)));
        for (const Capture& each : {capture, readText(csvOf(capture))}) {
            double count = 0;
            const SeriesId id = each.series.find(key.toStdString()).value();
            each.forEachValue(id, each.all(), [&](double) { ++count; });
            VERIFY_NEAR(each.total(id, each.all()) / count, mean, 1e-5);
        }
    }

    void aColumnMayFillLate()
    {
        const Capture capture = readText("delta_ms,late\n" + QByteArray("16,\n").repeated(5000) + "16,7\n");
        QCOMPARE(capture.value(capture.series.find("late").value(), 5000), 7.0);
    }

    void aRowThatDoesNotFitGivesOnlyWhatIsCertain_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("wholeRow");
        QTest::addColumn<QByteArray>("misfit");
        QTest::addColumn<QByteArray>("whatIsSure");
        const auto row = [](const char* name, const QByteArray& header, const QByteArray& whole,
                            const QByteArray& shifted, const QByteArray& sure) {
            QTest::newRow(name) << header << whole << shifted << sure;
        };
        const QByteArray mangoHud =
            "fps,frametime,cpu_load,gpu_load,gpu_temp,gpu_core_clock,swap_used,ram_used";
        row("a sensor lost", mangoHud, "60,16.6,20,90,65,1800,0,7.5", "59,16.9,21,66,1810,0,7.5",
            "59,16.9,,,,,,");
        row("two lost", mangoHud, "60,16.6,20,90,65,1800,0,7.5", "59,16.9,66,1810,0,7.5", "59,16.9,,,,,,");
        row("values of one size", "delta_ms,cpu_ms,gpu_ms", "16,9,11", "17,11", "17,,");
        row("a comma before numbers of one size", "scene,cpu_ms,delta_ms", "Level 1,9,16", "Act 2, 3,9,17",
            "");
        row("a comma in the last cell", "gpu_ms,delta_ms,note", "5,16,calm", "6,17,boss, phase 2", "6,17,");
        row("the frame time lost", "level,delta_ms,draws", "3,16,900", "3,910", "");
        row("a comma in a name after it", "delta_ms,scene,draws,bodies", "16,Hall,900,20",
            "17,Hall, East,910,21", "17,,910,21");
        row("a comma in a name before it", "scene,draws,delta_ms", "Hall,900,16", "Hall, East,910,17",
            ",910,17");
        row("a comma in a column that was empty", "event,draws,delta_ms,scene", ",900,16,Hall",
            "Act 2, 3,910,17,Hall", "");
        row("two rows run together", "delta_ms,draws,bodies", "16,900,20", "17,910,2116,905,22", "17,,");
        row("rows that end before the header does", "delta_ms,gpu_ms,draws,motherboard", "16,5,900", "17,910",
            "17,,");
        row("PresentMon",
            "Application,ProcessID,SwapChainAddress,MsBetweenPresents,GPUPower,GPUFrequency,Note",
            "a.exe,1,0x1,16,100,1800,NA", "a.exe,1,0x1,17,1810,NA", "a.exe,1,0x1,17,,,");
    }

    void aRowThatDoesNotFitGivesOnlyWhatIsCertain()
    {
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, wholeRow);
        QFETCH(QByteArray, misfit);
        QFETCH(QByteArray, whatIsSure);
        for (const int rowsAbove : {8, 400}) {
            const auto tableWith = [&](const QByteArray& row) {
                return header + "\n" + (wholeRow + "\n").repeated(rowsAbove) + (row + "\n").repeated(2)
                    + wholeRow + "\n";
            };
            const Capture expected = readText(tableWith(whatIsSure));
            for (const qsizetype pieceBytes : {7, 4096}) {
                Capture capture = readText(tableWith(misfit), {}, pieceBytes);
                VERIFY_CONTAINS(
                    QString::fromStdString(fmt::format("{}", fmt::join(capture.info.warnings, "|"))),
                    QString("The first such row is line %1.").arg(rowsAbove + 2));
                capture.info.warnings = expected.info.warnings;
                QCOMPARE(csvOf(capture), csvOf(expected));
            }
        }
    }

    void aTimestampThatIsLeftOutMakesNoHitch()
    {
        QByteArray table = "scene,draws,timestamp_ms\n";
        for (int row = 0; row < 40; ++row)
            table += (row == 20 ? "Hall, 2,900," : "Hall,900,") + QByteArray::number(16 * row) + "\n";
        const Capture capture = readText(table);
        QCOMPARE(capture.size(), 37U);
        QCOMPARE(capture.extremes(capture.all()).delta.max, 16'000'000);
    }

    void rowsSavedWithoutTheirEmptyEndsFit()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            const auto now = [&](unsigned oneIn) { return random() % oneIn == 0; };
            const auto near = [&](unsigned usual) {
                return QByteArray::number(usual + random() % (usual / 2 + 1));
            };
            QByteArray padded = "delta_ms,gpu_ms,draws,gc_ms,latency_ms,event\n";
            QByteArray ragged = padded;
            for (int i = 0; i < 500; ++i) {
                QByteArray row = QByteArrayList{near(now(20) ? 60 : 14),
                                                near(9),
                                                near(800),
                                                now(10) ? near(30) : "0",
                                                now(5) ? "" : near(40),
                                                now(2) ? "" : "spawn"}
                                     .join(',');
                padded += row + "\n";
                while (row.endsWith(','))
                    row.chop(1);
                ragged += row + "\n";
            }
            QCOMPARE(csvOf(readText(ragged)), csvOf(readText(padded)));
        }
    }

    void tooManyAreRefused()
    {
        const auto tableOf = [](int columns) {
            QByteArray header = "delta_ms";
            for (int i = 0; i < columns; ++i)
                header += ",c" + QByteArray::number(i);
            return header + "\n16" + QByteArray(",7").repeated(columns) + "\n";
        };
        QCOMPARE(readText(csvOf(readText(tableOf(4096)))).seriesWithValues().size(), 4096U);
        VERIFY_CONTAINS(errorOf([&] { readText(tableOf(4097)); }), "limit of 4,096 series");
    }

    void markersSurviveTheCsv()
    {
        Capture capture = readText("EVENTS,FrameTime\n,16\nLoadMap;GC,17\n,18\n");
        capture.markers.add({.time = 40ms, .text = "=a;b\\"});
        const QByteArray csv = csvOf(capture);
        VERIFY_CONTAINS(QString::fromUtf8(csv), "\"'=a\\;b\\\\\"");
        std::vector<Marker> markers;
        readText(csv).markers.forEach(allTime, [&](const Marker& marker) { markers.push_back(marker); });
        QVERIFY(markers
                == (std::vector<Marker>{{16ms, 0ms, "LoadMap"}, {16ms, 0ms, "GC"}, {33ms, 0ms, "=a;b\\"}}));
    }

    void aStreamedCsvSaysWhatItLeftOut()
    {
        SeriesList list;
        const SeriesId early = list.add(foreignSeries("early"));
        CsvRowWriter rows({}, list, {early}, CsvRowWriter::Markers::No);
        const SeriesId late = list.add(foreignSeries("late"));
        Frame frame{.number = 1, .time = 16ms, .delta = 16ms};
        frame.values.set(early, 1);
        frame.values.set(late, 2);
        std::string text = rows.headerLine();
        rows.append(frame, text);
        QCOMPARE(valuesOf(readText(QByteArray::fromStdString(text)), "early"), ": 1");
        QVERIFY(rows.leftOut() == std::vector{late});
    }

    void anAppThatSitsIdleHasNoSlowFrame()
    {
        const Capture capture = readText(
            "Flags,IntendedVsync,FrameCompleted,\n0,1000000000,1005000000,\n0,1016000000,1021000000,\n"
            "0,3000000000,3095000000,\n0,3100000000,3105000000,\n");
        QCOMPARE(capture.size(), 3U);
        QCOMPARE(capture.count(FrameTag::Idle, capture.all()), 1);
        QVERIFY(capture.tags(1).has(FrameTag::Idle));
    }

    void displayIntervalsMustAddUp()
    {
        const auto warningsWith = [](const char* row) {
            return readText("MsBetweenPresents,MsBetweenDisplayChange\n" + QByteArray(row).repeated(201))
                .info.warnings;
        };
        VERIFY_CONTAINS(QString::fromStdString(joined(warningsWith("10,15\n"), "")), "add up to 3 s in 2 s");
        QVERIFY(warningsWith("10,10\n").empty());
    }
};

STEPSCOPE_SUITE(OtherColumns)

} // namespace stepscope::test

#include "tst_series.moc"
