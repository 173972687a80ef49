#pragma once

#include "capture/reading.h"
#include "live_source.h"

#include <mutex>
#include <thread>

namespace stepscope {

/// Reads a pipe to its end, or a file for as long as it grows, on a thread of its own. A file that is
/// not there yet is waited for, and one that shrinks is read afresh.
class FollowedInput final : public LiveSource {
    Q_OBJECT

public:
    /// "-" is standard input.
    FollowedInput(std::string path, ReadOptions options);

    [[nodiscard]] std::vector<Capture> snapshot() override;
    [[nodiscard]] bool isActive() const override { return m_state == State::Reading; }
    [[nodiscard]] QString status() const override;

private:
    enum class State : std::uint8_t { Reading, Ended, Failed };

    void run(const std::stop_token& stop);
    /// Returns true if the input has ended for good.
    bool readOnce(const std::stop_token& stop);
    void publish(std::vector<Capture> streams);

    std::string m_path;
    ReadOptions m_options;
    State m_state = State::Reading;
    QString m_failure;
    mutable std::mutex m_mutex;
    std::vector<Capture> m_streams;
    std::jthread m_thread;
};

} // namespace stepscope
