#include "event_loop.h"

#include "formats/output_file.h"
#include "output.h"

#include <QCoreApplication>
#include <QTimer>

#include <atomic>
#include <csignal>

namespace stepscope {
namespace {

std::atomic<int> interruptions = 0;

void noteInterruption(int signal)
{
    OutputFile::stopWaiting();
    // `timeout` and some shells send one signal twice, so only a third is taken for impatience.
    std::signal(signal, ++interruptions < 2 ? noteInterruption : SIG_DFL);
}

} // namespace

void onInterrupt(QObject& context, const std::function<void()>& handler)
{
    std::signal(SIGINT, noteInterruption);
    std::signal(SIGTERM, noteInterruption);
#ifdef SIGHUP
    if (std::signal(SIGHUP, noteInterruption) == SIG_IGN) // as under nohup
        std::signal(SIGHUP, SIG_IGN);
#endif
    auto* poll = new QTimer(&context);
    QObject::connect(poll, &QTimer::timeout, &context, [poll, handler] {
        if (interruptions > 0) {
            poll->stop();
            handler();
        }
    });
    poll->start(std::chrono::milliseconds(50));
}

bool wasInterrupted()
{
    return interruptions > 0;
}

void runUntilEnd(LiveSource& source)
{
    QObject context;
    onInterrupt(context, QCoreApplication::quit);
    QObject::connect(&source, &LiveSource::ended, &context, QCoreApplication::quit);
    QObject::connect(&source, &LiveSource::problem, &context, [&](const QString& message) {
        if (source.hasRecordingFailed())
            QCoreApplication::quit(); // finishing the source reports it
        else
            tell(message.toStdString());
    });
    QCoreApplication::exec();
}

} // namespace stepscope
