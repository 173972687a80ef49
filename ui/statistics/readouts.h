#pragma once

#include "ui/panel/analysis_panel.h"

namespace stepscope {

/// The headline figures, in one row: of the selection, the last seconds of a live capture, or a whole file.
class Readouts final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit Readouts(Session& session);

private:
    struct Tile {
        QLabel* value = nullptr;
        QLabel* detail = nullptr;
    };

    [[nodiscard]] BackgroundJob::Work plan() override;

    std::vector<Tile> m_tiles;
};

} // namespace stepscope
