#pragma once

#include "support/helpers.h"
#include "support/suite.h"
#include "ui/shell/main_window.h"
#include "ui/timeline/track_view.h"

#include <QMessageBox>
#include <QTemporaryDir>

namespace stepscope::test {

/// A real window with its own settings file, worked as a user would: by the names on its controls.
class TestWindow {
public:
    /// Shows these files, or else the built-in loop.
    explicit TestWindow(const QStringList& files = {});
    explicit TestWindow(const Startup& startup, const QString& settingsPath = {});

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] Session& session() { return window.session(); }
    [[nodiscard]] const Capture& capture() { return session().capture(); }

    /// The nth widget with this accessible name, the visible ones first. It throws if there is none.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget& named(const QString& name, int nth = 0)
    {
        QWidgetList widgets = window.findChildren<QWidget*>();
        std::ranges::stable_partition(widgets, &QWidget::isVisible);
        for (QWidget* widget : widgets) {
            if (auto* typed = qobject_cast<Widget*>(widget);
                typed != nullptr && widget->accessibleName() == name && nth-- == 0)
                return *typed;
        }
        throw std::out_of_range("no widget is named " + name.toStdString());
    }

    /// These throw if the control is missing, hidden or disabled.
    void trigger(const QString& menuText);
    void click(const QString& name, int nth = 0);
    void type(const QString& name, const QString& text, int nth = 0);
    void choose(const QString& name, const QString& item, int nth = 0);
    void drop(const QString& file);
    /// Answers the open file dialog.
    void answerWith(const QString& file);
    /// Does so, and returns what was written.
    [[nodiscard]] QByteArray saveAs(const QString& name);

    [[nodiscard]] QString text(const QString& labelName, int nth = 0);
    /// Of the tab widget with this name.
    void showTab(const QString& name, const QString& tab);
    [[nodiscard]] const TrackData& track(const QString& title) { return named<TrackView>(title).trackData(); }
    /// Types into the list that the action opens, and takes its first match.
    void search(const QString& menuText, const QString& query);
    /// Each row, with its cells joined by "|".
    [[nodiscard]] QString table(const QString& name);

private:
    QTemporaryDir m_folder;

public:
    MainWindow window;
};

/// Answers the message box that the next action opens.
void answerQuestion(QMessageBox::StandardButton answer);

} // namespace stepscope::test

#define EVENTUALLY(condition) QVERIFY2(stepscope::test::eventually([&] { return condition; }), #condition)
#define EVENTUALLY_CONTAINS(text, part)                                                                      \
    do {                                                                                                     \
        std::ignore = stepscope::test::eventually([&] { return QString(text).contains(QString(part)); });    \
        VERIFY_CONTAINS(text, part);                                                                         \
    } while (false)
