#include "base/translate.h"
#include "engines/engine.h"
#include "shown_texts.h"

#include <QDialog>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QTranslator>

using namespace stepscope;
using namespace stepscope::test;

/// Under a translator that puts every text in «marks», words outside them have bypassed it.
class TestTranslation : public QObject {
    Q_OBJECT

    struct Marker : QTranslator {
        QHash<QByteArray, QString> translations;

        [[nodiscard]] bool isEmpty() const override { return false; }
        [[nodiscard]] QString translate(const char* context, const char* text, const char* /*comment*/,
                                        int /*count*/) const override
        {
            const bool isQts = *context == 'Q';
            return isQts && qstrcmp(context, "QPlatformTheme") != 0
                ? QString()
                : translations.value(text, u'«' + QString::fromUtf8(text) + u'»');
        }
    };

    Marker m_marker;

    /// Those with two plain words in a row outside the marks. One word alone may be a name or a unit.
    static QString unmarked(const QStringList& texts)
    {
        static const QRegularExpression marked(QStringLiteral("«[^«»]*»"));
        static const QRegularExpression twoWords(QStringLiteral("\\b[A-Za-z][a-z]+ [a-z]{2,}\\b"));
        static const QRegularExpression demosOwn(QStringLiteral(
            R"(Example game|Cost to the coin|operator(<<|&lt;&lt;| new| delete)|\.so[.\d]* in)"));
        QStringList found;
        for (QString text : texts) {
            QString rest = QTextDocumentFragment::fromHtml(text.remove(demosOwn)).toPlainText();
            while (rest.contains(marked))
                rest.replace(marked, QStringLiteral("|"));
            if (rest.contains(twoWords))
                found << rest;
        }
        found.removeDuplicates();
        return found.join(u'\n');
    }

private Q_SLOTS:
    void initTestCase()
    {
        // The command line asks for these before the window has its translation.
        VERIFY_CONTAINS(QString::fromStdString(engineNames()), "unity");
        QVERIFY(QCoreApplication::installTranslator(&m_marker));
    }
    void cleanup() { m_marker.translations.clear(); }

    void everyPageOfACaptureIsTranslated()
    {
        TestWindow app({dataPath("list.txt"), dataPath("mangohud-sampled.csv")});
        QStringList texts = textsOfEveryPage(app);
        app.trigger(QStringLiteral("«Open the Demo Capture»"));
        texts << textsOfEveryPage(app);
        VERIFY_CONTAINS(app.text(QStringLiteral("«Conclusion»")), QStringLiteral("The main fault"));
        QVERIFY2(unmarked(texts).isEmpty(), qPrintable(unmarked(texts)));

        app.trigger(QStringLiteral("«Export HTML Report»"));
        app.answerWith(app.path("report.html"));
        EVENTUALLY(QFile::exists(app.path("report.html")));
        const QString report = QString::fromUtf8(contentsOf(app.path("report.html")));
        VERIFY_CONTAINS(report, QStringLiteral("«Frame timing report»"));
        const QString found = unmarked({report});
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void everyPageOfTheLiveLoopIsTranslated()
    {
        TestWindow app;
        const QString found = unmarked(textsOfEveryPage(app));
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void aReadersRefusalAndItsQuestionAreTranslated()
    {
        TestWindow app({dataPath("table.csv")});
        app.drop(writeTo(app.path("empty"), {}));
        EVENTUALLY_CONTAINS(app.text(QStringLiteral("«Message»")), QStringLiteral("«the file is empty»"));
        app.drop(writeTo(app.path("two"), "a,b\n1,5\n9,7\n3,4\n"));
        EVENTUALLY(app.window.findChild<QDialog*>() != nullptr);
        const QStringList texts = textsIn(*app.window.findChild<QDialog*>());
        QVERIFY(texts.contains(app.path("two")
                               + QStringLiteral(": «cannot tell which column holds the frame times»«.»")));
    }

    void aTranslationMayReorderItsFields()
    {
        m_marker.translations["{} grew by {}"] = "{1} more in {0}";
        QCOMPARE(Core::tr("{} grew by {}", 1, 2), "2 more in 1");
    }

    void aTranslationWithWrongFieldsIsPassedOver()
    {
        m_marker.translations["{} grew by {}"] = "{} {} {";
        QCOMPARE(Core::tr("{} grew by {}", 1, 2), "1 grew by 2");
    }
};

STEPSCOPE_SUITE(TestTranslation)
#include "tst_translation.moc"
