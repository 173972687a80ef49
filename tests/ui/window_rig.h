#pragma once

#include "support/helpers.h"
#include "support/suite.h"
#include "ui/main_window.h"

#include <QTemporaryDir>

namespace stepscope::test {

/// A real window with its own settings file, worked as a user would: by the names on its controls.
class WindowRig {
public:
    /// Shows these files, or else the built-in loop.
    explicit WindowRig(const QStringList& files = {});
    explicit WindowRig(const Startup& startup, const QString& settingsPath = {});

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] Workspace& workspace() { return window.workspace(); }
    [[nodiscard]] const Capture& capture() { return workspace().capture(); }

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
    /// Each row, with its cells joined by "|".
    [[nodiscard]] QString table(const QString& name);

private:
    QTemporaryDir m_folder;

public:
    MainWindow window;
};

} // namespace stepscope::test

#define EVENTUALLY(condition) QVERIFY2(stepscope::test::eventually([&] { return condition; }), #condition)
#define EVENTUALLY_CONTAINS(text, part)                                                                      \
    do {                                                                                                     \
        std::ignore = stepscope::test::eventually([&] { return QString(text).contains(QString(part)); });    \
        VERIFY_CONTAINS(text, part);                                                                         \
    } while (false)
