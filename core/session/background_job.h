#pragma once

#include "sources/thread_invoker.h"

#include <functional>
#include <optional>
#include <thread>

namespace stepscope {

/// Runs work off the GUI thread, one piece at a time. Only the newest piece's result is delivered.
class BackgroundJob final : public QObject {
    Q_OBJECT

public:
    /// Runs back on the GUI thread.
    using Delivery = std::function<void()>;
    /// Runs on another thread, so it must own all that it reads. It may throw.
    using Work = std::function<Delivery(const std::stop_token&)>;

    /// Cancels any earlier work.
    void start(Work work);
    void cancel();
    /// Blocks until the work in hand is done, and delivers it.
    void finish();
    [[nodiscard]] bool isBusy() const { return m_thread.joinable(); }

Q_SIGNALS:
    void failed(const QString& reason);
    /// Nothing is running any more, however it ended.
    void idle();

private:
    void launch(Work work);
    void collect();

    std::optional<Work> m_next;
    Delivery m_delivery;
    std::uint64_t m_launches = 0;
    ThreadInvoker m_toOwner;
    std::jthread m_thread; // last, so that it ends before the rest goes
};

} // namespace stepscope
