#include "test_window.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>

namespace stepscope::test {
namespace {

Startup startupFor(const QStringList& files)
{
    Startup startup;
    for (const QString& file : files)
        startup.files.push_back(file.toStdString());
    return startup;
}

template <typename Widget>
Widget& usable(Widget& widget)
{
    if (!eventually([&] { return widget.isVisible() && widget.isEnabled(); }))
        throw std::logic_error(widget.accessibleName().toStdString() + " cannot be used");
    return widget;
}

} // namespace

TestWindow::TestWindow(const QStringList& files) : TestWindow(startupFor(files))
{
    if (!eventually([&] {
            return std::ssize(session().documents()) >= files.size()
                && (!capture().empty() || session().current().builds);
        }))
        throw std::runtime_error("nothing opened: " + text("Message").toStdString());
}

TestWindow::TestWindow(const Startup& startup, const QString& settingsPath)
    : window(Preferences::load(settingsPath.isEmpty() ? path("settings.ini") : settingsPath))
{
    window.show();
    if (!QTest::qWaitForWindowExposed(&window, 60'000))
        throw std::runtime_error("the window did not show");
    window.begin(startup);
}

void TestWindow::trigger(const QString& menuText)
{
    const auto find = [&]() -> QAction* {
        for (QAction* action : window.findChildren<QAction*>()) {
            // A button's menu is out of reach while the button is hidden.
            const auto* owner = qobject_cast<QPushButton*>(action->parent()->parent());
            if (owner != nullptr && !owner->isVisible())
                continue;
            if (action->text().remove(u'&').remove(u'…') == menuText && action->isEnabled())
                return action;
        }
        return nullptr;
    };
    if (!eventually([&] { return find() != nullptr; }))
        throw std::logic_error("no action is enabled as " + menuText.toStdString());
    find()->trigger();
}

void TestWindow::click(const QString& name, int nth)
{
    // A page that is out of sight may have a namesake.
    std::ignore = eventually([&] { return named<QAbstractButton>(name, nth).isVisible(); });
    usable(named<QAbstractButton>(name, nth)).click();
}

void TestWindow::type(const QString& name, const QString& text, int nth)
{
    QWidget& box = usable(named(name, nth));
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
}

void TestWindow::choose(const QString& name, const QString& item, int nth)
{
    auto& box = usable(named<QComboBox>(name, nth));
    const int index = box.findText(item, Qt::MatchStartsWith);
    if (index < 0)
        throw std::out_of_range(name.toStdString() + " does not offer " + item.toStdString());
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
}

void TestWindow::search(const QString& menuText, const QString& query)
{
    trigger(menuText);
    QWidget* popup = QApplication::activePopupWidget();
    if (popup == nullptr)
        throw std::logic_error(menuText.toStdString() + " opened no list");
    QTest::keyClicks(popup->findChild<QLineEdit*>(), query);
    QTest::keyClick(popup->findChild<QLineEdit*>(), Qt::Key_Return);
}

void TestWindow::showTab(const QString& name, const QString& tab)
{
    auto& tabs = usable(named<QTabWidget>(name));
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index) == tab && eventually([&] { return tabs.isTabVisible(index); })) {
            tabs.setCurrentIndex(index);
            return;
        }
    }
    throw std::out_of_range(name.toStdString() + " has no tab " + tab.toStdString());
}

void TestWindow::drop(const QString& file)
{
    QMimeData urls;
    urls.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &urls, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent release({5, 5}, Qt::CopyAction, &urls, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &release);
}

void TestWindow::answerWith(const QString& file)
{
    for (QFileDialog* dialog : window.findChildren<QFileDialog*>()) {
        if (dialog->isVisible()) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
            static_cast<QDialog*>(dialog)->accept();
            return;
        }
    }
    throw std::logic_error("no file dialog is open");
}

QByteArray TestWindow::saveAs(const QString& name)
{
    answerWith(path(name));
    return eventually([&] { return text("Message").endsWith(name); }) ? contentsOf(path(name)) : QByteArray();
}

QString TestWindow::text(const QString& labelName, int nth)
{
    return named<QLabel>(labelName, nth).text();
}

QString TestWindow::table(const QString& name)
{
    const auto& tree = named<QTreeWidget>(name);
    QString rows;
    for (int row = 0; row < tree.topLevelItemCount(); ++row) {
        for (int column = 0; column < tree.columnCount(); ++column)
            rows += tree.topLevelItem(row)->text(column).trimmed()
                + (column + 1 < tree.columnCount() ? u'|' : u'\n');
    }
    return rows;
}

void answerQuestion(QMessageBox::StandardButton answer)
{
    QTimer::singleShot(0, [answer] {
        if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
            question->button(answer)->click();
    });
}

} // namespace stepscope::test
