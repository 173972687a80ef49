#pragma once

#include "ingest/frame_sink.h"

namespace stepscope {

/// One swap chain's presents. With frame generation in the driver, PresentMon writes a row each time that a
/// present is shown, and this makes one frame of those rows.
class PresentStream {
public:
    explicit PresentStream(CaptureBuilder& capture) : m_capture(capture) {}

    [[nodiscard]] CaptureBuilder& capture() { return m_capture; }

    /// For a file that cannot repeat a present.
    void add(Frame& frame) { m_capture.appendNext(frame); }
    /// `presentTime` is the row's clock cell. The frame is held until the next present, or `flush()`.
    void hold(const Frame& frame, std::string_view presentTime);
    void flush();

private:
    [[nodiscard]] bool repeatsHeld(const Frame& frame, std::string_view presentTime) const;

    CaptureBuilder& m_capture;
    Frame m_held;
    std::string m_heldTime;
    int m_heldRows = 0;
    int m_timesShown = 0;
    double m_shownMs = 0;
    std::optional<SeriesId> m_timesShownSeries;
};

} // namespace stepscope
