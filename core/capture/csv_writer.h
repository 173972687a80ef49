#pragma once

#include "capture.h"

#include <stop_token>
#include <string>

namespace stepscope {

inline constexpr int csvFormatVersion = 1;

/// Turns frames into the rows of our CSV.
class CsvRowWriter {
public:
    explicit CsvRowWriter(bool sampled = false) : m_sampled(sampled) {}

    [[nodiscard]] static std::string_view header();
    void append(const Frame& frame, std::string& text);

private:
    bool m_sampled;
    // Settings seldom change, so their cells are kept.
    std::optional<FrameSettings> m_settings;
    std::string m_settingsCells;
};

/// Writes the frames to `path`, or to standard output for "-". The file is replaced only once all of
/// it is written. Throws Error or Cancelled, and then leaves the old file as it was.
void exportCsv(const Capture& capture, FrameRange range, const std::string& path,
               const std::stop_token& stop = {});

} // namespace stepscope
