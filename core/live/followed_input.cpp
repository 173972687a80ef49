#include "followed_input.h"

#include "capture/input_file.h"

#include <QFileInfo>

namespace stepscope {
namespace {

constexpr std::chrono::milliseconds pollPeriod{50};

} // namespace

FollowedInput::FollowedInput(std::string path, ReadOptions options)
    : m_path(std::move(path)), m_options(std::move(options))
{
    m_options.history = m_options.history.value_or(limits::defaultHistory);
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

std::vector<Capture> FollowedInput::snapshot()
{
    const std::scoped_lock lock(m_mutex);
    return m_streams;
}

QString FollowedInput::status() const
{
    if (m_state == State::Failed)
        return m_failure;
    if (m_state == State::Ended)
        return tr("The input has ended.");
    return m_path == "-" ? tr("Reading frames from standard input as they come.")
                         : tr("Following %1 as it grows.").arg(QString::fromStdString(m_path));
}

void FollowedInput::run(const std::stop_token& stop)
{
    QString failure;
    try {
        while (!stop.stop_requested() && !readOnce(stop))
            std::this_thread::sleep_for(pollPeriod);
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception& error) {
        failure = (m_path == "-" ? tr("Standard input") : QString::fromStdString(m_path)) + ": "
            + QString::fromUtf8(error.what());
    }
    QMetaObject::invokeMethod(
        this,
        [this, failure] {
            m_failure = failure;
            m_state = failure.isEmpty() ? State::Ended : State::Failed;
            if (m_state == State::Failed)
                Q_EMIT problem(failure);
            Q_EMIT changed();
            Q_EMIT ended();
        },
        Qt::QueuedConnection);
}

bool FollowedInput::readOnce(const std::stop_token& stop)
{
    const QString name = QString::fromStdString(m_path);
    if (m_path != "-" && !QFileInfo::exists(name))
        return false;
    InputFile file(m_path);
    CaptureReader reader(m_options, stop);
    const bool canGrow = m_path != "-" && !file.isPipe();
    qint64 bytesRead = 0;
    bool isStale = false;
    TimePoint published;
    while (!stop.stop_requested()) {
        const auto bytes = file.readReady();
        if (bytes && !bytes->empty()) {
            reader.feed(*bytes);
            bytesRead += std::ssize(*bytes);
            isStale = true;
        } else if (bytes && !canGrow) {
            publish(reader.finish());
            return true;
        } else if (bytes) {
            if (const QFileInfo now(name); now.exists() && now.size() < bytesRead)
                return false;
            std::this_thread::sleep_for(pollPeriod);
        }
        if (isStale && Clock::now() - published >= pollPeriod) {
            publish(reader.snapshot());
            published = Clock::now();
            isStale = false;
        }
    }
    return false;
}

void FollowedInput::publish(std::vector<Capture> streams)
{
    const std::scoped_lock lock(m_mutex);
    m_streams = std::move(streams);
}

} // namespace stepscope
