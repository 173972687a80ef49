#pragma once

#include "analysis/statistics/comparison.h"
#include "session/session.h"

class QAction;
class QMenu;

namespace stepscope {

/// Writes what the window shows. Each file is replaced only once all of it is written.
class Exporter final : public QObject {
    Q_OBJECT

public:
    struct Shown {
        /// The captures on the page in front, without their statistics.
        std::function<std::vector<Subject>()> subjects;
        std::function<QWidget*()> page;
    };

    Exporter(QWidget& window, Session& session, Shown shown);

    void addActionsTo(QMenu& menu);
    [[nodiscard]] QList<QAction*> toolBarActions() const { return {m_save, m_exportCsv}; }
    void exportTable();
    void exportReport();

    /// Asks before frames or notes that exist nowhere else are thrown away, and returns whether they may be.
    [[nodiscard]] bool mayDiscard(std::size_t documentIndex);

private:
    /// Makes the text for a file of this path.
    using Composer =
        std::function<std::string(std::span<const Subject>, const QString&, const std::stop_token&)>;
    using TableMaker = std::function<std::string(const Capture&, FrameRange, const std::stop_token&)>;
    enum class Frames : std::uint8_t { Selected, All };

    void saveAll();
    void exportFrames(Frames which);
    /// Writes the current document's frames to a path, as a trace or as CSV by its ending.
    [[nodiscard]] std::function<void(const QString&)> frameWriter(Frames which);
    void exportCsvOf(const QString& title, const QString& purpose, const TableMaker& make);
    void exportImage();
    void exportText(const QString& title, const QStringList& filters, const Composer& compose);
    [[nodiscard]] QString suggestedName(const QString& purpose) const;

    QWidget& m_window;
    Session& m_session;
    Shown m_shown;
    QAction* m_save = nullptr;
    QAction* m_exportCsv = nullptr;
};

/// Makes the text for a file of this path. It runs on another thread, so it must own all that it reads.
using TextComposer = std::function<std::string(const QString& path, const std::stop_token&)>;
/// Asks for a file, and writes it in the background. It refuses to replace an open capture.
void exportComposedText(QWidget& parent, Session& session, const QString& title, const QString& suggestedName,
                        const QStringList& filters, const TextComposer& compose);

/// Throws Error.
void savePng(const QImage& image, const QString& path);

} // namespace stepscope
