#include "base/language.h"
#include "model/own_names.h"
#include "shown_texts.h"

#include <QMessageBox>
#include <QMutex>
#include <QTranslator>

using namespace stepscope;
using namespace stepscope::test;

class TestChinese : public QObject {
    Q_OBJECT

    /// Qt asks it last, so it hears of the texts that the catalogue lacks.
    struct Listener : QTranslator {
        mutable QMutex mutex;
        mutable QStringList untranslated;

        [[nodiscard]] bool isEmpty() const override { return false; }
        [[nodiscard]] QString translate(const char* context, const char* text, const char* /*comment*/,
                                        int /*count*/) const override
        {
            const QMutexLocker lock(&mutex);
            if (*context != 'Q' || QByteArray(text).count(' ') > 4)
                untranslated << QString::fromUtf8(context) + ": " + QString::fromUtf8(text);
            return {};
        }
    };

    Listener m_listener;

    QString untranslated()
    {
        const QMutexLocker lock(&m_listener.mutex);
        m_listener.untranslated.removeDuplicates();
        return m_listener.untranslated.join(u'\n');
    }

private Q_SLOTS:
    void theMenusChoiceIsRemembered()
    {
        const QTemporaryDir folder;
        const QString settings = folder.filePath("settings.ini");
        {
            TestWindow app(Startup(), settings);
            app.trigger(QStringLiteral("简体中文(C)"));
            VERIFY_CONTAINS(app.window.findChild<QMessageBox*>()->text(), "next starts");
            app.window.finish(MainWindow::Ending::ByUser);
        }
        QCOMPARE(Preferences::load(settings).language, Language::SimplifiedChinese);
    }

    void everyTextThatThePagesAskForIsInTheCatalogue()
    {
        QVERIFY(QCoreApplication::installTranslator(&m_listener));
        installTranslation(Language::SimplifiedChinese);
        TestWindow app;
        QStringList texts = textsOfEveryPage(app);
        app.drop(dataPath("presentmon-app.csv"));
        texts << textsOfEveryPage(app);
        app.trigger(QStringLiteral("打开演示捕获(D)"));
        texts << textsOfEveryPage(app);
        VERIFY_CONTAINS(texts.join(u'\n'), QStringLiteral("主要问题：example::Navigation::rebuildMap"));
        QCOMPARE(texts.filter(QStringLiteral("。 ")), QStringList());
        QCOMPARE(untranslated(), "");
    }

    void theHooksNamesAreTranslatedAndAGamesAreNot()
    {
        installTranslation(Language::SimplifiedChinese);
        QCOMPARE(shownZoneName("Upload: glTexImage2D"), "上传：glTexImage2D");
        QCOMPARE(shownZoneName("Shader: first draw with a new program"), "着色器：新程序的首次绘制");
        QCOMPARE(shownThreadName("Main thread"), "主线程");
        QCOMPARE(shownThreadName("Thread 12"), "线程 12");
        for (const std::string name : {"Upload: glass", "Draw", "Draw: ", "Thread pool", "Thread "}) {
            QCOMPARE(shownZoneName(name), name);
            QCOMPARE(shownThreadName(name), name);
        }
    }
};

STEPSCOPE_SUITE(TestChinese)
#include "tst_chinese.moc"
