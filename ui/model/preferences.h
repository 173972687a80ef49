#pragma once

#include "live/live_config.h"
#include "ui/common/theme.h"

#include <QByteArray>
#include <QStringList>

namespace stepscope {

/// What the window remembers, in an INI file. A value that is missing or damaged is its default.
struct Preferences {
    QString path;
    LiveConfig config{};
    Theme theme = Theme::System;
    QByteArray geometry{};
    QByteArray layout{};
    QStringList unfoldedSections{};
    QStringList recentFiles{};

    [[nodiscard]] static Preferences load(const QString& path);
    [[nodiscard]] static Preferences ofUser();
    /// Returns whether the file could be written.
    [[nodiscard]] bool save() const;
};

} // namespace stepscope
