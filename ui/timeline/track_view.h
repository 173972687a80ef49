#pragma once

#include "scale.h"
#include "session/session.h"
#include "track.h"
#include "track_chart.h"

#include <QWidget>

namespace stepscope {

/// One track on the screen. It keeps its pixels, so that whatever moves over them is cheap.
///
/// Over the data, the wheel zooms, a right or middle drag pans, a left drag selects and a click picks a
/// frame. Over the axis, or with Shift, the wheel zooms the values. The heading drags the track elsewhere,
/// and the bottom edge resizes it.
class TrackView final : public QWidget {
    Q_OBJECT

public:
    TrackView(Session& session, QWidget* parent);

    void setTrack(Track track);
    [[nodiscard]] const Track& track() const { return m_track; }
    void draw(TrackInput& input, const std::vector<Duration>& marks, const QString& message);
    [[nodiscard]] const TrackData& trackData() const { return m_data; }
    [[nodiscard]] QRect plotArea() const;
    /// Shows that keys go to this track.
    void setCurrent(bool isCurrent);

    /// A factor below 1 zooms in, about this fraction of the height. In rows of zones, it scrolls.
    void zoomValues(double anchor, double factor);
    /// So that no value in view passes the top.
    void fitAllValues();
    /// The name of the zone that is drawn at this point.
    [[nodiscard]] std::optional<std::string> zoneNameAt(QPoint point) const;

Q_SIGNALS:
    void pressed();
    void menuWanted(QPoint point);
    /// The heading is being dragged, and is at this height in the parent.
    void dragged(int y);
    void heightWanted(int height);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Click, Select, MenuClick, Pan, Move, Resize };

    [[nodiscard]] TimeScale timeScale() const { return TimeScale::of(*this, m_state.view()); }
    [[nodiscard]] Drag leftDragAt(QPoint point) const;
    [[nodiscard]] std::optional<std::size_t> frameAt(double x) const;
    [[nodiscard]] std::optional<Zone> zoneAt(QPoint point) const;
    void setZoom(std::optional<ValueRange> zoom);
    void panValues(double pixels);
    /// Null unless a thread's state is drawn there.
    [[nodiscard]] const TrackData::Box* stateAt(QPoint point) const;
    void updateTip();

    Session& m_session;
    TimelineState& m_state;
    Track m_track;
    TrackData m_data;
    TimeSpan m_drawnView;
    TrackChart m_chart;
    QPixmap m_pixels;
    QRegion m_labels;
    bool m_isPainted = false;
    bool m_isCurrent = false;

    Drag m_drag = Drag::None;
    QPointF m_dragPoint;
    Duration m_dragTime{};
    std::optional<QPoint> m_pointer;
};

} // namespace stepscope
