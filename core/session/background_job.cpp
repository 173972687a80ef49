#include "background_job.h"

#include "base/errors.h"

namespace stepscope {

void BackgroundJob::start(Work work)
{
    if (!isBusy()) {
        launch(std::move(work));
        return;
    }
    m_thread.request_stop();
    m_next = std::move(work);
}

void BackgroundJob::cancel()
{
    m_next.reset();
    m_thread.request_stop();
}

void BackgroundJob::finish()
{
    while (isBusy())
        collect();
}

void BackgroundJob::launch(Work work)
{
    m_thread =
        std::jthread([this, work = std::move(work), launch = ++m_launches](const std::stop_token& stop) {
            const auto failure = [this](const QString& reason) {
                return [this, reason] { Q_EMIT failed(reason); };
            };
            try {
                m_delivery = work(stop);
            } catch (const Cancelled&) {
                m_delivery = nullptr;
            } catch (const std::bad_alloc&) {
                m_delivery =
                    failure(tr("There is not enough memory. Close a capture, or select a shorter range."));
            } catch (const std::exception& error) {
                m_delivery = failure(QString::fromUtf8(error.what()));
            }
            m_toOwner.queue([this, launch] {
                if (launch == m_launches && isBusy())
                    collect();
            });
        });
}

void BackgroundJob::collect()
{
    m_thread.join();
    const bool isWanted = !m_thread.get_stop_token().stop_requested();
    const Delivery delivery = std::exchange(m_delivery, nullptr);
    if (m_next)
        launch(*std::exchange(m_next, std::nullopt));
    else if (isWanted && delivery)
        delivery();
    if (!isBusy())
        Q_EMIT idle();
}

} // namespace stepscope
