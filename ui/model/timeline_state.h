#pragma once

#include "analysis/columns.h"

#include <QObject>

namespace stepscope {

/// The one owner of what some charts look at: the view, the selection and the pointer.
/// Inspecting anything freezes the view, and the capture goes on.
class TimelineState final : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Follow, All, Frozen };

    /// All that is kept for a capture while another one is shown.
    struct Place {
        Mode mode = Mode::All;
        /// The view when frozen. When following, only its length counts.
        TimeSpan span{.from = {}, .to = std::chrono::seconds(5)};
        std::optional<TimeSpan> selection = std::nullopt;
        std::optional<TimeSpan> frame = std::nullopt;
    };

    [[nodiscard]] const Place& place() const { return m_place; }
    void restore(const Place& place);

    /// Where there are frames. Whoever changes it redraws.
    [[nodiscard]] TimeSpan extent() const { return m_extent; }
    void setExtent(TimeSpan extent) { m_extent = extent; }

    /// Never empty.
    [[nodiscard]] TimeSpan view() const;
    void show(TimeSpan span);
    /// Keeps the time at `anchor`, a fraction of the view, in its place. A factor below 1 zooms in.
    void zoom(double anchor, double factor);
    void pan(double fractionOfView);
    void showAll() { setMode(Mode::All); }
    void follow();
    void freeze() { show(view()); }

    void select(std::optional<TimeSpan> span);
    /// Scrolls to the frame if it is out of view.
    void pickFrame(std::optional<TimeSpan> frame);
    /// Shows the selection, or else the picked frame among its neighbours.
    void focus();
    /// Picks a frame, and shows it among its neighbours.
    void goToFrame(TimeSpan frame);

    /// A fraction of the view.
    [[nodiscard]] std::optional<double> pointer() const { return m_pointer; }
    void setPointer(std::optional<double> fraction);

Q_SIGNALS:
    void viewChanged();
    void selectionChanged();
    /// The selection, the picked frame or the pointer moved.
    void marksChanged();

private:
    void setMode(Mode mode);

    Place m_place;
    TimeSpan m_extent;
    std::optional<double> m_pointer;
};

/// From the start of a frame's delta to its end.
[[nodiscard]] TimeSpan spanOf(const Capture& capture, std::size_t index);

/// The index of the longest frame in or across `span`, so that a thin spike is easy to point at.
[[nodiscard]] std::optional<std::size_t> worstFrameIn(const Capture& capture, TimeSpan span);

} // namespace stepscope
