#pragma once

#include "analysis/history/build_trend.h"
#include "session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QStackedWidget;

namespace stepscope {

class ComparisonView;
class DocumentOpener;
class ThemedChart;

/// The current document's history of builds as a chart. Choosing a step compares its two sides instead.
class TrendView final : public QWidget {
    Q_OBJECT

public:
    TrendView(Session& session, DocumentOpener& opener);

    /// Blocks until the work in hand is shown.
    void catchUp() { m_job.finish(); }

private:
    /// It runs on another thread.
    using SidesSource = std::function<GroupPair(const std::stop_token&)>;

    [[nodiscard]] QWidget* makeOverview();
    [[nodiscard]] QWidget* makeSides(DocumentOpener& opener);
    void listFigures();
    void findSteps();
    void display(std::shared_ptr<const BuildTrend> trend);
    /// `index` is among the course's shifts.
    void compareSides(int index);
    void judgeSides(const SidesSource& source, const std::string& key);
    void listRuns(const GroupPair& sides);
    void exportTrend();

    Session& m_session;
    QStackedWidget* m_pages;
    QLabel* m_headline;
    QLabel* m_remarks;
    QComboBox* m_figure;
    ThemedChart* m_chart;
    QListWidget* m_shifts;
    QLabel* m_sidesTitle;
    QListWidget* m_runs;
    ComparisonView* m_comparison;
    std::shared_ptr<const BuildHistory> m_history;
    std::shared_ptr<const BuildTrend> m_trend;
    BackgroundJob m_job;
};

} // namespace stepscope
