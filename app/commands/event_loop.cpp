#include "event_loop.h"

#include "formats/output_file.h"
#include "output.h"
#include "platform/terminal.h"

#include <QCoreApplication>
#include <QTimer>

#include <atomic>

namespace stepscope {
namespace {

std::atomic<bool> isInterrupted = false;

} // namespace

void onInterrupt(QObject& context, const std::function<void()>& handler)
{
    platform::watchInterruptions([] {
        OutputFile::stopWaiting();
        isInterrupted = true;
    });
    auto* poll = new QTimer(&context);
    QObject::connect(poll, &QTimer::timeout, &context, [poll, handler] {
        if (isInterrupted) {
            poll->stop();
            handler();
        }
    });
    poll->start(std::chrono::milliseconds(50));
}

bool wasInterrupted()
{
    return isInterrupted;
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
