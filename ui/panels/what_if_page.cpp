#include "what_if_page.h"

#include "choice_column.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/timeline/overview_strip.h"

#include <QLabel>
#include <QScrollArea>

namespace stepscope {

WhatIfPage::WhatIfPage(Workspace& workspace)
    : AnalysisPanel(workspace, std::chrono::seconds(2)),
      m_state(new TimelineState),
      m_overview(new OverviewStrip(*m_state)),
      m_scope(hintLabel()),
      m_row(rowOf({}))
{
    m_row->setSpacing(10);
    m_scope->setWordWrap(false);
    m_scope->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setContent(widgetOf(columnOf({scrolling(widgetOf(m_row)), m_overview, m_scope})));
    m_state->setParent(this); // after the charts, so that it goes after them
    addChoice({});
    addChoice({.overrides = {.fixedTime = periodOf(60)}});
    connect(&workspace, &Workspace::currentChanged, this, [this] { m_isNewRange = true; });
    connect(&workspace.timeline(), &TimelineState::selectionChanged, this, [this] { m_isNewRange = true; });
}

void WhatIfPage::addChoice(const ReplayOptions& options)
{
    constexpr std::size_t mostChoices = 6;
    if (m_columns.size() == mostChoices) {
        Q_EMIT workspace().notice(tr("Up to six choices fit side by side. The Sweep page tries many more."));
        return;
    }
    auto* column = m_columns.emplace_back(new ChoiceColumn(*m_state, options));
    m_row->addWidget(column, 1);
    connect(&column->form(), &ChoiceForm::edited, this, &WhatIfPage::invalidate);
    connect(column, &ChoiceColumn::playWanted, this, &WhatIfPage::playWanted);
    connect(column, &ChoiceColumn::copyWanted, this, [this, column] {
        const ReplayOptions& copied = column->form().options();
        addChoice({.engine = copied.engine, .overrides = copied.overrides});
    });
    connect(column, &ChoiceColumn::removalWanted, this, [this, column] {
        std::erase(m_columns, column);
        column->hide();
        column->deleteLater();
        onChoicesChanged();
    });
    onChoicesChanged();
}

void WhatIfPage::onChoicesChanged()
{
    for (ChoiceColumn* column : m_columns)
        column->setRemovable(m_columns.size() > 1);
    invalidate();
}

BackgroundJob::Work WhatIfPage::plan()
{
    const Capture& capture = workspace().capture();
    if (capture.info.sampled)
        return say(tr(
            "This log is sampled: it holds only some of the frames, so no loop can be run over it.\nRecord "
            "every frame (for MangoHud, log_interval=0)."));
    constexpr std::size_t mostFrames = 500'000;
    FrameRange range = workspace().current().settledRange(std::chrono::seconds(10));
    QString scope = tr("%1, with its frame times as recorded. The wheel zooms, and a right-drag pans.")
                        .arg(scopeOf(range));
    if (range.size() > mostFrames) {
        range.end = range.begin + mostFrames;
        scope = tr("Only the first %1 frames. Select others on the timeline, or use stepscope replay for "
                   "them all.")
                    .arg(countText(mostFrames));
    }
    const FrameSettings& recorded = capture.settings(range.end - 1);
    std::vector<ReplayOptions> choices;
    for (ChoiceColumn* column : m_columns) {
        column->form().setRecorded(followedSettings(recorded));
        choices.push_back(column->form().options());
    }
    return [this, capture, range, choices, scope](const std::stop_token& stop) {
        std::vector<std::shared_ptr<const ChoiceOutcome>> outcomes;
        outcomes.reserve(choices.size());
        for (const ReplayOptions& choice : choices)
            outcomes.push_back(
                std::make_shared<const ChoiceOutcome>(ChoiceOutcome::of(capture, range, choice, stop)));
        return [this, outcomes, scope] {
            m_scope->setText(scope);
            showExtentOf(std::ranges::max(outcomes, {}, [](const auto& outcome) {
                             return outcome->frames.endTime();
                         })->frames);
            for (std::size_t i = 0; i < outcomes.size(); ++i)
                m_columns[i]->display(outcomes[i]);
        };
    };
}

void WhatIfPage::showExtentOf(const Capture& frames)
{
    m_overview->setCapture(frames);
    m_state->setExtent({{}, frames.endTime()});
    if (frames.empty() || !(m_isNewRange || m_state->view().to > frames.endTime()))
        return;
    // Few enough that each frame has its own bar.
    constexpr std::size_t framesAtFirst = 90;
    m_isNewRange = frames.size() < framesAtFirst;
    m_state->restore(
        {.mode = TimelineState::Mode::Frozen,
         .span = {{}, std::max(frames.time(std::min(framesAtFirst, frames.size()) - 1), Duration(1))}});
}

} // namespace stepscope
