#pragma once

#include "base/language.h"
#include "sources/built_in/live_config.h"
#include "ui/style/theme.h"

#include <QByteArray>
#include <QStringList>

namespace stepscope {

/// What the window remembers, in an INI file. A value that is missing or damaged is its default.
struct Preferences {
    QString path;
    LiveConfig config{};
    Theme theme = Theme::System;
    Language language = Language::System;
    QByteArray geometry{};
    /// In pixels. Zero is the default.
    int controlsWidth = 0;
    int panelsWidth = 0;
    int sceneHeight = 0;
    QString lowDefinition{};
    /// The files that were open at the end of the last session that had any, as `storeViews` gives them.
    QString lastFiles{};
    QStringList unfoldedSections{};
    QStringList recentFiles{};

    [[nodiscard]] static Preferences load(const QString& path);
    [[nodiscard]] static Preferences ofUser();
    /// Returns whether the file could be written.
    [[nodiscard]] bool save() const;
};

} // namespace stepscope
