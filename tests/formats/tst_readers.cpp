#include "analysis/report/json.h"
#include "capture_text.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace stepscope::test {
namespace {

/// The frame times in every sample but our own.
constexpr auto sampleFrames =
    "16.667 16.702 16.591 17.013 16.32 16.668 16.75 48.125 15.904 16.667 16.433 16.901";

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

/// Each tool's sample file, as it was written and as it was saved again.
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
};

STEPSCOPE_SUITE(Readers)

} // namespace stepscope::test

#include "tst_readers.moc"
