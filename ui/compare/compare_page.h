#pragma once

#include "analysis/groups/group_comparison.h"
#include "ui/panel/analysis_panel.h"

namespace stepscope {

class ComparisonView;
class GroupList;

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
    void trendWanted(const QStringList& files);

private:
    /// A document's name, generation, stream, range and last time: what its runs depend on.
    using Fingerprint = std::tuple<QString, std::uint64_t, std::size_t, std::size_t, std::size_t, Duration>;
    using RunCache = std::map<Fingerprint, std::shared_ptr<const std::vector<Run>>>;

    [[nodiscard]] BackgroundJob::Work plan() override;

    GroupList* m_groups;
    ComparisonView* m_view;
    std::string m_mainKey{defaultMainKey};
    RunCache m_runs;
};

/// A document's range under its name, without statistics.
[[nodiscard]] Subject subjectOf(const Document& document);
[[nodiscard]] std::vector<Subject> withStatistics(std::vector<Subject> subjects, const std::stop_token& stop);

} // namespace stepscope
