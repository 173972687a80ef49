#pragma once

#include "ui/charts/plot.h"
#include "ui/model/timeline_state.h"

namespace stepscope {

/// The whole capture's frame times, with the view boxed. A click or a drag moves the view.
class OverviewStrip final : public Plot {
    Q_OBJECT

public:
    explicit OverviewStrip(TimelineState& state);

    void setCapture(const Capture& capture);

protected:
    void paintOverlay(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void redraw();

    TimelineState& m_state;
    Capture m_capture;
    TimeSpan m_drawn;
};

} // namespace stepscope
