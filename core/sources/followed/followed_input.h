#pragma once

#include "formats/reading.h"
#include "sources/live_source.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace stepscope {

/// Reads a pipe to its end, or a file for as long as it grows, on a thread of its own. A file that is
/// not there yet is waited for, and one that is rewritten or replaced is read afresh.
class FollowedInput final : public LiveSource {
    Q_OBJECT

public:
    /// "-" is standard input.
    FollowedInput(std::string path, ReadOptions options);
    ~FollowedInput() override;

    [[nodiscard]] std::vector<Capture> snapshot() override;
    [[nodiscard]] std::uint64_t generation() const override { return m_generation; }
    [[nodiscard]] bool isActive() const override;
    [[nodiscard]] QString status() const override;

private:
    enum class State : std::uint8_t { Missing, Locked, Reading, Ended, Failed };
    struct Progress {
        State state = State::Reading;
        /// Why it has failed, or why a file shows no frames so far.
        std::string reason{};

        friend bool operator==(const Progress&, const Progress&) = default;
    };

    void announceProgress();

    // These run on the reading thread.
    void run(const std::stop_token& stop);
    /// Returns true if the input has ended for good.
    bool readOnce(const std::stop_token& stop);
    void readAsFinished(const std::stop_token& stop);
    void publish(std::vector<Capture> streams);
    void report(Progress progress);

    std::string m_path;
    ReadOptions m_options;
    Progress m_announced;

    std::mutex m_mutex;
    Progress m_progress;
    std::vector<Capture> m_streams;
    std::atomic<std::uint64_t> m_generation = 0;
    /// The next streams replace those of another file. Only the reading thread uses it.
    bool m_hasBegunAfresh = false;
    std::jthread m_thread;
};

} // namespace stepscope
