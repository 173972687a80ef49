#pragma once

#include "analysis/hitches/hitches.h"
#include "support/helpers.h"

#include <QProcess>
#include <QTemporaryDir>

namespace stepscope::test {

/// Stepscope and the test game in a folder that anyone may use, so that they can also run as an ordinary
/// user.
class GameFolder {
public:
    enum class Rights : std::uint8_t {
        /// Those of whoever runs the tests.
        Own,
        Ordinary,
        /// perf_event_open fails as it does on Debian and Ubuntu.
        NoSampling,
    };
    struct Run {
        QString output;
        Capture capture;

        /// With their causes. They come every 20th frame, unlike those that the machine adds.
        [[nodiscard]] std::vector<Hitch> plantedHitches() const;
    };

    GameFolder();

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QString game() const { return path("game"); }
    /// False where the system forbids that.
    [[nodiscard]] bool maySample() const;

    void start(QProcess& inspector, const QStringList& arguments, Rights rights = Rights::Own) const;
    /// Records this command with --stacks until it ends.
    [[nodiscard]] Run record(const QStringList& command, Rights rights = Rights::Own) const;

private:
    QTemporaryDir m_folder;
};

} // namespace stepscope::test
