#include "capture_text.h"
#include "support/suite.h"

namespace stepscope::test {

/// Small tables, written out, and the frames, the refusal or the question that each gives.
class TableCases : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTables_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("frames");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const char* text, const char* frames,
                            const char* warning = "") {
            QTest::newRow(name) << QByteArray(text) << QString::fromUtf8(frames)
                                << QString::fromUtf8(warning);
        };
        row("seconds by name", "frame,dt_s\n1,0.5\n2,0.25\n", "500 250");
        row("a unit in brackets", "Frame Time (\xc2\xb5s)\n500\n250\n", "0.5 0.25");
        row("units in the cells", "frame,took\n1,16.6 ms\n2,900us\n", "16.6 0.9", "\"took\" was read as one");
        row("the one column with a unit", "cpu_ms,draws\n16,5\n17,9\n", "16 17",
            "\"cpu_ms\" was read as one");
        row("a list in seconds", "0.0166\n0.02\n", "16.6 20", "read as s");
        row("a list in microseconds", "16667\n17000\n16500\n", "16.667 17 16.5", "read as us");
        row("a list with decimal commas", "16,6\n16,7\n17\n16,5\n", "16.6 16.7 17 16.5", "read as ms");
        row("a list that rises by chance", "16\n17\n18\n", "16 17 18", "read as ms");
        row("a list on one line", "[16.6, 16.7, 16.5]", "16.6 16.7 16.5", "read as ms");
        row("an indented JSON list", "[\n 16.6,\n 16.7,\n 16.5\n]\n", "16.6 16.7 16.5", "read as ms");
        row("a counter and no header", "1,16\n2,17\n3,15\n", "16 17 15", "read as ms");
        row("aligned with spaces", "frame   dt_ms\n1   16\n10  17.5\n", "16 17.5");
        row("a header in a comment", "# frame,delta_ms\n1,16\n# a note\n2,17\n", "16 17");
        row("whole times under a comment", "# time_ms, delta_ms\n16,16\n33,17\n50,17\n", "16 17 17");
        row("whole times first, under a comment", "# delta_ms,steps\n16,1\n17,0\n16,2\n", "16 17 16");
        row("whole times first", "delta_ms, steps\n16,1\n17,0\n16,2\n", "16 17 16");
        row("a unit after a comma", "Frame time, ms\n16,67\n17,25\n16,5\n", "16.67 17.25 16.5");
        row("the same in a comment", "# Frame time, ms\n16,67\n17,25\n16,5\n", "16.67 17.25 16.5");
        row("a comma in a title", "Frame times, from Monday\n16,67\n17,25\n16,5\n", "16.67 17.25 16.5",
            "read as ms");
        row("a row of units", "time_ms,delta_ms\nms,ms\n16,16\n33,17\n", "16 17", "Skipped 1 row");
        row("a unit only in such a row", "frame,frametime\n,[ms]\n1,0.05\n2,0.06\n", "0.05 0.06",
            "Skipped 1 row");
        row("a micro sign in such a row", "time,delta\n(s),(\xc2\xb5s)\n0.0005,500\n0.0011,600\n", "0.5 0.6",
            "Skipped 1 row");
        row("a column named by its unit", "frame, ms\n1,16\n2,17\n", "16 17");
        row("a title that names a column", "Frame time\nframe,cpu_ms\n1,16\n2,17\n3,15\n", "16 17 15",
            "cpu_ms");
        row("durations under a clock's name", "time_ms\n16.6\n16.7\n16.9\n", "16.6 16.7 16.9");
        row("durations under FRAPS's header", "Frame, Time (ms)\n1,16.6\n2,16.7\n3,17\n", "16.6 16.7 17");
        row("nanoseconds since 1970", "timestamp_ns\n1714586400000000001\n1714586400016666668\n",
            "16.666667");
        row("times of day",
            "time\n2024-05-01T23:59:59.970Z\n2024-05-01T23:59:59.987Z\n2024-05-02T00:00:00.004Z\n", "17 17");
        row("a change of zone", "timestamp\n2025-03-30T01:59:59.990+01:00\n2025-03-30T03:00:00.007+02:00\n",
            "17");
        row("noon", "time\n1/30/2025 11:59:59.990 AM\n1/30/2025 12:00:00.007 PM\n", "17");
        row("one in the afternoon", "time\n12:59:59.990 PM\n1:00:00.007 PM\n", "17");
        row("midnight with no date", "time\n23:59:59.970\n23:59:59.987\n00:00:00.004\n", "17 17");
        row("a spreadsheet's minutes", "timestamp\n59:59.974\n59:59.990\n00:00.007\n", "16 17");
        row("durations with colons", "frame,took\n1,00:00:00.0178\n2,00:00:00.0161\n", "17.8 16.1", "took");
        row("pandas' durations", "delta\n0 days 00:00:00.016500\n0 days 00:00:00.016\n", "16.5 16");
        row("ticks by name", "timestamp_100ns\n638000000000000000\n638000000000157590\n", "15.759");
        row("a micro sign in Latin-1", "Frame Time (\xb5s)\n500\n250\n", "0.5 0.25");
        row("a total", "Work(ms),Total(ms),AI(ms)\n5,16.5,2\n6,17,6\n", "16.5 17");
        row("each frame's timestamp and rate", "time_ms,fps\n0,60\n17,60\n33,60\n50,60\n", "17 16 17");
        row("a coarse clock", "delta_ms\n15\n0\n16\n0\n0\n9\n", "15 0 16 0 0 9",
            "with them, the average is 150 FPS");
        row("FRAPS's columns reordered", "Delta,Time (ms),Frame\n16,0,1\n17,16,2\n9,33,3\n", "16 17");
        row("Unreal's columns reordered",
            "FrameTime,EVENTS\n16,\n17,\nFrameTime,EVENTS\n1,[HasHeaderRowAtEnd]\n", "16 17");
        row("Afterburner's columns reordered",
            "Frametime,01-05-2024 18:10:00,Framerate,02\n20,01-05-2024 18:10:01,60,80\n30,01-05-2024 "
            "18:10:02,61,80\n",
            "20 30");
        row("MangoHud's false first frame, repeated",
            "fps,frametime,cpu_load,elapsed\n0.001,852341620,9,10000000\n0.001,852341620,9,20000000\n30,"
            "33333,9,30000000\n",
            "33.333", "first frame");
        row("SurfaceFlinger's dump", "16666667\n1 1000000 1\n1 17000000 1\n1 34000000 1\n", "16 17");
        row("SurfaceFlinger's dumps, overlapping",
            "16666667\n0 0 0\n1 1000000 1\n1 17000000 1\n16666667\n1 17000000 1\n1 34000000 1\n"
            "16666667\n1 900000000 1\n1 915000000 1\n",
            "16 17 15");
        row("a clock that steps back", "timestamp_ms\n1000\n1016\n20\n37\n", "16 17", "Skipped 1 row");
        row("a hole in a clock", "timestamp_ms\n0\n16\nNA\n50\n67\n", "16 17", "Skipped 1 row");
        row("grouped microseconds", "frame;delta_us\n1;16.667\n2;16.500\n", "16.667 16.5");
        row("a grouped clock", "Frame,Time (ms)\n1,950\n2,967\n3,983\n4,\"1,000\"\n", "17 16 17");
        row("a point in another column", "frame;delta_ms;version\n1;16,667;1.2\n2;16,500;1.2\n",
            "16.667 16.5");
        row("Arabic digits", "delta_ms\n\xd9\xa1\xd9\xa6\xd9\xab\xd9\xa5\n", "16.5");
        row("an exponent", "delta_s\n1.65E-02\n", "16.5");
        row("unusable rows", "delta_ms\n16\nNA\n-1\ninf\n17\n", "16 17",
            "Skipped 3 rows with no usable frame time (first at line 3");
        row("a spreadsheet's error", "frame,delta_ms\n#REF!,16\n2,17\n", "16 17");
        row("a row of totals", "frame,delta_ms\n1,16\n2,17\nTotal,33\n", "16 17", "Skipped 1 row");
        row("a line break in a cell", "note,delta_ms\n\"two\nlines\",16\nx,17\n", "16 17");
        row("two files joined", "frame,delta_ms\n1,16\nframe,delta_ms\n1,17\n", "16 17", "were joined");
        row("torn in the last cell", "dt_ms\n16.50\n16.61\n16.70\n16.42\n16.55\n1",
            "16.5 16.61 16.7 16.42 16.55", "line 7) is cut off");
        row("torn before the point", "dt_ms\n16.7\n16.6\n16.8\n16.5\n16.9\n1", "16.7 16.6 16.8 16.5 16.9",
            "cut off");
        row("torn after the point", "dt_ms\n16.7\n16.6\n16.8\n16.5\n16.9\n18.", "16.7 16.6 16.8 16.5 16.9",
            "cut off");
        row("a whole number at the end", "dt_ms\n16.7\n16.6\n16.8\n16.5\n16.9\n17",
            "16.7 16.6 16.8 16.5 16.9 17");
        row("NumPy's header", "# frame dt_s\n0 0.016\n1 0.017\n", "16 17");
        row("a comma in a program's name",
            "Application,ProcessID,SwapChainAddress,TimeInSeconds,MsBetweenPresents\n"
            "War 40,000.exe,12,0x1,1.0,16.5\nWar 40,000.exe,12,0x1,1.017,17\n",
            "16.5 17", "has a comma and no quotes");
        row("CapFrameX on Linux", "MsBetweenPresents,MsUntilDisplayed\n16.5,3\n17,3\n", "16.5 17");
        row("CapFrameX's NaN", R"({"Runs":[{"CaptureData":{"MsBetweenPresents":[16.5,"NaN",17]}}]})",
            "16.5 17", "frame 2 of run 1");
        row("MangoHud's false first frame",
            "fps,frametime,cpu_load,elapsed\n0.001,852341620,9,33000000\n30,33333,9,66333000\n30,33334,9,"
            "99667000\n",
            "33.333 33.334", "first frame");
        row("MangoHud without its clock", "fps,frametime,cpu_load\n60,16.5,9\n", "16.5", "no elapsed times");
    }

    void readsTables()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, frames);
        QFETCH(QString, warning);
        Capture capture;
        QCOMPARE(errorOf([&] { capture = readText(text); }), "no error");
        QCOMPARE(frameTimesOf(capture), frames);
        VERIFY_CONTAINS(warningsOf(capture), warning);
        QCOMPARE(capture.info.warnings.empty(), warning.isEmpty());
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& text, const char* cause) {
            QTest::newRow(name) << text << QString::fromUtf8(cause);
        };
        row("nothing", "", "the file is empty");
        row("blanks", "\xef\xbb\xbf \r\n", "the file is empty");
        row("a header alone", "frame,delta_ns\n", "it holds no frames");
        row("a program",
            QByteArray("\x7f"
                       "ELF\x02\x01\x01")
                .append(100, '\0')
                .append('x'),
            "binary file");
        row("a workbook", "PK\x03\x04....", "save the sheet as CSV");
        row("prose", "Dear all,\nthe build is\n2\ndays late.\nSorry.\n", "not a capture");
        row("only frame numbers", "Frame\n1\n2\n3\n", "not a capture");
        row("frame rates with no clock", "frame,fps\n1,60\n2,59\n", "holds frame rates, and no clock tells");
        row("two likely columns", "cpu_ms,gpu_ms\n5,6\n7,8\n", "cannot tell which column");
        row("no likely unit", "0.5\n0.6\n0.4\n", "cannot tell the unit");
        row("a summary of statistics", "metric,ms\naverage,16.7\np99,21\nmax,40\n", "this is a summary");
        row("a profile by part", "name,time_ms\nPhysics,3.1\nRender,5.2\nAudio,1\n", "a name of its own");
        row("a report in prose", "We ran 3 tests\nThe first took 16.7 ms a frame\nand the last 21\n",
            "reads as text");
        row("another quantity", "temperature\n18\n19\n18\n", "no column is named as a frame time");
        row("a sensor's log", "time_s,temperature\n1,60\n2,61\n3,60\n", "1 s apart");
        row("milliseconds or rates", "59.9\n60.2\n58.7\n", "could be milliseconds or frames a second");
        row("ticks or microseconds", "166667\n167020\n165910\n", "cannot tell the unit");
        row("a total that is only the work", "timestamp_ms,total_ms,ai_ms\n0,5,1\n17,6,2\n33,5,1\n50,7,3\n",
            "covers only part");
        row("a sum that is not named total", "work_ms,ai_ms,draw_ms\n5,2,3\n7,3,4\n",
            "cannot tell which column");
        row("a total that is less than a part", "total_ms,ai_ms\n5,2\n4,6\n", "cannot tell which column");
        row("a name short", "a,delta_ms\n1,2,16.5\n2,2,16.7\n",
            "3 cells, and the header has 2 names, so it is not clear");
        row("gfxinfo with no table", "Applications Graphics Acceleration Info:\nUptime: 3 Realtime: 4\n",
            "framestats");
        row("newest first", "timestamp_ms\n1033\n1016\n1000\n", "it holds no frames, only 2 rows");
        row("unquoted decimal commas", rewritten(sample("presentmon-1.6.csv"), R"((\d)\.(\d))", R"(\1,\2)"),
            "semicolons");
        row("MangoHud's summary", "0.1% Min FPS,1% Min FPS,97% Percentile FPS,Average FPS\n29,29,31,30",
            "summary");
        row("FrameView's summary", "Log Name,Avg FPS,Time (ms)\nrun_Log.csv,30,29.9\n",
            "open run_Log.csv instead");
        row("MangoHud before 0.6", "os,cpu,gpu,ram,kernel,driver\nA,B,C,1,5.4,D\n60,20,90\n", "before 0.6");
        row("a newer format", "frame,delta_ms,format\n1,16,2\n", "format 2");
        row("other JSON", R"({"name": "x"})", "not a CapFrameX capture");
        row("torn JSON", sample("capframex.json").left(300), "not valid JSON");
        row("deep JSON", "{\"a\":" + QByteArray(100'000, '['), "limit of 64");
        row("a frame over a day", "delta_s\n1\n86400.001\n",
            "line 3: a frame of 86400 s is over the limit of 24 hours");
        row("a long line", "delta_ms\n16\n" + QByteArray((1 << 20) + 1, '1'),
            "line 3: longer than the limit of 1 MiB");
    }

    void refuses()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { readStreams(text); }), cause);
    }

    void aSettingWithThreeDecimalsIsNoThousand()
    {
        const Capture capture =
            readText("delta_ms,fixed_steps,target_fps,fixed_time_ms,time_scale\n"
                     "16.6,1,60,20,1\n16.6,1,60,20,1\n16.6,1,60,20,1\n41.7,2,23.976,8.333,1.125\n");
        QCOMPARE(capture.settings(3).targetFps, 23.976);
        QCOMPARE(capture.settings(3).fixedTime, Duration(8'333'000));
        QCOMPARE(capture.settings(3).timeScale, 1.125);
    }

    void anAmbiguousFileComesWithAPreview()
    {
        const QByteArray text = "a,b\n0.5,7\n0.25,9\n";
        Question preview;
        try {
            readStreams(text);
        } catch (const AmbiguousInput& question) {
            preview = question.question();
        }
        QCOMPARE(joined(preview.columns, " "), "a b");
        QCOMPARE(joined(preview.rows.at(1), " "), "0.25 9");
        QCOMPARE(frameTimesOf(readText(text, {.column = "A", .unit = TimeUnit::Seconds})), "500 250");
        QCOMPARE(frameTimesOf(readText(text, {.column = "2"})), "7 9");
        VERIFY_CONTAINS(errorOf([&] { readStreams(text, {.column = "c"}); }), "no column is called \"c\"");
    }
};

STEPSCOPE_SUITE(TableCases)

} // namespace stepscope::test

#include "tst_table_cases.moc"
