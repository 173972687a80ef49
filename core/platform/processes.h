#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace stepscope::platform {

using ProcessId = std::int64_t;

/// The system's words for how a program crashed, if it did. Where there are signals, `wasKilled` says that
/// the code is one.
[[nodiscard]] std::optional<std::string> describeCrash(int exitCode, bool wasKilled);

/// Any process, whoever started it. On Windows, no other gets its id while this lives.
class ProcessWatch {
public:
    explicit ProcessWatch(ProcessId id) noexcept;

    /// False only if it is known to have ended.
    [[nodiscard]] bool mayBeRunning() const;
    /// Only Windows tells these two, and not of every process.
    [[nodiscard]] std::optional<std::string> programPath() const;
    [[nodiscard]] std::optional<int> exitCode() const;

private:
    ProcessId m_id;
    std::shared_ptr<void> m_handle;
};

/// A program that we start, and on Windows all that it starts in turn.
class ProcessTree {
public:
    enum class Role : std::uint8_t {
        /// It may outlive us.
        Game,
        /// On Windows it ends with us, however we end, and a Ctrl-C in our console does not reach it.
        Helper,
    };

    explicit ProcessTree(Role role) noexcept;

    /// For CreateProcess. The program then waits for `adopt`, so that nothing that it starts can be missed.
    [[nodiscard]] std::uint32_t creationFlags() const;
    void adopt(ProcessId program);
    /// Those that are running, other than the program itself.
    [[nodiscard]] std::vector<ProcessId> descendants() const;
    /// Sends SIGTERM, or closes the windows. False if there was nothing to send to.
    [[nodiscard]] bool askToQuit() const;
    void kill() const;

private:
    [[maybe_unused]] Role m_role;
    ProcessId m_program = 0;
    std::shared_ptr<void> m_job;
};

} // namespace stepscope::platform
