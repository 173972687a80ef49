#pragma once

#include "platform/processes.h"

#include <QProcess>

namespace stepscope {

/// A program that we start, together with the processes that it starts, where the system tells of those.
class StartedProgram : public QProcess {
    Q_OBJECT

public:
    using Role = platform::ProcessTree::Role;

    explicit StartedProgram(Role role) : m_tree(role) {}

    /// The program and its arguments. Throws Error.
    void begin(const QStringList& command);

    [[nodiscard]] bool isRunning() const { return state() != NotRunning; }
    [[nodiscard]] std::vector<platform::ProcessId> descendants() const { return m_tree.descendants(); }
    [[nodiscard]] bool isAnyRunning() const { return isRunning() || !descendants().empty(); }
    /// Once it has ended: the system's words, if that was by a crash.
    [[nodiscard]] std::optional<std::string> crash() const;

    /// Asks them all to quit, and kills those that have not within two seconds.
    void endAll();
    void killAll();

private:
    void waitForAll(std::chrono::milliseconds patience);

    platform::ProcessTree m_tree;
};

} // namespace stepscope
