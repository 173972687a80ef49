#pragma once

#include "analysis/statistics/zone_figures.h"
#include "ui/panel/analysis_panel.h"

class QTreeWidget;

namespace stepscope {

/// Each zone's calls and time a frame, over the selection.
class ZoneFiguresView final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit ZoneFiguresView(Session& session);

    /// Lists only those whose names have this text.
    void setSought(const QString& text);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    /// Filters and sorts `m_zones` into the table.
    void listZones();
    /// Null if there is no row.
    [[nodiscard]] const ZoneFigures* chosenZone() const;
    void showAsTrack();
    void goToLongest();
    void exportCsv();

    QString m_sought;
    QLabel* m_caption;
    QTreeWidget* m_table;
    QString m_scope;
    std::vector<ZoneFigures> m_zones;
    std::vector<ZoneFigures> m_listed;
};

} // namespace stepscope
