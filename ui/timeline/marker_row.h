#pragma once

#include "session/session.h"
#include "track.h"

#include <QWidget>

namespace stepscope {

/// A row of flags above the tracks: the game's markers, the user's notes and the changes of settings.
class MarkerRow final : public QWidget {
    Q_OBJECT

public:
    struct Flag {
        enum class Kind : std::uint8_t { Note, Marker, Change };

        Kind kind{};
        TimeSpan time;
        QString text;
    };

    MarkerRow(Session& session, QWidget* parent);

    /// For a capture that has no flags, it is only a line.
    void chooseHeight();
    /// Returns the times for the tracks to mark with a line.
    std::vector<Duration> draw(const TrackInput& input);
    /// In order of time. Where several are within a few pixels, one stands for them.
    [[nodiscard]] const std::vector<Flag>& flags() const { return m_flags; }

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void noteOpened(stepscope::TimeSpan time);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] const Flag* flagAt(QPoint point) const;
    /// Its label ends where the next flag begins.
    [[nodiscard]] QRect boxOf(std::size_t flag) const;

    Session& m_session;
    TimeSpan m_view{.from = {}, .to = std::chrono::seconds(1)};
    std::vector<Flag> m_flags;
    bool m_isNeeded = false;
};

} // namespace stepscope
