#pragma once

#include "model/capture.h"

#include <functional>
#include <set>
#include <stop_token>
#include <string>

namespace stepscope {

inline constexpr int csvFormatVersion = 1;

/// Turns frames into the rows of our CSV. Its columns are fixed when it is made.
class CsvRowWriter {
public:
    enum class Markers : std::uint8_t { No, Yes };

    /// A further column for each series that has values, and one for markers and notes if there are any.
    explicit CsvRowWriter(const Capture& capture);
    /// Those of `further` that are our own columns are ignored.
    CsvRowWriter(const CaptureInfo& info, const SeriesList& series, std::vector<SeriesId> further,
                 Markers markers);

    [[nodiscard]] const std::string& headerLine() const { return m_header; }
    void append(const Frame& frame, std::string& text, std::span<const std::string> markers = {});
    /// The series that frames have had values in, but that have no column.
    [[nodiscard]] std::vector<SeriesId> leftOut() const { return {m_leftOut.begin(), m_leftOut.end()}; }

private:
    void appendOwnCells(const Frame& frame, std::string& text);

    bool m_sampled;
    Markers m_markers;
    std::vector<SeriesId> m_further;
    std::vector<bool> m_hasColumn; // by id
    std::set<SeriesId> m_leftOut;
    std::string m_header;
    /// The next row's `about` cell, if there is that column. Only the first row's has text.
    std::optional<std::string> m_about;
    // Settings seldom change, so their cells are kept.
    std::optional<FrameSettings> m_settings;
    std::string m_settingsCells;
};

/// Gives `write` the CSV in pieces. Throws Cancelled.
void writeCsv(const Capture& capture, FrameRange range, const std::function<void(std::string_view)>& write,
              const std::stop_token& stop = {});

/// Writes the frames to `path`, or to standard output for "-". The file is replaced only once all of
/// it is written. Throws Error or Cancelled, and then leaves the old file as it was.
void exportCsv(const Capture& capture, FrameRange range, const std::string& path,
               const std::stop_token& stop = {});

} // namespace stepscope
