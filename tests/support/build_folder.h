#pragma once

#include "helpers.h"

#include <QDir>

namespace stepscope::test {

/// Writes three runs into a new folder, and returns it. A frame has 6 ms of rendering, and the physics.
inline QString writeBuild(const QString& folder, double physicsMs)
{
    QDir().mkpath(folder);
    for (int run = 0; run < 3; ++run) {
        const double physics = physicsMs + 0.05 * (run - 1);
        const QByteArray row = QByteArray::number(6 + physics) + ',' + QByteArray::number(physics) + ",6\n";
        writeTo(folder + QStringLiteral("/%1.csv").arg(run),
                "frametime_ms,physics_ms,render_ms\n" + row.repeated(100));
    }
    return folder;
}

} // namespace stepscope::test
