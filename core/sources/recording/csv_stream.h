#pragma once

#include "formats/csv_writer.h"
#include "formats/output_file.h"

#include <map>

namespace stepscope {

/// A CSV that grows with a capture. Every function may throw Error.
class CsvStream {
public:
    /// The file keeps what it holds until there is a frame to write.
    explicit CsvStream(const std::string& path)
        : m_path(path), m_file(std::in_place, path, OutputFile::Mode::Growing)
    {}
    /// Not for a pipe or a device.
    [[nodiscard]] bool isGrowing() const { return m_file->isGrowing(); }
    /// The first frames fix the columns: those that they or `capture` have values for. A marker goes to the
    /// row whose delta it falls in, or else to the next.
    void write(const Capture& capture, std::span<const Frame> frames, std::span<const Marker> markers,
               CsvRowWriter::Markers column);
    /// If something came too late for its column or its row, and `capture` still has all, the file is written
    /// anew. Returns the series that it lacks even so.
    [[nodiscard]] std::vector<SeriesId> finish(const Capture& capture);

private:
    std::string m_path;
    std::optional<OutputFile> m_file;
    std::optional<CsvRowWriter> m_rows;
    std::multimap<Duration, std::string> m_markers;
    std::size_t m_frameCount = 0;
    std::size_t m_markerCount = 0;
};

} // namespace stepscope
