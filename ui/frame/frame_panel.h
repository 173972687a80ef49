#pragma once

#include "ui/panel/analysis_panel.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace stepscope {

struct FrameComparison;

/// The picked frame beside a usual one: its cause, its zones and all of its values, the largest difference
/// first.
class FramePanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit FramePanel(Session& session);

protected:
    [[nodiscard]] BackgroundJob::Work plan() override;

private:
    /// What the table is of, so that a live capture's new frames do not rebuild it.
    struct Shown {
        Duration frameEnd;
        std::size_t framesAfter;
        std::uint64_t generation;

        friend bool operator==(const Shown&, const Shown&) = default;
    };

    void display(const Capture& capture, std::size_t index, const FrameComparison& frame);
    void addZones(const Capture& capture, const FrameComparison& frame);
    void addFunctions(const FrameComparison& frame);
    void addSeries(const Capture& capture, const FrameComparison& frame);
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QStringList& cells, bool standsOut);

    QLabel* m_explanation;
    QTreeWidget* m_table;
    std::optional<Shown> m_shown;
};

} // namespace stepscope
