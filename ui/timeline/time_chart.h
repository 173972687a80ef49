#pragma once

#include "ui/charts/plot.h"
#include "ui/model/timeline_state.h"

namespace stepscope {

/// A plot on a timeline. The wheel zooms, a right or middle drag pans, a left drag selects a range and a
/// click picks a frame.
class TimeChart final : public Plot {
    Q_OBJECT

public:
    /// It borrows both.
    TimeChart(TimelineState& state, const Capture& capture);

    /// Brings the tooltip up to date, after the frames under the pointer have moved.
    void updateTip();

protected:
    void paintOverlay(QPainter& painter) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Click, Select, Pan };

    [[nodiscard]] Duration timeAt(double x) const;
    [[nodiscard]] std::optional<std::size_t> frameAt(double x) const;

    TimelineState& m_state;
    const Capture& m_capture;
    Drag m_drag = Drag::None;
    double m_dragX = 0;
    Duration m_dragTime{};
    std::optional<QPoint> m_pointer;
};

/// The pixels of `area` that `span` covers in `view`: at least `leastWidth` of them.
[[nodiscard]] QRectF bandOf(TimeSpan span, TimeSpan view, const QRect& area, double leastWidth);

} // namespace stepscope
