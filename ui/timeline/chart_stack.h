#pragma once

#include "time_chart.h"
#include "track.h"

#include <QTimer>

namespace stepscope {

/// Tracks above each other, on one time axis. It is one stop for the keyboard: the arrows step through
/// the frames, and Ctrl with them pans.
class ChartStack final : public QWidget {
    Q_OBJECT

public:
    enum class Redraw : std::uint8_t {
        AtOnce,
        /// One chart in each turn of the event loop, and then all are shown together. A loop that shares
        /// this thread then waits for one chart at most.
        InPieces,
    };

    ChartStack(TimelineState& state, std::vector<Track> tracks);

    void setCapture(Capture capture, Redraw redraw = Redraw::AtOnce);
    /// What the first chart says while there are no frames.
    void setEmptyMessage(const QString& message);
    /// The time that drawing in pieces has taken so far.
    [[nodiscard]] Duration drawingTime() const { return m_drawingTime; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        Track track;
        TimeChart* chart = nullptr;
    };
    struct Pending {
        TimeChart* chart = nullptr;
        Picture picture;
    };

    void redraw(Redraw how);
    [[nodiscard]] std::vector<Pending> pictures() const;
    void drawNextPiece();
    void stepFrame(int direction);

    TimelineState& m_state;
    Capture m_capture;
    QString m_emptyMessage;
    std::vector<Row> m_rows;
    std::vector<Pending> m_pending;
    QTimer m_pieceTimer;
    bool m_isStale = false;
    Duration m_drawingTime{};
};

} // namespace stepscope
