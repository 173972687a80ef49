#include "processes.h"

#include <QDir>
#include <QFile>

#include <charconv>
#include <map>

namespace stepscope {
namespace {

std::vector<pid_t> numberedFoldersIn(const std::string& path)
{
    std::vector<pid_t> numbers;
    for (const QString& entry :
         QDir(QString::fromStdString(path)).entryList({"[1-9]*"}, QDir::Dirs, QDir::NoSort))
        numbers.push_back(entry.toInt());
    return numbers;
}

} // namespace

pid_t parentOf(pid_t process)
{
    // The program's name comes before the state and the parent, in brackets, and may hold anything.
    const std::string status = readProcFile(process, "stat");
    const std::size_t parent = status.rfind(')') + std::string_view(") S ").size();
    return parent < status.size() ? static_cast<pid_t>(numberIn(status.substr(parent), 10)) : 0;
}

std::string procPath(pid_t process, std::string_view file)
{
    return "/proc/" + std::to_string(process) + "/" + std::string(file);
}

std::string taskPath(pid_t process, pid_t thread, std::string_view file)
{
    return procPath(process, "task/" + std::to_string(thread) + "/" + std::string(file));
}

std::string readWholeFile(const std::string& path)
{
    QFile input(QString::fromStdString(path));
    return input.open(QIODevice::ReadOnly) ? input.readAll().toStdString() : std::string();
}

std::string readProcFile(pid_t process, std::string_view file)
{
    return readWholeFile(procPath(process, file));
}

std::uint64_t numberIn(std::string_view word, int base)
{
    word.remove_prefix(word.starts_with("0x") ? 2 : 0);
    std::uint64_t number = 0;
    std::from_chars(word.data(), word.data() + word.size(), number, base);
    return number;
}

std::vector<pid_t> familyOf(const std::vector<pid_t>& processes)
{
    std::vector<pid_t> family;
    std::multimap<pid_t, pid_t> children;
    for (const pid_t process : numberedFoldersIn("/proc")) {
        if (std::ranges::count(processes, process) > 0)
            family.push_back(process);
        else
            children.emplace(parentOf(process), process);
    }
    for (std::size_t i = 0; i < family.size(); ++i) {
        for (auto [child, end] = children.equal_range(family[i]); child != end; ++child)
            family.push_back(child->second);
    }
    return family;
}

std::vector<pid_t> threadsOf(pid_t process)
{
    return numberedFoldersIn(procPath(process, "task"));
}

std::string nameOfThread(pid_t process, pid_t thread)
{
    const std::string line = readWholeFile(taskPath(process, thread, "comm"));
    return line.substr(0, line.rfind('\n'));
}

pid_t innerIdOf(pid_t process, pid_t thread)
{
    // The line has an id for each sandbox, from ours inwards.
    const std::string status = readWholeFile(taskPath(process, thread, "status"));
    const std::size_t line = status.find("\nNSpid:");
    if (line == std::string::npos)
        return thread;
    return static_cast<pid_t>(
        numberIn(status.substr(status.rfind('\t', status.find('\n', line + 1)) + 1), 10));
}

} // namespace stepscope
