#pragma once

#include <QStringList>

namespace stepscope {

/// The program and the arguments that open a file at a line: by STEPSCOPE_EDITOR, or else a common editor
/// that is installed. Empty if there is neither. `file` is an absolute path, and no shell sees it.
[[nodiscard]] QStringList editorCommand(const QString& file, std::int64_t line);

} // namespace stepscope
