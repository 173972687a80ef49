#pragma once

#include "analysis/statistics/statistics.h"
#include "capture_text.h"

namespace stepscope::test {

/// A figure of the whole capture, or -1 if it has none.
[[nodiscard]] inline double figureOf(const Capture& capture, std::string_view key)
{
    return computeStatistics(capture, capture.all()).value(key).value_or(-1);
}

[[nodiscard]] inline QString allWarningsOf(const Capture& capture)
{
    return decoded(joined(capture.info.allWarnings(), " "));
}

[[nodiscard]] inline QString markerTextsOf(const Capture& capture)
{
    QStringList texts;
    for (const Marker& marker : markersOf(capture))
        texts << decoded(marker.text);
    return texts.join(u'|');
}

[[nodiscard]] inline QString refusalOf(const QByteArray& bytes, const ReadOptions& options = {})
{
    return errorOf([&] { std::ignore = readText(bytes, options); });
}

/// The answers that a file's question offers, with spaces between them.
[[nodiscard]] inline QString choicesFor(const QByteArray& bytes, const ReadOptions& options = {})
{
    try {
        std::ignore = readText(bytes, options);
    } catch (const AmbiguousInput& doubt) {
        return decoded(joined(doubt.question().choices, " "));
    } catch (const Error&) {
        return QStringLiteral("refused");
    }
    return QStringLiteral("read");
}

/// The lines that `line` gives for 0 up to `count`.
[[nodiscard]] inline QByteArray linesOf(int count, const std::function<std::string(int)>& line)
{
    QByteArray text;
    for (int i = 0; i < count; ++i)
        text += QByteArray::fromStdString(line(i) + "\n");
    return text;
}

} // namespace stepscope::test
