#pragma once

#include "startup.h"
#include "ui/model/preferences.h"
#include "ui/model/workspace.h"

#include <QMainWindow>

class QTabWidget;

namespace stepscope {

class ComparePage;
class Exporter;
class MessageStrip;
class Opener;
class ScenePanel;
class SwapHost;
class TaskStrip;
class TimelinePage;

/// Lays out the pages, panels and menus around one workspace.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    enum class Ending : std::uint8_t {
        /// The settings are remembered, and a game that we started runs on.
        ByUser,
        /// Nothing is remembered, and a game that we started is ended.
        Scripted,
    };

    explicit MainWindow(Preferences preferences);
    ~MainWindow() override;

    /// Throws Error if a CSV cannot be written or a game cannot be started.
    void begin(const Startup& startup);
    /// Waits for exports, and ends every source. Throws Error if a CSV is not whole.
    void finish(Ending ending);
    /// Waits for the panels to catch up.
    [[nodiscard]] QImage screenshot();

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] bool hasFailedToOpen() const { return m_hasFailedToOpen; }

Q_SIGNALS:
    void problemShown(const QString& message);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void addDocks();
    void addMenus();
    void addViewMenu(QMenu& menu);
    void connectMessages();
    void restoreLayout();
    void closeDocument(std::size_t index);
    void onSourceChanged();

    Preferences m_preferences;
    Workspace m_workspace;
    MessageStrip* m_messages;
    TaskStrip* m_opening;
    TaskStrip* m_exporting;
    QTabWidget* m_pages;
    TimelinePage* m_timeline;
    ComparePage* m_compare;
    ScenePanel* m_scene;
    QDockWidget* m_controlsDock = nullptr;
    QDockWidget* m_sceneDock = nullptr;
    QDockWidget* m_analysisDock = nullptr;
    std::unique_ptr<Opener> m_opener;
    std::unique_ptr<Exporter> m_exporter;
    std::unique_ptr<SwapHost> m_swapHost;
    QByteArray m_defaultLayout;
    Duration m_paintTime{};
    bool m_hasFailedToOpen = false;
    bool m_remembersLoop = true;
};

} // namespace stepscope
