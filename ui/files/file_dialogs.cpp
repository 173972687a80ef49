#include "file_dialogs.h"

#include <QFileDialog>

namespace stepscope {
namespace {

QFileDialog* fileDialog(QWidget& parent, const QString& title, QFileDialog::FileMode mode,
                        const std::function<void(const QStringList&)>& then)
{
    auto* dialog = new QFileDialog(&parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QDialog::accepted, &parent, [dialog, then] {
        if (const QStringList paths = dialog->selectedFiles(); !paths.isEmpty())
            then(paths);
    });
    return dialog;
}

} // namespace

void askForFiles(QWidget& parent, const QString& title, const QString& folder,
                 const std::function<void(const QStringList&)>& then)
{
    // No filter: captures are known by their content, whatever they are called.
    QFileDialog* dialog = fileDialog(parent, title, QFileDialog::ExistingFiles, then);
    if (!folder.isEmpty())
        dialog->setDirectory(folder);
    dialog->open();
}

void askForFile(QWidget& parent, const QString& title, const std::function<void(const QString&)>& then)
{
    fileDialog(parent, title, QFileDialog::ExistingFile, [then](const QStringList& paths) {
        then(paths.front());
    })->open();
}

void askForFolder(QWidget& parent, const QString& title, const std::function<void(const QString&)>& then)
{
    fileDialog(parent, title, QFileDialog::Directory, [then](const QStringList& paths) {
        then(paths.front());
    })->open();
}

void askWhereToSave(QWidget& parent, const QString& title, const QString& suggested,
                    const QStringList& filters, const std::function<void(const QString&)>& then)
{
    QFileDialog* dialog = fileDialog(parent, title, QFileDialog::AnyFile,
                                     [then](const QStringList& paths) { then(paths.front()); });
    const auto useEndingOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    useEndingOf(filters.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEndingOf);
    dialog->selectFile(suggested + u'.' + dialog->defaultSuffix());
    dialog->open();
}

} // namespace stepscope
