#include "csv_stream.h"

#include <set>

namespace stepscope {
namespace {

std::vector<SeriesId> seriesIn(const Capture& capture, std::span<const Frame> frames)
{
    const std::vector<SeriesId> known = capture.seriesWithValues();
    std::set<SeriesId> ids(known.begin(), known.end());
    for (const Frame& frame : frames) {
        const std::span<const double> values = frame.values.all();
        for (std::size_t i = indexOf(series::displayed) + 1; i < values.size(); ++i) {
            if (!std::isnan(values[i]))
                ids.insert(static_cast<SeriesId>(i));
        }
    }
    return {ids.begin(), ids.end()};
}

} // namespace

void CsvStream::write(const Capture& capture, std::span<const Frame> frames, std::span<const Marker> markers,
                      CsvRowWriter::Markers column)
{
    m_frameCount += frames.size();
    m_markerCount += markers.size();
    for (const Marker& marker : markers)
        m_markers.emplace(marker.time, marker.text);
    if (frames.empty())
        return;
    std::string text;
    if (!m_rows)
        text = m_rows.emplace(capture.info, capture.series, seriesIn(capture, frames), column).headerLine();
    std::vector<std::string> names;
    for (const Frame& frame : frames) {
        names.clear();
        while (!m_markers.empty() && m_markers.begin()->first < frame.time)
            names.push_back(std::move(m_markers.extract(m_markers.begin()).mapped()));
        m_rows->append(frame, text, names);
    }
    m_file->write(text);
}

std::vector<SeriesId> CsvStream::finish(const Capture& capture)
{
    m_file->finish();
    std::vector<SeriesId> leftOut = m_rows ? m_rows->leftOut() : std::vector<SeriesId>();
    if ((leftOut.empty() && m_markers.empty()) || capture.size() != m_frameCount
        || capture.markers.size() != m_markerCount || !m_file->isGrowing())
        return leftOut;
    m_file.reset();
    exportCsv(capture, capture.all(), m_path);
    return {};
}

} // namespace stepscope
