#pragma once

#include "session/document_opener.h"
#include "ui/shell/preferences.h"

class QAction;
class QMenu;

namespace stepscope {

/// The menu items and dialogs that open documents.
class Opener final : public QObject {
    Q_OBJECT

public:
    Opener(QWidget& window, Session& session, Preferences& preferences);

    void addActionsTo(QMenu& menu);
    /// The actions that a new user should see.
    [[nodiscard]] const QList<QAction*>& waysIn() const { return m_waysIn; }
    [[nodiscard]] QAction* demoAction() const { return m_demo; }
    [[nodiscard]] const QList<QAction*>& toolBarActions() const { return m_toolBarActions; }
    [[nodiscard]] DocumentOpener& documents() { return m_documents; }
    /// Shows the built-in loop, and starts it if it is not open.
    void showBuiltInLoop();

private:
    void askForColumn(const AmbiguousInput& question, const DocumentOpener::Retry& retry);
    void remember(const QString& path);
    void listRecentFiles(QMenu& menu);
    void askForCaptures();
    void openDemo();
    void askForGame();
    void askForRunningGame();
    // These call `then` once a copy that works has been chosen.
    void askForPresentMon(const std::function<void()>& then);
    void browseForPresentMon(const std::function<void()>& then);
    void link(GameOptions options);

    QWidget& m_window;
    Session& m_session;
    Preferences& m_preferences;
    DocumentOpener m_documents;
    QList<QAction*> m_waysIn;
    QAction* m_demo = nullptr;
    QList<QAction*> m_toolBarActions;
};

} // namespace stepscope
