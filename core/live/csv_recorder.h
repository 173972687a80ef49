#pragma once

#include "capture/csv_writer.h"
#include "capture/output_file.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace stepscope {

/// Writes frames to a growing CSV on a thread of its own, ten times a second.
/// Whoever adds frames never waits for the disk: past a bound, frames are lost and counted.
class CsvRecorder {
public:
    /// Writes the header. Throws Error.
    explicit CsvRecorder(const std::string& path);
    ~CsvRecorder();
    CsvRecorder(const CsvRecorder&) = delete;
    CsvRecorder& operator=(const CsvRecorder&) = delete;

    void add(const Frame& frame);
    /// Writes what is left, and ends the thread.
    void finish();

    [[nodiscard]] std::int64_t lostFrames() const;
    /// Why writing has ended early, if it has.
    [[nodiscard]] std::optional<std::string> failure() const;

private:
    void run(const std::stop_token& stop);
    void write(std::vector<Frame>& frames, bool isLast);

    OutputFile m_file;
    CsvRowWriter m_rows;
    /// The newest row waits for the next frame, which tells its `wait_ms`.
    std::optional<Frame> m_held;
    TimePoint m_heldSince;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::vector<Frame> m_waiting;
    std::int64_t m_lost = 0;
    std::optional<std::string> m_failure;
    std::jthread m_thread;
};

} // namespace stepscope
