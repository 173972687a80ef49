#pragma once

#include "analysis/segments/segment.h"
#include "session/session.h"

#include <QWidget>

namespace stepscope {

/// The whole capture's segments, as a labelled band under the overview. A click selects one.
class SegmentStrip final : public QWidget {
    Q_OBJECT

public:
    SegmentStrip(Session& session, QWidget* parent);

    void setSegments(std::vector<Segment> segments);
    /// It takes no room for a capture that is all one segment.
    [[nodiscard]] QSize sizeHint() const override
    {
        return {0, m_segments.size() > 1 ? fontMetrics().height() + 2 : 0};
    }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF boxOf(const Segment& segment) const;
    [[nodiscard]] const Segment* segmentAt(QPointF point) const;

    Session& m_session;
    std::vector<Segment> m_segments;
};

} // namespace stepscope
