#include "what_if_view.h"

#include "ui/style/text.h"
#include "ui/style/widgets.h"
#include "what_if_column.h"

#include <QLabel>
#include <QScrollArea>
#include <QSlider>

namespace stepscope {

WhatIfView::WhatIfView(Session& session, const CurrentAdvice& advice)
    : AnalysisPanel(session, std::chrono::seconds(2)),
      m_scope(new ElidedLabel),
      m_position(new QSlider(Qt::Horizontal)),
      m_row(rowOf({}))
{
    m_row->setSpacing(10);
    m_scope->setForegroundRole(QPalette::PlaceholderText);
    describe(m_position, tr("First frame in the charts"), tr("Moves the charts through the frames."));
    m_position->setPageStep(WhatIfColumn::framesInChart);
    QBoxLayout* bottom = rowOf({m_scope, m_position}, {1, 1});
    setContent(widgetOf(columnOf({scrolling(widgetOf(m_row)), widgetOf(bottom)})));
    followAdvice({});

    connect(m_position, &QSlider::valueChanged, this, &WhatIfView::showCharts);
    connect(&session, &Session::currentChanged, this, [this] { m_isEdited = false; });
    connect(&advice, &CurrentAdvice::changed, this, [this, &advice] {
        if (advice.advice() && !m_isEdited)
            followAdvice(*advice.advice());
    });
}

void WhatIfView::followAdvice(const Advice& advice)
{
    const ReplayOptions own = advice.game.replayOptions();
    ReplayOptions other = own;
    other.overrides.targetFps = advice.recommendation.targetFps;
    other.overrides.fixedTime = advice.recommendation.fixedTime;
    if (!other.overrides.fixedTime)
        other.overrides.fixedTime = periodOf(own.overrides.fixedTime == periodOf(60) ? 120 : 60);
    const auto isShown = [this](std::size_t column, const ReplayOptions& options) {
        const ReplayOptions& shown = m_columns[column]->form().options();
        return shown.engine == options.engine && shown.overrides == options.overrides;
    };
    if (m_columns.size() == 2 && isShown(0, own) && isShown(1, other))
        return;
    while (!m_columns.empty())
        removeColumn(m_columns.back());
    addColumn(own);
    addColumn(other);
    invalidate();
}

void WhatIfView::addColumn(const ReplayOptions& options)
{
    constexpr std::size_t mostColumns = 6;
    if (m_columns.size() == mostColumns) {
        session().notify(tr("Up to six fit side by side. The Steps and caps tab tries many more."));
        return;
    }
    auto* column = m_columns.emplace_back(new WhatIfColumn(options));
    m_row->addWidget(column, 1);
    connect(&column->form(), &WhatIfForm::edited, this, &WhatIfView::onEdited);
    connect(column, &WhatIfColumn::playWanted, this, &WhatIfView::playWanted);
    connect(column, &WhatIfColumn::copyWanted, this, [this, column] {
        const ReplayOptions& copied = column->form().options();
        addColumn({.engine = copied.engine, .overrides = copied.overrides});
        onEdited();
    });
    connect(column, &WhatIfColumn::removalWanted, this, [this, column] {
        removeColumn(column);
        onEdited();
    });
}

void WhatIfView::removeColumn(WhatIfColumn* column)
{
    std::erase(m_columns, column);
    column->hide();
    column->deleteLater();
}

void WhatIfView::onEdited()
{
    m_isEdited = true;
    for (WhatIfColumn* column : m_columns)
        column->setRemovable(m_columns.size() > 1);
    invalidate();
}

void WhatIfView::showCharts()
{
    for (WhatIfColumn* column : m_columns)
        column->showFrom(static_cast<std::size_t>(m_position->value()));
}

BackgroundJob::Work WhatIfView::plan()
{
    const Capture& capture = session().capture();
    constexpr std::size_t mostFrames = 500'000;
    FrameRange range = session().current().settledRange(std::chrono::seconds(10));
    QString scope = tr("%1, with its frame times as recorded.").arg(scopeOf(range));
    if (range.size() > mostFrames) {
        range.end = range.begin + mostFrames;
        scope = tr("Only the first %1 frames. Select others on the timeline, or use stepscope replay for "
                   "them all.")
                    .arg(countText(mostFrames));
    }
    const FrameSettings& recorded = capture.settings(range.end - 1);
    std::vector<ReplayOptions> allOptions;
    for (WhatIfColumn* column : m_columns) {
        column->form().setRecorded(followedSettings(recorded));
        allOptions.push_back(column->form().options());
    }
    return [this, capture, range, allOptions, scope](const std::stop_token& stop) {
        std::vector<std::shared_ptr<const WhatIfOutcome>> outcomes;
        outcomes.reserve(allOptions.size());
        for (const ReplayOptions& options : allOptions)
            outcomes.push_back(
                std::make_shared<const WhatIfOutcome>(WhatIfOutcome::of(capture, range, options, stop)));
        return [this, outcomes, scope, frames = static_cast<int>(range.size())] {
            m_scope->setText(scope);
            for (std::size_t i = 0; i < outcomes.size(); ++i)
                m_columns[i]->setOutcome(outcomes[i]);
            const QSignalBlocker quiet(m_position);
            m_position->setMaximum(std::max(frames - WhatIfColumn::framesInChart, 0));
            showCharts();
        };
    };
}

} // namespace stepscope
