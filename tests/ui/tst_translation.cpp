#include "capture/text/prose.h"
#include "engines/engine.h"
#include "ui/charts/plot.h"
#include "window_rig.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QRegularExpression>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <QTranslator>
#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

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

    static QStringList textsOf(QTreeWidget& table)
    {
        QStringList texts;
        for (int column = 0; column < table.columnCount(); ++column) {
            texts << table.headerItem()->text(column);
            for (QTreeWidgetItemIterator row(&table); *row != nullptr; ++row)
                texts << (*row)->text(column) << (*row)->toolTip(column);
        }
        return texts;
    }

    static QStringList textsOf(const Picture& picture)
    {
        QStringList texts{picture.title, picture.message, picture.x.unit, picture.y.unit};
        std::ranges::transform(picture.lines, std::back_inserter(texts), &Picture::Line::name);
        std::ranges::transform(picture.bars, std::back_inserter(texts), &Picture::Bars::name);
        for (const auto& mark : picture.marks)
            texts << mark.label;
        return texts;
    }

    static QStringList textsIn(const QWidget& window)
    {
        QStringList texts;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            texts << widget->toolTip() << widget->accessibleName() << widget->windowTitle();
            if (const auto* browser = qobject_cast<QTextBrowser*>(widget))
                texts << browser->toPlainText();
            else if (auto* table = qobject_cast<QTreeWidget*>(widget))
                texts << textsOf(*table);
            else if (const auto* plot = qobject_cast<Plot*>(widget))
                texts << textsOf(plot->picture());
            else
                texts << widget->property("text").toString();
            const auto* tabs = qobject_cast<QTabBar*>(widget);
            for (int i = 0; tabs != nullptr && i < tabs->count(); ++i)
                texts << tabs->tabText(i) << tabs->tabToolTip(i);
            const auto* box = qobject_cast<QComboBox*>(widget);
            for (int i = 0; box != nullptr && i < box->count(); ++i)
                texts << box->itemText(i);
        }
        for (const QAction* action : window.findChildren<QAction*>())
            texts << action->text();
        return texts;
    }

    /// Those with two plain words in a row outside the marks. One word alone may be a name or a unit.
    static QString unmarked(const QStringList& texts)
    {
        static const QRegularExpression marked(QStringLiteral("«[^«»]*»"));
        static const QRegularExpression twoWords(QStringLiteral("\\b[A-Za-z][a-z]+ [a-z]{2,}\\b"));
        QStringList found;
        for (const QString& text : texts) {
            QString rest = QTextDocumentFragment::fromHtml(text).toPlainText();
            while (rest.contains(marked))
                rest.replace(marked, QStringLiteral("|"));
            if (rest.contains(twoWords))
                found << rest;
        }
        found.removeDuplicates();
        return found.join(u'\n');
    }

    static QStringList textsOfEveryPage(WindowRig& rig)
    {
        QStringList texts;
        for (QTabWidget* pages : rig.window.findChildren<QTabWidget*>()) {
            for (int page = 0; page < pages->count(); ++page) {
                pages->setCurrentIndex(page);
                std::ignore = rig.window.screenshot(); // which waits for the panels
                texts << textsIn(rig.window);
            }
        }
        return texts;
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
        WindowRig rig({dataPath("list.txt"), dataPath("mangohud-sampled.csv")});
        QStringList texts = textsOfEveryPage(rig);
        rig.trigger(QStringLiteral("«Open Demo Capture»"));
        texts << textsOfEveryPage(rig);
        VERIFY_CONTAINS(texts.join(u'\n'), QStringLiteral("«Hitches come at a steady period»"));
        QVERIFY2(unmarked(texts).isEmpty(), qPrintable(unmarked(texts)));

        rig.trigger(QStringLiteral("«Export HTML Report»"));
        rig.answerWith(rig.path("report.html"));
        EVENTUALLY(QFile::exists(rig.path("report.html")));
        const QString report = QString::fromUtf8(contentsOf(rig.path("report.html")));
        VERIFY_CONTAINS(report, QStringLiteral("«Frame timing report»"));
        QCOMPARE(unmarked({report}), "");
    }

    void everyPageOfTheLiveLoopIsTranslated()
    {
        WindowRig rig;
        const QString found = unmarked(textsOfEveryPage(rig));
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void aReadersRefusalAndItsQuestionAreTranslated()
    {
        WindowRig rig({dataPath("table.csv")});
        rig.drop(writeTo(rig.path("empty"), {}));
        EVENTUALLY_CONTAINS(rig.text(QStringLiteral("«Message»")), QStringLiteral("«the file is empty»"));
        rig.drop(writeTo(rig.path("two"), "a,b\n1,5\n9,7\n3,4\n"));
        EVENTUALLY(rig.window.findChild<QDialog*>() != nullptr);
        const QStringList texts = textsIn(*rig.window.findChild<QDialog*>());
        QVERIFY(texts.contains(rig.path("two")
                               + QStringLiteral(": «cannot tell which column holds the frame times».")));
    }

    void aTranslationMayReorderItsFields()
    {
        m_marker.translations["{} grew by {}"] = "{1} more in {0}";
        QCOMPARE(Prose::tr("{} grew by {}", 1, 2), "2 more in 1");
    }

    void aTranslationWithWrongFieldsIsPassedOver()
    {
        m_marker.translations["{} grew by {}"] = "{} {} {";
        QCOMPARE(Prose::tr("{} grew by {}", 1, 2), "1 grew by 2");
    }
};

STEPSCOPE_SUITE(TestTranslation)
#include "tst_translation.moc"
