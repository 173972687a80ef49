#include "capture_text.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace stepscope::test {

/// How a file's bytes arrive, whatever its format: many at once, a few at a time, or in gzip.
class FileReading : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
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

    void anyFormatOpensInGzip()
    {
        for (const char* name : {"presentmon-2.4.csv", "capframex.json", "afterburner.hml"}) {
            const QByteArray plain = contentsOf(dataPath(QString::fromUtf8(name)));
            QCOMPARE(csvOf(readText(openGzip(plain), {}, 1)), csvOf(readText(plain)));
        }
        VERIFY_CONTAINS(errorOf([] { readText(openGzip("16\n17\n") + "wrong sum"); }),
                        "gzip data is damaged");
    }

    void aGzipFileThatUnpacksPastALimitIsRefusedBeforeItIsRead()
    {
        // Joined gzip files are one, so a small one is repeated. The sum is the CRC-32 of its text.
        const QByteArray member =
            openGzip(QByteArray("9\n").repeated(1'000'000)) + QByteArray::fromHex("e82ac63b80841e00");
        const QString path = writeTo(m_folder.filePath("bomb.gz"), member.repeated(51));
        bool hasBegunReading = false;
        VERIFY_CONTAINS(errorOf([&] {
                            std::ignore = readCaptureFile(path.toStdString(), {}, {},
                                                          [&](double) { hasBegunReading = true; });
                        }),
                        "limit of 50 million frames");
        QVERIFY(!hasBegunReading);
    }
};

STEPSCOPE_SUITE(FileReading)

} // namespace stepscope::test

#include "tst_file_reading.moc"
