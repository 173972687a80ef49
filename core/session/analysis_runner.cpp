#include "analysis_runner.h"

#include "base/numbers.h"

namespace stepscope {

AnalysisRunner::AnalysisRunner(Session& session, std::chrono::milliseconds livePeriod, Plan plan)
    : m_session(session), m_livePeriod(livePeriod), m_plan(std::move(plan))
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &AnalysisRunner::runIfDue);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& reason) { Q_EMIT noResult(reason.left(1).toUpper() + reason.mid(1)); });
    connect(&m_job, &BackgroundJob::idle, this, [this] {
        m_rest.start(
            std::max(m_livePeriod, 9 * std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - m_began)));
    });
    for (const auto signal : {&Session::currentChanged, &Session::lowDefinitionChanged,
                              &Session::profileChanged, &Session::countedFramesChanged})
        connect(&session, signal, this, &AnalysisRunner::invalidate);
    connect(&session.timeline(), &TimelineState::selectionChanged, this, &AnalysisRunner::invalidate);
    for (const auto signal : {&Session::framesChanged, &Session::sourceChanged}) {
        connect(&session, signal, this, [this] {
            // A selection of older frames is not changed by new ones.
            const Document& document = m_session.current();
            if (!document.selection() || document.capture().info.evicted > 0
                || document.generation != m_generation || document.range() != m_range)
                markStale();
        });
    }
}

void AnalysisRunner::setEnabled(bool isEnabled)
{
    m_isEnabled = isEnabled;
    if (isEnabled && m_isStale && !m_job.isBusy())
        m_rest.start(0);
}

void AnalysisRunner::invalidate()
{
    m_job.cancel();
    m_rest.stop();
    m_isStale = true;
    if (m_job.isBusy())
        connect(&m_job, &BackgroundJob::idle, this, [this] { m_rest.start(0); }, Qt::SingleShotConnection);
    else
        m_rest.start(0);
}

void AnalysisRunner::markStale()
{
    m_isStale = true;
    runIfDue();
}

void AnalysisRunner::catchUp()
{
    m_job.finish();
    m_rest.stop();
    runIfDue();
    m_job.finish();
}

void AnalysisRunner::runIfDue()
{
    if (!m_isStale || !m_isEnabled || m_job.isBusy() || m_rest.isActive())
        return;
    m_isStale = false;
    const Document& document = m_session.current();
    m_generation = document.generation;
    m_range = document.range();
    if (m_range.empty()) {
        Q_EMIT noResult(document.capture().empty()
                            ? tr("No frames yet.")
                            : tr("No frame ends in the selection. Press Esc to deselect."));
        return;
    }
    m_began = Clock::now();
    m_job.start(m_plan());
}

QString scopeOf(const Document& document, FrameRange range, Counting counting)
{
    const Capture& capture = document.capture();
    const Duration length =
        range.empty() ? Duration::zero() : capture.time(range.end - 1) - capture.span(range.begin).from;
    QString scope = AnalysisRunner::tr("Last %1 s")
                        .arg(QString::fromStdString(
                            formatNumber(toSeconds(length), length < std::chrono::seconds(1) ? 2 : 0)));
    if (document.selection())
        scope = AnalysisRunner::tr("Selection");
    else if (range == capture.all() && !document.isLive())
        scope = AnalysisRunner::tr("Whole capture");
    if (counting == Counting::AsChosen && document.countsOnlyPlay)
        scope = range == capture.all() && !document.isLive() ? AnalysisRunner::tr("Play only")
                                                             : AnalysisRunner::tr("%1, play only").arg(scope);
    return capture.info.sampled ? AnalysisRunner::tr("%1, sampled").arg(scope) : scope;
}

} // namespace stepscope
