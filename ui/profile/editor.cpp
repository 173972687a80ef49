#include "editor.h"

#include <QProcess>
#include <QStandardPaths>

#include <array>

namespace stepscope {

QStringList editorCommand(const QString& file, std::int64_t line)
{
    // The desktop's own choice is not asked, because it may run the file that a capture names.
    constexpr std::array known{
        "code --goto {file}:{line}",  "codium --goto {file}:{line}", "qtcreator -client {file}:{line}",
        "clion --line {line} {file}", "zed {file}:{line}",           "subl {file}:{line}",
        "kate --line {line} {file}",  "gedit +{line} {file}",        "gnome-text-editor {file}",
        "gvim +{line} {file}",        "emacs +{line} {file}",        "notepad {file}"};
    QStringList words = QProcess::splitCommand(qEnvironmentVariable("STEPSCOPE_EDITOR"));
    for (const char* command : known) {
        if (!words.isEmpty())
            break;
        const QStringList candidate = QString::fromLatin1(command).split(u' ');
        // A batch file, as VS Code's is on Windows, would take a file's name for commands.
        const QString program = QStandardPaths::findExecutable(candidate.front()).toLower();
        if (!program.isEmpty() && !program.endsWith(".cmd") && !program.endsWith(".bat"))
            words = candidate;
    }
    if (!words.isEmpty() && words.filter("{file}").isEmpty())
        words << "{file}";
    return words.replaceInStrings("{line}", QString::number(line)).replaceInStrings("{file}", file);
}

} // namespace stepscope
