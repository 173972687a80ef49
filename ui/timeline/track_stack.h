#pragma once

#include "session/zone_series.h"
#include "track_view.h"

#include <QScrollArea>

namespace stepscope {

class OverviewStrip;
class SegmentStrip;
struct Segment;
class MarkerRow;
class TimeAxis;

/// The current document's tracks above each other, between the overview and the time axis. It is one stop for
/// the keyboard: left and right step through the frames, and up and down choose a track to arrange.
class TrackStack final : public QScrollArea {
    Q_OBJECT

public:
    explicit TrackStack(Session& session);

    void showSegments(const std::vector<Segment>& segments);

    /// With the session's newest frames, at once.
    void redraw();
    /// Makes it the current track, and scrolls to it.
    void reveal(const TrackId& id);
    /// Zones of other names are drawn grey.
    void setSoughtZone(std::optional<std::string> name);
    /// What acts on the current track.
    [[nodiscard]] const QList<QAction*>& trackActions() const { return m_trackActions; }
    /// From top to bottom.
    [[nodiscard]] const std::vector<TrackView*>& views() const { return m_views; }
    [[nodiscard]] MarkerRow& markers() const { return *m_markers; }

Q_SIGNALS:
    /// `zone` is the name of the one under the pointer.
    void menuWanted(QPoint globalPoint, const std::optional<std::string>& zone);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addTrackActions();
    /// Makes the views match the document's list, and returns whether they changed.
    bool listTracks();
    [[nodiscard]] TrackView* makeView();
    void drawTracks();
    void layOut(bool showsZones);
    void setCurrentTrack(const TrackId& id);
    [[nodiscard]] TrackView* currentView() const;
    [[nodiscard]] TrackView* neighbour(int direction) const;
    void moveTrack(const TrackView& view, const TrackView* other);
    void dragTrack(const TrackView& view, int y);
    void resizeTrack(const TrackView& view, int height);
    void stepFrame(int direction);
    [[nodiscard]] double shareOf(const TrackView& view) const;

    Session& m_session;
    TimelineState& m_state;
    ZoneSeries m_zoneSeries;
    OverviewStrip* m_overview;
    SegmentStrip* m_segments;
    MarkerRow* m_markers;
    TimeAxis* m_axis;
    std::vector<TrackView*> m_views;
    TrackId m_current;
    QList<QAction*> m_trackActions;
    std::optional<std::string> m_soughtZone;
    /// Of the tracks that are more than a heading: their shares together, and the pixels that they have.
    double m_shares = 1;
    int m_room = 1;
    bool m_isDrawing = false;
    QTimer m_overviewTimer;
};

} // namespace stepscope
