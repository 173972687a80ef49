#include "analysis_panel.h"

#include "loop/durations.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QLabel>

namespace stepscope {

AnalysisPanel::AnalysisPanel(Workspace& workspace, std::chrono::milliseconds livePeriod)
    : m_workspace(workspace), m_livePeriod(livePeriod), m_message(hintLabel())
{
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &AnalysisPanel::runIfDue);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& reason) { showMessage(reason.left(1).toUpper() + reason.mid(1)); });
    connect(&m_job, &BackgroundJob::idle, this, [this] {
        m_rest.start(
            std::max(m_livePeriod, 9 * std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - m_began)));
    });
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        showMessage(tr("Working…"));
        invalidate();
    });
    connect(&workspace.timeline(), &TimelineState::selectionChanged, this, &AnalysisPanel::invalidate);
    for (const auto signal : {&Workspace::framesChanged, &Workspace::sourceChanged}) {
        connect(&workspace, signal, this, [this] {
            // A selection of older frames is not changed by new ones.
            const Document& document = m_workspace.current();
            const auto& selection = document.place.selection;
            m_isStale = m_isStale || !selection || document.capture().info.evicted > 0;
            runIfDue();
        });
    }
}

void AnalysisPanel::setContent(QWidget* content, QWidget* options)
{
    m_content = content;
    QBoxLayout* column = columnOf({content, m_message});
    column->setStretch(0, 1);
    column->setStretch(1, 1);
    if (options != nullptr)
        column->insertWidget(0, options);
    column->setContentsMargins(4, 4, 4, 4);
    setLayout(column);
    content->hide();
}

BackgroundJob::Work AnalysisPanel::say(const QString& message)
{
    return [this, message](const std::stop_token&) { return [this, message] { showMessage(message); }; };
}

void AnalysisPanel::showMessage(const QString& message)
{
    m_message->setText(message);
    if (message.isEmpty()) {
        m_message->hide();
        m_content->show();
    } else {
        m_content->hide();
        m_message->show();
    }
}

void AnalysisPanel::invalidate()
{
    m_job.cancel();
    m_rest.stop();
    m_isStale = true;
    if (m_job.isBusy())
        connect(&m_job, &BackgroundJob::idle, this, [this] { m_rest.start(0); }, Qt::SingleShotConnection);
    else
        m_rest.start(0);
}

void AnalysisPanel::catchUp()
{
    m_job.finish();
    m_rest.stop();
    runIfDue();
    m_job.finish();
}

void AnalysisPanel::showEvent(QShowEvent* /*event*/)
{
    if (m_isStale && !m_job.isBusy())
        m_rest.start(0);
}

void AnalysisPanel::runIfDue()
{
    if (!m_isStale || !isVisible() || m_job.isBusy() || m_rest.isActive())
        return;
    m_isStale = false;
    const Document& document = m_workspace.current();
    if (document.range().empty()) {
        showMessage(document.capture().empty()
                        ? tr("No frames yet.")
                        : tr("No frame ends in the selection. Press Esc to deselect."));
        return;
    }
    m_began = Clock::now();
    m_job.start([this, work = plan()](const std::stop_token& stop) -> BackgroundJob::Delivery {
        return [this, deliver = work(stop)] {
            m_message->clear();
            deliver();
            showMessage(m_message->text());
        };
    });
}

QString AnalysisPanel::scopeOf(FrameRange range) const
{
    const Capture& capture = m_workspace.capture();
    const Duration length =
        range.empty() ? Duration::zero() : capture.time(range.end - 1) - spanOf(capture, range.begin).from;
    QString scope =
        tr("Last %1 s").arg(numberText(toSeconds(length), length < std::chrono::seconds(1) ? 2 : 0));
    if (m_workspace.current().place.selection)
        scope = tr("Selection");
    else if (range == capture.all())
        scope = tr("Whole capture");
    return capture.info.sampled ? tr("%1, sampled").arg(scope) : scope;
}

} // namespace stepscope
