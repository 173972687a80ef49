#pragma once

#include "analysis/groups/group_comparison.h"
#include "session/session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QTreeWidget;

namespace stepscope {

class ThemedChart;

/// The verdict on two groups of runs, with its charts and its table.
class ComparisonView final : public QWidget {
    Q_OBJECT

public:
    /// `beside` stands to the left of the charts.
    ComparisonView(Session& session, QWidget* beside);

    void display(std::shared_ptr<const GroupComparison> comparison);
    /// Keeps what stands beside the charts in sight, so that the user can mend what is wrong.
    void displayProblem(const QString& problem);
    /// Null unless one is shown.
    [[nodiscard]] const std::shared_ptr<const GroupComparison>& comparison() const { return m_comparison; }
    [[nodiscard]] QMenu& exportMenu() const { return *m_exports; }

Q_SIGNALS:
    void figureChosen(const std::string& key);

private:
    [[nodiscard]] QWidget* makeOptions();
    void listFigures();
    void listChanges();
    void exportComparison();

    Session& m_session;
    QLabel* m_headline;
    QLabel* m_remarks;
    QComboBox* m_figure;
    QCheckBox* m_showsAll;
    ThemedChart* m_bars;
    ThemedChart* m_percentiles;
    QTreeWidget* m_table;
    QMenu* m_exports = nullptr;
    QWidget* m_results = nullptr;
    std::shared_ptr<const GroupComparison> m_comparison;
};

/// The chosen figure, in the chosen definition if it is a low, or else one that every run has.
[[nodiscard]] std::string mainKeyFor(const GroupPair& groups, const std::string& chosen, LowChoice lows);

/// What a verdict can be written as. They run on another thread, so each must own all that it reads.
struct VerdictFormats {
    std::function<std::string()> html;
    std::function<std::string()> markdown;
    std::function<std::string()> json;
    std::function<std::string()> csv;
};
/// Asks for a file, whose ending picks the format.
void exportVerdict(QWidget& parent, Session& session, const QString& title, const QString& suggestedName,
                   const VerdictFormats& formats);

/// Shows the first few, and all in the label's tooltip. It is hidden if there are none.
void showRemarks(QLabel& label, const std::vector<std::string>& remarks);

} // namespace stepscope
