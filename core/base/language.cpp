#include "language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

#include <memory>

// A static library's resources must be asked for, and from outside any namespace.
static void loadTranslations()
{
    Q_INIT_RESOURCE(translations);
}

namespace stepscope {
namespace {

bool installCatalogue(const QLocale& locale, const QString& name, const QString& folder)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(locale, name, QStringLiteral("_"), folder)
        && QCoreApplication::installTranslator(translator.release());
}

} // namespace

QLocale localeOf(Language language)
{
    if (language == Language::English)
        return {QLocale::English};
    // Only the user's first language counts: English has no file, and would lose to any later one.
    const QLocale system(QLocale::system().uiLanguages().value(0));
    const bool isChinese = language == Language::SimplifiedChinese
        || (system.language() == QLocale::Chinese && system.script() == QLocale::SimplifiedHanScript);
    return isChinese ? QLocale(QLocale::Chinese, QLocale::China) : system;
}

void installTranslation(Language language)
{
    loadTranslations();
    const QLocale locale = localeOf(language);
    const QStringList folders =
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                  QStringLiteral("stepscope/translations"), QStandardPaths::LocateDirectory)
        << QStringLiteral(":/translations");
    for (const QString& folder : folders) {
        if (installCatalogue(locale, QStringLiteral("stepscope"), folder)) {
            if (!installCatalogue(locale, QStringLiteral("qtbase"), folder))
                installCatalogue(locale, QStringLiteral("qtbase"),
                                 QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

} // namespace stepscope
