#pragma once

#include "capture/reading.h"
#include "live/linked_game.h"
#include "ui/model/preferences.h"
#include "ui/model/workspace.h"

class QMenu;

namespace stepscope {

class TaskStrip;

/// Brings documents into the workspace: files, pipes, games and the built-in loop.
class Opener final : public QObject {
    Q_OBJECT

public:
    Opener(QWidget& window, Workspace& workspace, Preferences& preferences, TaskStrip& tasks);

    void addActionsTo(QMenu& menu);

    /// In the background. A failure is reported, and leaves what is open as it was.
    void openFile(const QString& path, const ReadOptions& options = {},
                  const std::optional<std::string>& stream = {});
    void follow(const QString& path, ReadOptions options = {}, const std::optional<std::string>& stream = {});
    /// These two throw Error.
    void link(const LinkedGame::Options& options);
    void startBuiltInLoop(const LiveConfig& config, const BuiltInLoop::Options& options = {});

    /// For sources that are added later.
    void setHistory(std::size_t frames) { m_history = frames; }
    /// Shows the built-in loop, and starts it if it is not open.
    void showBuiltInLoop();

private:
    void add(Document document);
    void askForColumn(const AmbiguousInput& question, const QString& path);
    void remember(const QString& path);
    void listRecentFiles(QMenu& menu);
    void linkFromMenu(const QStringList& command);
    void keepCopy();

    QWidget& m_window;
    Workspace& m_workspace;
    Preferences& m_preferences;
    TaskStrip& m_tasks;
    std::size_t m_history = limits::defaultHistory;
};

} // namespace stepscope
