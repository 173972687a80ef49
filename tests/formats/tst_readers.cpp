#include "analysis/report/json.h"
#include "base/strings.h"
#include "loop/durations.h"
#include "read_text.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace stepscope::test {
namespace {

/// The frame times in every sample but our own.
constexpr auto sampleFrames =
    "16.667 16.702 16.591 17.013 16.32 16.668 16.75 48.125 15.904 16.667 16.433 16.901";

QString frameTimesOf(const Capture& capture)
{
    QStringList times;
    for (std::size_t i = 0; i < capture.size(); ++i)
        times << QString::fromStdString(formatNumber(toMs(capture.delta(i)), 6));
    return times.join(' ');
}

QString warningsOf(const Capture& capture)
{
    return QString::fromStdString(joined(capture.info.warnings, "\n"));
}

QByteArray sample(const QString& name)
{
    return contentsOf(dataPath(name));
}

QByteArray rewritten(const QByteArray& bytes, const char* pattern, const char* with)
{
    const QRegularExpression expression(QString::fromUtf8(pattern), QRegularExpression::MultilineOption);
    return QString::fromUtf8(bytes).replace(expression, QString::fromUtf8(with)).toUtf8();
}

QByteArray encoded(const QByteArray& utf8, QStringEncoder::Encoding encoding, bool marked)
{
    return QStringEncoder(encoding, marked ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)
        .encode(QString::fromUtf8(utf8));
}

/// A clean comma-separated file, as people and their programs save it again.
QList<std::pair<const char*, QByteArray>> resavedForms(const QByteArray& clean)
{
    const QByteArray semicolons = rewritten(clean, ",", ";");
    const QByteArray quoted = rewritten(clean, "([^,\n]+)", R"("\1")");
    const char* decimalPoint = R"((\d)\.(\d))";
    return {{"BOM", "\xef\xbb\xbf" + clean},
            {"UTF-16LE", encoded(clean, QStringEncoder::Utf16LE, true)},
            {"UTF-16BE, no mark", encoded(clean, QStringEncoder::Utf16BE, false)},
            {"CRLF", rewritten(clean, "\n", "\r\n")},
            {"CR", rewritten(clean, "\n", "\r")},
            {"no last line ending", clean.chopped(1)},
            {"semicolons", semicolons},
            {"tabs", rewritten(clean, ",", "\t")},
            {"decimal commas", rewritten(semicolons, decimalPoint, R"(\1,\2)")},
            {"quotes", quoted},
            {"quoted decimal commas", rewritten(quoted, decimalPoint, R"(\1,\2)")},
            {"capitals", clean.toUpper()},
            {"padding", rewritten(clean, ",", " ,  ")},
            {"blank rows", rewritten(clean, "\n", "\n\n,,,\n")},
            {"a title", "Frame times, run 3\nsep=,\n\n" + clean},
            {"empty cells after each row", rewritten(clean, "\n", ",,\n")},
            {"rows taken for one cell", rewritten(clean, "\n", ";;;\n")},
            {"rows in quotes", rewritten(clean, "^(.+,.+,.+)$", R"("\1")")},
            {"zeros after a crash", clean + QByteArray(600, '\0')}};
}

QString firstDifference(const QJsonObject& expected, const QJsonObject& actual)
{
    for (const QString& key : expected.keys()) {
        const QJsonValue want = expected[key];
        const QJsonValue got = actual[key];
        if (want.isObject()) {
            if (const QString inner = firstDifference(want.toObject(), got.toObject()); !inner.isEmpty())
                return key + "." + inner;
        } else if (want.isDouble()
                       ? std::abs(want.toDouble() - got.toDouble(-1)) > std::max(1.0, want.toDouble()) * 1e-4
                       : want != got) {
            return key;
        }
    }
    return {};
}

} // namespace

class Readers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryFormat_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<bool>("knowsDisplay");
        QTest::addColumn<bool>("sampled");
        const auto row = [](const char* file, const char* format, bool knowsDisplay, bool sampled = false) {
            QTest::newRow(file) << QString::fromUtf8(format) << knowsDisplay << sampled;
        };
        for (const char* file : {"presentmon-1.6.csv", "presentmon-1.10.csv", "presentmon-2.0.csv",
                                 "presentmon-2.3.csv", "presentmon-2.4.csv", "presentmon-app.csv"})
            row(file, "presentmon", true);
        row("ocat.csv", "ocat", true);
        row("frameview.csv", "frameview", true);
        row("capframex.csv", "capframex", true);
        row("capframex.json", "capframex", true);
        row("mangohud-0.6.8.csv", "mangohud", false);
        row("mangohud-0.8.csv", "mangohud", false);
        row("mangohud-sampled.csv", "mangohud", false, true);
        row("afterburner.hml", "afterburner", false, true);
        row("fraps.csv", "fraps", false);
        row("unity.csv", "unity", false);
        row("unreal.csv", "unreal", false);
        for (const char* file : {"table.csv", "timestamps.csv", "list.txt"})
            row(file, "table", false);
    }

    void readsEveryFormat()
    {
        QFETCH(QString, format);
        QFETCH(bool, knowsDisplay);
        QFETCH(bool, sampled);
        const QByteArray bytes = sample(QString::fromUtf8(QTest::currentDataTag()));
        const Capture capture = readText(bytes);
        QCOMPARE(frameTimesOf(capture), QString::fromUtf8(sampleFrames));
        QCOMPARE(QString::fromStdString(capture.info.format), format);
        QCOMPARE(capture.info.sampled, sampled);
        QVERIFY2(!warningsOf(capture).contains("Skipped"), qPrintable(warningsOf(capture)));
        QCOMPARE(capture.frame(3).tags.has(FrameTag::Undisplayed), knowsDisplay);
        QCOMPARE(capture.frame(4).get(series::displayed).value_or(Duration()),
                 Duration(knowsDisplay ? 33'334'000 : 0));

        const QByteArray csv = csvOf(capture);
        QCOMPARE(csvOf(readText(csv)), csv);
        QCOMPARE(csvOf(readText(bytes, {}, 1)), csv);
        QCOMPARE(warningsOf(readText(bytes.trimmed())), warningsOf(capture));
    }

    void realCapturesGiveTheirFigures()
    {
        const QString folder = referencePath("captures/");
        if (folder.isEmpty())
            QSKIP("The real captures are not here.");
        const QJsonObject expected = QJsonDocument::fromJson(contentsOf(folder + "expected.json")).object();
        QVERIFY(!expected.isEmpty());
        for (const QString& name : expected.keys()) {
            const auto streams = readCaptureFile((folder + "files/" + name).toStdString());
            const Capture& capture = streams[chooseStream(streams)];
            const auto json =
                QByteArray::fromStdString(statisticsJson(computeStatistics(capture, capture.all())));
            QCOMPARE(name + " "
                         + firstDifference(expected[name].toObject(), QJsonDocument::fromJson(json).object()),
                     name + " ");
            QVERIFY2(csvOf(readText(csvOf(capture))) == csvOf(capture), qPrintable(name));
        }
    }

    void resavedFilesGiveTheSameFrames_data()
    {
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("resaved");
        for (const char* file : {"format-1.csv", "presentmon-1.6.csv", "mangohud-0.6.8.csv",
                                 "mangohud-sampled.csv", "table.csv"}) {
            const QByteArray clean = sample(QString::fromUtf8(file));
            for (const auto& [form, bytes] : resavedForms(clean))
                QTest::addRow("%s: %s", file, form) << clean << bytes;
        }
    }

    void resavedFilesGiveTheSameFrames()
    {
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, resaved);
        Capture capture = readText(resaved, {}, 7);
        const Capture original = readText(clean);
        QCOMPARE(capture.info.system.size(), original.info.system.size());
        capture.info.system = original.info.system; // a version's points became commas too
        QCOMPARE(csvOf(capture).toLower(), csvOf(original).toLower());
        QCOMPARE(warningsOf(capture), QString());
    }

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

    void aRecordingCutAnywhereKeepsItsWholeRows()
    {
        const QByteArray whole = sample("format-1.csv");
        const qsizetype lastRow = whole.lastIndexOf('\n', -2) + 1;
        for (qsizetype cut = lastRow + 1; cut < whole.size() - 1; ++cut) {
            const Capture capture = readText(whole.left(cut));
            QCOMPARE(csvOf(capture), whole.left(lastRow));
            VERIFY_CONTAINS(warningsOf(capture), "The last row (line 15) is cut off");
        }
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

    void namingAColumnKeepsWhatTheFormatKnows()
    {
        QVERIFY(readText(sample("mangohud-sampled.csv"), {.column = "frametime"}).info.sampled);
        QVERIFY(readText(sample("afterburner.hml"), {.column = "Frametime"}).info.sampled);
        QCOMPARE(csvOf(readText(sample("format-1.csv"), {.column = "delta_ms"})), sample("format-1.csv"));
        const QByteArray presentMon = sample("presentmon-2.4.csv");
        QCOMPARE(readText(presentMon, {.column = "MsBetweenAppStart"}).delta(0), Duration(16'677'000));
        VERIFY_CONTAINS(errorOf([&] { readStreams(presentMon, {.column = "TimeInMs"}); }), "is a clock");
        QCOMPARE(readText(presentMon, {.column = "TimeInMs", .meaning = ColumnMeaning::Timestamps}).delta(0),
                 Duration(16'702'000));
    }

    void choosesAStream()
    {
        const auto streams =
            readStreams("Application,ProcessID,SwapChainAddress,MsBetweenPresents,FrameType\n"
                        "dwm.exe,7,0x0,1\ndwm.exe,7,0x0,1\ndwm.exe,7,0x0,1\n"
                        "My Game.exe,40,0x00AB,2\nMy Game.exe,40,0xCD,3\nMy Game.exe,40,0xab,2,AMD AFMF\n"
                        "other.exe,50,0xEF,4\nother.exe,50,0xEF,4\n");
        QCOMPARE(streams.size(), 4U);
        QCOMPARE(streams[chooseStream(streams)].info.stream, "My Game.exe 40 0xab");
        QCOMPARE(streams[1].count(FrameTag::Generated, streams[1].all()), 1);
        using Choice = std::pair<const char*, std::size_t>;
        for (const auto& [name, index] :
             {Choice("DWM.exe", 0), Choice("my game", 1), Choice("50", 3), Choice("3", 2),
              Choice("0x000000CD", 2), Choice("My Game.exe/40/0xCD", 2)})
            QCOMPARE(chooseStream(streams, name), index);
        VERIFY_CONTAINS(errorOf([&] { std::ignore = chooseStream(streams, "x"); }),
                        "4: other.exe 50 0xef (2 frames)");

        const auto numbered = readStreams("Application,ProcessID,SwapChainAddress,MsBetweenPresents\n"
                                          "Red Dead 2 Launcher.exe,40,0x1,2\nRDR2.exe,50,0x2,3\n");
        QCOMPARE(chooseStream(numbered, "2"), 1U);
        QCOMPARE(chooseStream(numbered, "Red Dead 2"), 0U);

        const auto sides = readStreams("Left Frame Time (ms);Right Frame Time (ms)\n16;20\n17;0\n");
        QCOMPARE(frameTimesOf(sides[chooseStream(sides, "left")]), "16 17");
        QCOMPARE(frameTimesOf(sides[chooseStream(sides, "right")]), "20");
    }

    /// Large enough for two threads to share.
    void aLargeFileIsReadInOrder()
    {
        constexpr int rows = 200'000;
        QByteArray text = "frame,delta_ns\n";
        for (int i = 0; i < rows; ++i)
            text += QByteArray::number(i) + "," + QByteArray::number(16'000'000 + i * 7 % 1000) + "\n";
        const QTemporaryDir folder;
        const std::string path = writeTo(folder.filePath("large.csv"), text).toStdString();
        std::vector<double> progress;
        const Capture capture =
            readCaptureFile(path, {}, {}, [&](double done) { progress.push_back(done); }).front();
        QCOMPARE(capture.size(), std::size_t(rows));
        for (std::size_t i = 0; i < capture.size(); ++i)
            QCOMPARE(capture.delta(i), Duration(16'000'000 + i * 7 % 1000));
        QVERIFY(std::ranges::is_sorted(progress));
        QVERIFY(!progress.empty() && progress.front() > 0);
        QCOMPARE(progress.back(), 1.0);

        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = readCaptureFile(path, {}, stop.get_token()));

        writeTo(folder.filePath("large.csv"), text + rewritten(text, "000$", "000000000000"));
        VERIFY_CONTAINS(errorOf([&] { std::ignore = readCaptureFile(path); }),
                        "large.csv: line 200003: a frame of");
    }

    void growingInputShowsItsWholeRows()
    {
        const std::string whole = sample("format-1.csv").toStdString();
        CaptureReader reader({.history = 5});
        reader.feed(whole.substr(0, 500));
        QVERIFY(reader.snapshot().empty());
        reader.feed(whole.substr(500, whole.size() - 510));
        QCOMPARE(reader.snapshot().at(0).number(4), 13);
        reader.feed(whole.substr(whole.size() - 10));
        QCOMPARE(reader.snapshot().at(0).number(4), 14);
        QCOMPARE(reader.finish().at(0).info.evicted, 9);
    }
};

STEPSCOPE_SUITE(Readers)

} // namespace stepscope::test

#include "tst_readers.moc"
