#pragma once

#include "model/capture.h"
#include "values.h"

#include <QTemporaryDir>

namespace stepscope {

/// Where each of a benchmark's runs is saved as soon as it ends: the user's folder, or one that stays only if
/// the benchmark is cut short.
class RunFolder {
public:
    /// Throws Error.
    explicit RunFolder(const std::optional<OptionValue>& wanted);

    /// Returns the file's path. Throws Error.
    std::string save(const std::string& name, const Capture& capture, FrameRange range);
    /// Returns a sentence on where the runs are.
    [[nodiscard]] std::string keep();

private:
    std::optional<QTemporaryDir> m_temporary;
    QString m_path;
    bool m_hasRuns = false;
};

} // namespace stepscope
