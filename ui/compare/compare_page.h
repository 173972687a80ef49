#pragma once

#include "analysis/groups/group_comparison.h"
#include "ui/panel/analysis_panel.h"

class QCheckBox;
class QComboBox;
class QTreeWidget;

namespace stepscope {

class GroupList;
class ThemedChart;

/// Two groups of the open captures, and whether they differ by more than noise.
class ComparePage final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit ComparePage(Session& session);

    /// The ticked captures, the baseline's first, and all without their statistics, which take time.
    [[nodiscard]] std::vector<Subject> subjects() const;

Q_SIGNALS:
    void tableExportWanted();
    void reportWanted();

private:
    /// A document's name, generation, stream, range and last time: what its runs depend on.
    using Fingerprint = std::tuple<QString, std::uint64_t, std::size_t, std::size_t, std::size_t, Duration>;
    using RunCache = std::map<Fingerprint, std::shared_ptr<const std::vector<Run>>>;

    [[nodiscard]] BackgroundJob::Work plan() override;
    [[nodiscard]] QWidget* makeOptions();
    [[nodiscard]] LowChoice lows() const { return {.definition = &session().lowDefinition()}; }
    void display(std::shared_ptr<const GroupComparison> comparison);
    /// Keeps the list of captures in sight, so that the user can mend what is wrong.
    void displayProblem(const QString& problem);
    void listFigures();
    void listChanges();
    void exportComparison();

    GroupList* m_groups;
    QLabel* m_headline;
    QLabel* m_remarks;
    QComboBox* m_figure;
    QCheckBox* m_showsAll;
    ThemedChart* m_bars;
    ThemedChart* m_percentiles;
    QTreeWidget* m_table;
    QWidget* m_results = nullptr;
    std::string m_mainKey{defaultMainKey};
    std::shared_ptr<const GroupComparison> m_comparison;
    RunCache m_runs;
};

/// A document's range under its name, without statistics.
[[nodiscard]] Subject subjectOf(const Document& document);
[[nodiscard]] std::vector<Subject> withStatistics(std::vector<Subject> subjects, const std::stop_token& stop);

} // namespace stepscope
