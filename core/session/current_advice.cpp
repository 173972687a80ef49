#include "current_advice.h"

namespace stepscope {

CurrentAdvice::CurrentAdvice(Session& session)
    : m_session(session), m_runner(session, std::chrono::seconds(1), [this] { return plan(); })
{
    m_runner.setEnabled(true);
    connect(&m_runner, &AnalysisRunner::noResult, this,
            [this](const QString& reason) { publish(nullptr, reason); });
    connect(&session, &Session::currentChanged, this,
            [this] { publish(nullptr, tr("Reading the frames…")); });
}

BackgroundJob::Work CurrentAdvice::plan()
{
    const Document& document = m_session.current();
    const Capture& capture = document.capture();
    const FrameRange range = document.settledRange();
    // A spiral of death has few frames to give.
    constexpr std::size_t enoughFrames = 100;
    if (document.isLive() && !document.selection() && range.size() < enoughFrames
        && capture.seconds(range) < 3)
        return [this](const std::stop_token&) {
            return [this] { publish(nullptr, tr("Gathering frames at these settings…")); };
        };

    return [this, capture, range, profile = document.profile, showsScene = document.loop() != nullptr,
            isWhole = !document.isLive() && range == capture.all(),
            scope = scopeOf(document, range)](const std::stop_token& stop) {
        Advice advice = advise(capture, range, {.game = profile, .showsScene = showsScene}, stop);
        // The window shows the capture's own warnings elsewhere.
        advice.warnings.clear();
        return [this, scope, isWhole, shared = std::make_shared<const Advice>(std::move(advice))] {
            m_isWhole = isWhole;
            publish(shared, scope);
        };
    };
}

void CurrentAdvice::publish(std::shared_ptr<const Advice> advice, const QString& status)
{
    m_advice = std::move(advice);
    m_status = status;
    Q_EMIT changed();
}

} // namespace stepscope
