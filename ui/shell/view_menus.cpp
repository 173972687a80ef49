#include "view_menus.h"

#include "preferences.h"
#include "session/session.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QActionGroup>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>
#include <QUndoStack>

namespace stepscope {
namespace {

void tellAbout(QWidget& window, const QString& title, const QString& html)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, html, QMessageBox::Close, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void listKeys(QTreeWidget& list, const QString& title, const QList<QAction*>& actions)
{
    auto group = std::make_unique<QTreeWidgetItem>(QStringList{title});
    for (const QAction* action : actions) {
        if (!action->shortcut().isEmpty())
            new QTreeWidgetItem(group.get(),
                                {withoutMnemonic(action->text()).remove(u'…'),
                                 action->shortcut().toString(QKeySequence::NativeText)});
    }
    if (group->childCount() > 0)
        list.addTopLevelItem(group.release());
}

void showKeys(QMainWindow& window)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(Ui::tr("Keys"));
    list->setHeaderLabels({Ui::tr("To"), Ui::tr("Use")});
    auto* pointer = new QTreeWidgetItem(list, {Ui::tr("On the tracks")});
    for (const auto& [effect, input] :
         {std::pair(Ui::tr("Zoom"), Ui::tr("Wheel")),
          std::pair(Ui::tr("Zoom a track's values"), Ui::tr("Shift+wheel, or the wheel over its axis")),
          std::pair(Ui::tr("Pan"), Ui::tr("Right drag, or Ctrl+Left and Ctrl+Right")),
          std::pair(Ui::tr("Select a range"), Ui::tr("Left drag")),
          std::pair(Ui::tr("Pick a frame"), Ui::tr("Click, or Left and Right")),
          std::pair(Ui::tr("Zoom to a frame or a zone"), Ui::tr("Double click")),
          std::pair(Ui::tr("Choose a track"), Ui::tr("Click, or Up and Down")),
          std::pair(Ui::tr("Move a track"), Ui::tr("Drag its heading")),
          std::pair(Ui::tr("Resize a track"), Ui::tr("Drag its bottom edge")),
          std::pair(Ui::tr("Open a track's menu"), Ui::tr("Right click, or the Menu key"))})
        new QTreeWidgetItem(pointer, {effect, input});
    // From the menus themselves, so that the list cannot fall behind them.
    for (const QMenu* menu : window.menuBar()->findChildren<QMenu*>())
        listKeys(*list, withoutMnemonic(menu->title()), menu->actions());
    for (int group = 0; group < list->topLevelItemCount(); ++group)
        list->topLevelItem(group)->setFont(0, boldOf(list->font()));
    list->expandAll();
    list->resizeColumnToContents(0);

    auto* dialog = new QDialog(&window);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Ui::tr("Keys and Mouse"));
    dialog->setLayout(
        columnOf({list, hintLabel(Ui::tr("Point at any title or figure to see what it means.")), buttons}));
    dialog->layout()->setContentsMargins(10, 10, 10, 10);
    dialog->resize((QSize(42, 40) * window.fontMetrics().height()).boundedTo(window.size()));
    dialog->show();
}

/// `names` are in the enum's order.
template <typename Enum>
void addChoices(QMenu& menu, const QStringList& names, Enum& chosen, const std::function<void()>& onChange)
{
    auto* group = new QActionGroup(&menu);
    for (const QString& name : names) {
        const auto value = static_cast<Enum>(menu.actions().size());
        QAction* action = group->addAction(menu.addAction(name, &menu, [=, &chosen] {
            if (std::exchange(chosen, value) != value)
                onChange();
        }));
        action->setCheckable(true);
        action->setChecked(value == chosen);
    }
}

/// An edit that has been made already.
class EditCommand final : public QUndoCommand {
public:
    explicit EditCommand(Edit edit) : QUndoCommand(edit.name), m_edit(std::move(edit)) {}

    void undo() override { m_edit.undo(); }

    void redo() override
    {
        // Pushing a command calls this too.
        if (std::exchange(m_isPushed, true))
            m_edit.redo();
    }

    [[nodiscard]] int id() const override { return m_edit.mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = *static_cast<const EditCommand*>(other);
        if (next.m_edit.mergeKey != m_edit.mergeKey || next.m_time - m_time > std::chrono::milliseconds(700))
            return false;
        m_edit.redo = next.m_edit.redo;
        m_time = next.m_time;
        return true;
    }

private:
    Edit m_edit;
    TimePoint m_time = Clock::now();
    bool m_isPushed = false;
};

} // namespace

void addThemeMenu(QMenu& menu, Preferences& preferences)
{
    addChoices(*menu.addMenu(Ui::tr("T&heme")), {Ui::tr("&System"), Ui::tr("&Light"), Ui::tr("&Dark")},
               preferences.theme, [&preferences] { applyTheme(preferences.theme); });
}

void addLanguageMenu(QMenu& menu, QWidget& window, Preferences& preferences)
{
    // Each is named in itself, for someone who cannot read the present one.
    addChoices(*menu.addMenu(Ui::tr("Lan&guage")),
               {Ui::tr("&System"), QStringLiteral("&English"), QStringLiteral("简体中文(&C)")},
               preferences.language, [&window] {
                   tellAbout(window, Ui::tr("Language"),
                             Ui::tr("The language changes when Stepscope next starts."));
               });
}

void addUndoActions(QMenu& menu, Session& session)
{
    auto* stack = new QUndoStack(&menu);
    QObject::connect(&session, &Session::edited, stack,
                     [stack](const Edit& edit) { stack->push(new EditCommand(edit)); });
    QAction* undo = stack->createUndoAction(&menu, Ui::tr("&Undo"));
    QAction* redo = stack->createRedoAction(&menu, Ui::tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
}

void addHelpActions(QMenu& menu, QMainWindow& window)
{
    menu.addAction(Ui::tr("&Keys and Mouse"), &window, [&window] { showKeys(window); })
        ->setShortcuts({Qt::Key_F1, Qt::Key_Question});
    menu.addAction(Ui::tr("&About Stepscope"), &window, [&window] {
        tellAbout(
            window, Ui::tr("About Stepscope"),
            Ui::tr(
                "<h3>Stepscope %1</h3><p>A game loop and frame-timing inspector, on Qt %2.</p><p>Its sources "
                "are under the MIT licence. This program links Qt Charts, so it is distributed under GPLv3. "
                "The library that a game links is not.</p>")
                .arg(QStringLiteral(STEPSCOPE_VERSION), QString::fromLatin1(qVersion())));
    });
}

} // namespace stepscope
