#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace stepscope::test {

/// Undefined if `advise --json` has no finding of that kind.
[[nodiscard]] inline QJsonValue findingOf(const QJsonObject& advice, const QString& kind)
{
    const QJsonArray findings = advice["findings"].toArray();
    const auto found =
        std::ranges::find_if(findings, [&](const QJsonValue& each) { return each["kind"] == kind; });
    return found == findings.end() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(*found);
}

} // namespace stepscope::test
