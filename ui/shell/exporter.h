#pragma once

#include "analysis/comparison.h"
#include "ui/model/workspace.h"

class QMenu;

namespace stepscope {

class TaskStrip;

/// Writes what the window shows. Each file is replaced only once all of it is written.
class Exporter final : public QObject {
    Q_OBJECT

public:
    struct Shown {
        /// The captures on the page in front, without their statistics.
        std::function<std::vector<Subject>()> subjects;
        std::function<QWidget*()> page;
    };

    Exporter(QWidget& window, Workspace& workspace, TaskStrip& tasks, Shown shown);

    void addActionsTo(QMenu& menu);
    void exportTable();
    void exportReport();

    /// Asks before frames that exist nowhere else are thrown away, and returns whether they may be.
    [[nodiscard]] bool mayDiscard(std::size_t documentIndex);

private:
    /// Makes the text for a file of this path.
    using Composer =
        std::function<std::string(std::span<const Subject>, const QString&, const std::stop_token&)>;
    enum class Frames : std::uint8_t { Selected, All };

    void exportFrames(Frames which);
    void exportPicture();
    void exportText(const QString& title, const QStringList& filters, const Composer& compose);
    /// Runs `write` in the background, and then `done` here.
    void save(const QString& path, const std::function<void(const std::stop_token&)>& write,
              const std::function<void()>& done = {});
    [[nodiscard]] QString suggestedName(const QString& purpose) const;

    QWidget& m_window;
    Workspace& m_workspace;
    TaskStrip& m_tasks;
    Shown m_shown;
};

/// Throws Error.
void savePng(const QImage& image, const QString& path);

} // namespace stepscope
