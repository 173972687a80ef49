#pragma once

#include "track.h"

#include <QWidget>

namespace stepscope {

/// The times of the view, under the tracks.
class TimeAxis final : public QWidget {
    Q_OBJECT

public:
    explicit TimeAxis(QWidget* parent);

    /// The times that the axis labels, and that the tracks' grids follow.
    [[nodiscard]] static std::vector<Duration> ticksOf(const QWidget& widget, TimeSpan view);

    void draw(const TrackInput& input);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Empty while there are no frames.
    std::optional<TimeSpan> m_view;
};

} // namespace stepscope
