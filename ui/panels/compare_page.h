#pragma once

#include "analysis/comparison.h"
#include "analysis_panel.h"

class QComboBox;
class QTreeWidget;

namespace stepscope {

class Plot;

/// Every open capture, or its selection, against one of them.
class ComparePage final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit ComparePage(Workspace& workspace);

    /// The baseline first, and all without their statistics, which take time.
    [[nodiscard]] std::vector<Subject> subjects() const;

Q_SIGNALS:
    void tableExportWanted();
    void reportWanted();

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    void listDocuments();

    QComboBox* m_baseline;
    Plot* m_frameTimes;
    Plot* m_percentiles;
    QTreeWidget* m_table;
};

/// A document's range under its name, without statistics.
[[nodiscard]] Subject subjectOf(const Document& document);
[[nodiscard]] std::vector<Subject> withStatistics(std::vector<Subject> subjects, const std::stop_token& stop);

} // namespace stepscope
