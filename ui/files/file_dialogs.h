#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace stepscope {

// These return at once, so that the charts go on behind them. `then` is not called on Cancel.

void askForFiles(QWidget& parent, const QString& title, const QString& folder,
                 const std::function<void(const QStringList&)>& then);
void askForFile(QWidget& parent, const QString& title, const std::function<void(const QString&)>& then);
void askForFolder(QWidget& parent, const QString& title, const std::function<void(const QString&)>& then);
/// Each filter ends in its one pattern, as in "CSV (*.csv)". A name typed without an ending gets that one.
void askWhereToSave(QWidget& parent, const QString& title, const QString& suggested,
                    const QStringList& filters, const std::function<void(const QString&)>& then);

} // namespace stepscope
