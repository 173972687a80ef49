#include <stepscope/drivers.h>

#include <QMetaMethod>

#include <exception>

namespace stepscope {

Driver::Driver(Loop& loop, QObject* parent) : QObject(parent), m_loop(loop) {}

void Driver::stop()
{
    m_loop.stop();
    release();
}

bool Driver::isTickHeard() const
{
    static const QMetaMethod signal = QMetaMethod::fromSignal(&Driver::ticked);
    return isSignalConnected(signal);
}

TimePoint Driver::announceTick(TimePoint now)
{
    if (!isTickHeard())
        return now;
    Q_EMIT ticked();
    return Clock::now();
}

void Driver::guarded(const std::function<void()>& action)
{
    try {
        action();
    } catch (const std::exception& error) {
        stop();
        Q_EMIT failed(QString::fromUtf8(error.what()));
    } catch (...) {
        stop();
        Q_EMIT failed(tr("A callback threw an unknown exception"));
    }
}

} // namespace stepscope
