#include "translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

#include <memory>

namespace stepscope {
namespace {

bool installCatalogue(const QString& name, const QString& folder)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(QLocale(), name, QStringLiteral("_"), folder)
        && QCoreApplication::installTranslator(translator.release());
}

} // namespace

void installTranslation()
{
    const QStringList folders =
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                  QStringLiteral("stepscope/translations"), QStandardPaths::LocateDirectory);
    for (const QString& folder : folders) {
        if (installCatalogue(QStringLiteral("stepscope"), folder)) {
            installCatalogue(QStringLiteral("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

} // namespace stepscope
