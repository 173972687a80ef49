#include "support/helpers.h"
#include "support/processes.h"
#include "support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace stepscope::test {

class Languages : public QObject {
    Q_OBJECT

    const QString m_demo = QStringLiteral(STEPSCOPE_SOURCE_DIR "/resources/demo.json.gz");

    /// What the program prints for a user who prefers these languages.
    static QString outputFor(const QString& languages, const QStringList& arguments)
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LANGUAGE", languages);
        process.setProcessEnvironment(environment);
        process.start(programPath(), arguments);
        return process.waitForFinished(120'000) ? QString::fromUtf8(process.readAllStandardOutput())
                                                : QString();
    }

    /// fmt's fields and Qt's, each with its position and its format, and whether a key is underlined.
    static QStringList fieldsOf(const QString& text)
    {
        static const QRegularExpression field(QStringLiteral(R"(\{(\d*)([^{}]*)\}|%\d|&\w)"));
        QStringList fields;
        int next = 0;
        for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
            if (!match.captured().startsWith(u'{'))
                fields << match.captured().toUpper();
            else
                fields << (match.captured(1).isEmpty() ? "#" + QString::number(next++)
                                                       : "#" + match.captured(1))
                        + match.captured(2);
        }
        fields.sort();
        return fields;
    }

private Q_SLOTS:
    void findingsFollowTheSystem_data()
    {
        QTest::addColumn<bool>("isChinese");
        for (const char* languages : {"zh_CN", "zh_SG", "zh", "zh_CN:en"})
            QTest::newRow(languages) << true;
        for (const char* languages : {"en_GB", "en:zh_CN", "de", "zh_TW"})
            QTest::newRow(languages) << false;
    }

    void findingsFollowTheSystem()
    {
        SKIP_ON_WINDOWS("a language that a variable sets");
        QFETCH(bool, isChinese);
        VERIFY_CONTAINS(outputFor(QString::fromUtf8(QTest::currentDataTag()), {"advise", m_demo}),
                        isChinese ? QStringLiteral("rebuildMap，每 3 s 一次")
                                  : QStringLiteral("rebuildMap, every 3 s"));
    }

    void theOptionOverridesTheSystem()
    {
        VERIFY_CONTAINS(outputFor("zh_CN", {"stats", m_demo, "--language", "en"}), "Average frame rate");
        VERIFY_CONTAINS(outputFor("en", {"run", "--frames", "3", "--language", "zh_CN"}), "平均帧率");
        VERIFY_CONTAINS(outputFor("en", {"stats", m_demo, "--language", "zh_CN", "--html", "-"}),
                        QStringLiteral("帧时间报告"));
        VERIFY_CONTAINS(QString::fromUtf8(runStepscope({"stats", m_demo, "--language", "fr"}).errors),
                        "zh_CN");
    }

    void whatProgramsReadIsTheSameInEveryLanguage_data()
    {
        QTest::addColumn<QStringList>("arguments");
        const QString other = dataPath("presentmon-app.csv");
        QTest::newRow("statistics") << QStringList{"stats", other, "--json"};
        QTest::newRow("advice") << QStringList{"advise", m_demo, "--json"};
        QTest::newRow("figures") << QStringList{"stats", m_demo, "--csv", "-"};
        QTest::newRow("zones") << QStringList{"stats", m_demo, "--zones-csv", "-"};
        QTest::newRow("stacks") << QStringList{"convert", m_demo, "--folded", "-"};
        QTest::newRow("groups") << QStringList{"compare", m_demo, "--vs", other, "--csv", "-"};
    }

    void whatProgramsReadIsTheSameInEveryLanguage()
    {
        QFETCH(QStringList, arguments);
        const QString english = outputFor("en", arguments);
        QVERIFY(!english.isEmpty());
        QCOMPARE(outputFor("zh_CN", arguments), english);
    }

    void theHitchTableKeepsItsColumnsAndCauses()
    {
        const QStringList arguments{"stats", m_demo, "--hitches-csv", "-"};
        const QString chinese = outputFor("zh_CN", arguments);
        QCOMPARE(chinese.section(u'\n', 0, 0), outputFor("en", arguments).section(u'\n', 0, 0));
        VERIFY_CONTAINS(chinese, ",cpu,example::Autosave::lateUpdate,");
    }

    void everyTranslationHasItsSourcesFields()
    {
        QXmlStreamReader catalogue(
            contentsOf(QStringLiteral(STEPSCOPE_SOURCE_DIR "/resources/translations/stepscope_zh_CN.ts")));
        QString source;
        int checked = 0;
        while (!catalogue.atEnd()) {
            catalogue.readNext();
            if (catalogue.isStartElement() && catalogue.name() == u"source")
                source = catalogue.readElementText();
            if (catalogue.isStartElement() && catalogue.name() == u"translation") {
                const QString text = catalogue.readElementText(QXmlStreamReader::IncludeChildElements);
                QVERIFY2(fieldsOf(text) == fieldsOf(source), qPrintable(source + u'\n' + text));
                QVERIFY2(!text.contains(QRegularExpression(R"(\{\d.*\{[:}]|\{[:}].*\{\d)")),
                         qPrintable(text));
                ++checked;
            }
        }
        QVERIFY(!catalogue.hasError());
        QVERIFY(checked > 1000);
    }
};

STEPSCOPE_SUITE(Languages)

} // namespace stepscope::test

#include "tst_languages.moc"
