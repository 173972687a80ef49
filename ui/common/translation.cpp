#include "translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

#include <memory>

namespace stepscope {
namespace {

bool installCatalogue(const QLocale& locale, const QString& name, const QString& folder)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(locale, name, QStringLiteral("_"), folder)
        && QCoreApplication::installTranslator(translator.release());
}

} // namespace

void installTranslation(const QLocale& locale)
{
    const QStringList folders =
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                  QStringLiteral("stepscope/translations"), QStandardPaths::LocateDirectory);
    for (const QString& folder : folders) {
        if (installCatalogue(locale, QStringLiteral("stepscope"), folder)) {
            installCatalogue(locale, QStringLiteral("qtbase"),
                             QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

} // namespace stepscope
