#pragma once

#include "base/strings.h"
#include "loop/durations.h"
#include "read_text.h"
#include "support/helpers.h"

#include <QRegularExpression>

// Sample files to read, and the parts of a capture in a form that a test can compare.
namespace stepscope::test {

[[nodiscard]] inline QString frameTimesOf(const Capture& capture)
{
    QStringList times;
    for (std::size_t i = 0; i < capture.size(); ++i)
        times << QString::fromStdString(formatNumber(toMs(capture.delta(i)), 6));
    return times.join(' ');
}

[[nodiscard]] inline QString warningsOf(const Capture& capture)
{
    return QString::fromStdString(joined(capture.info.warnings, "\n"));
}

[[nodiscard]] inline QByteArray sample(const QString& name)
{
    return contentsOf(dataPath(name));
}

[[nodiscard]] inline QByteArray rewritten(const QByteArray& bytes, const char* pattern, const char* with)
{
    const QRegularExpression expression(QString::fromUtf8(pattern), QRegularExpression::MultilineOption);
    return QString::fromUtf8(bytes).replace(expression, QString::fromUtf8(with)).toUtf8();
}

/// A line for each zone, in milliseconds, after a dot for each level.
[[nodiscard]] inline std::string zonesText(const Capture& capture)
{
    std::string text;
    for (const ZoneTrack& thread : capture.zones.tracks()) {
        text += thread.name + ":";
        for (std::size_t depth = 0; depth < thread.lanes.size(); ++depth) {
            for (auto zone = thread.lanes[depth].first(); !zone.atEnd(); ++zone)
                text +=
                    fmt::format(" {}{} {}+{}", std::string(depth, '.'), capture.zones.name(zone->name()),
                                formatNumber(toMs(zone->begin()), 6), formatNumber(toMs(zone->length()), 6));
        }
        text += "\n";
    }
    return text;
}

[[nodiscard]] inline std::vector<Marker> markersOf(const Capture& capture)
{
    std::vector<Marker> markers;
    capture.markers.forEach(allTime, [&](const Marker& marker) { markers.push_back(marker); });
    return markers;
}

[[nodiscard]] inline QString lengthsOf(const Capture& capture)
{
    QStringList lengths;
    capture.forEachDelta(capture.all(), [&](Duration delta) { lengths << QString::number(toMs(delta)); });
    return lengths.join(' ');
}

/// Gzip that lacks its last eight bytes, which are a sum and a size.
[[nodiscard]] inline QByteArray openGzip(const QByteArray& text)
{
    return QByteArray::fromHex("1f8b0800000000000003") + qCompress(text).mid(6).chopped(4);
}

} // namespace stepscope::test
