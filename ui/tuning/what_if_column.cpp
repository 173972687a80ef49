#include "what_if_column.h"

#include "analysis/statistics/judder.h"
#include "analysis/statistics/statistics.h"
#include "base/errors.h"
#include "fit_axes.h"
#include "loop/durations.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QLabel>

namespace stepscope {
namespace {

QString spreadText(const Capture& frames)
{
    constexpr std::size_t mostNamed = 3;
    const auto spread = stepSpread(frames, frames.all());
    std::vector<std::pair<std::int64_t, std::int64_t>> commonest(spread.begin(), spread.end());
    std::ranges::stable_sort(commonest, std::greater(), [](const auto& entry) { return entry.second; });
    commonest.resize(std::min(commonest.size(), mostNamed));
    std::ranges::sort(commonest);
    QStringList parts;
    for (const auto& [steps, count] : commonest)
        parts << Ui::tr("%1 in %2 % of frames")
                     .arg(steps)
                     .arg(numberText(100 * static_cast<double>(count) / static_cast<double>(frames.size()),
                                     1));
    return parts.join(", ");
}

QString summaryOf(const Capture& frames, const Judder& judder, std::size_t sourceWarnings)
{
    const auto judderLine = [](const QString& format, const Judder::Pair& pair) {
        return format.arg(msText(pair.uninterpolatedMs), msText(pair.interpolatedMs));
    };
    QStringList lines{judderLine(Ui::tr("Uneven motion: %1, or %2 interpolated"), judder.againstDelta)};
    if (judder.againstDisplay.uninterpolatedMs)
        lines << judderLine(Ui::tr("On the display: %1, or %2 interpolated"), judder.againstDisplay);
    lines << Ui::tr("FixedUpdate calls: %1").arg(spreadText(frames));
    lines << Ui::tr("Total calls: %1. Dropped time: %2")
                 .arg(numberText(frames.total(series::fixedSteps, frames.all()), 0),
                      msText(frames.total(series::dropped, frames.all())));
    for (const std::string& estimate : std::span(frames.info.warnings).subspan(sourceWarnings))
        lines << qs(estimate);
    return lines.join(u'\n');
}

QWidget* smallButton(const QString& text, const QString& explanation, QObject* context,
                     const std::function<void()>& act)
{
    auto* toolButton = new QToolButton;
    toolButton->setText(text);
    describe(toolButton, text, explanation);
    QObject::connect(toolButton, &QToolButton::clicked, context, act);
    return toolButton;
}

} // namespace

WhatIfOutcome WhatIfOutcome::of(const Capture& capture, FrameRange range, const ReplayOptions& options,
                                const std::stop_token& stop)
{
    WhatIfOutcome outcome;
    try {
        outcome.frames = replay(capture, range, options, stop);
    } catch (const stepscope::Error& error) {
        outcome.summary = Ui::tr("Not replayed: %1.").arg(qs(error.what()));
        return outcome;
    }
    const Judder judder =
        measureJudder(outcome.frames, outcome.frames.all(), [&](Duration time, const Judder::Pair& error) {
            outcome.errors.push_back({time, static_cast<float>(error.uninterpolatedMs.value_or(0)),
                                      static_cast<float>(error.interpolatedMs.value_or(0))});
        });
    outcome.interpolates = judder.againstDelta.interpolatedMs.has_value();
    outcome.summary = summaryOf(outcome.frames, judder, capture.info.warnings.size());
    return outcome;
}

WhatIfColumn::WhatIfColumn(const ReplayOptions& options)
    : m_summary(selectableLabel(tr("Outcome"))),
      m_judder(new ThemedChart(tr("Uneven motion by frame"),
                               tr("How far the drawn time advanced in each frame, less its deltaTime. Smooth "
                                  "motion is a flat line at zero."))),
      m_steps(new ThemedChart(tr("FixedUpdate calls by frame"), {}))
{
    m_remove = smallButton(tr("Remove"), tr("Remove this column."), this, [this] { Q_EMIT removalWanted(); });
    m_form = new WhatIfForm(options,
                            {smallButton(tr("Play"), tr("Play this replay in the scene, in real time."), this,
                                         [this] {
                                             Q_EMIT playWanted(
                                                 m_outcome->frames,
                                                 tr("%1 at %2 Hz")
                                                     .arg(qs(engineNamed(m_form->options().engine).title),
                                                          numberText(toHertz(m_form->settings().fixedTime))));
                                         }),
                             smallButton(tr("Add"), tr("Add a copy of this column, to change."), this,
                                         [this] { Q_EMIT copyWanted(); }),
                             m_remove});
    setLayout(columnOf({m_form, m_summary, m_judder, m_steps}, {0, 0, 1, 1}));
}

void WhatIfColumn::setOutcome(const std::shared_ptr<const WhatIfOutcome>& outcome)
{
    m_outcome = outcome;
    m_summary->setText(outcome->summary);
}

void WhatIfColumn::showFrom(std::size_t first)
{
    const Capture& frames = m_outcome->frames;
    const auto tip = [](QPointF at) {
        return tr("Frame %1: %2").arg(numberText(at.x(), 0), numberText(at.y()));
    };
    ChartContent judder{.title = tr("Error in each frame's motion, ms"),
                        .lines = {{.name = tr("not interpolated"), .hue = Hue::Orange, .tip = tip}}};
    if (m_outcome->interpolates)
        judder.lines.push_back({.name = tr("interpolated"), .dashes = Qt::DashLine, .tip = tip});
    ChartContent steps{.title = tr("FixedUpdate calls"),
                       .x = {.title = tr("Frame")},
                       .lines = {{.hue = Hue::Purple, .tip = tip, .marksPoints = true}}};
    for (std::size_t index = first; index < std::min(first + framesInChart + 1, frames.size()); ++index) {
        const auto x = static_cast<double>(index);
        if (const double calls = frames.value(series::fixedSteps, index); !std::isnan(calls))
            steps.lines.front().points.append({x, calls});
        const auto error =
            std::ranges::lower_bound(m_outcome->errors, frames.time(index), {}, &WhatIfOutcome::Error::time);
        if (error == m_outcome->errors.end() || error->time != frames.time(index))
            continue;
        judder.lines.front().points.append({x, error->uninterpolated});
        if (m_outcome->interpolates)
            judder.lines.back().points.append({x, error->interpolated});
    }
    // The same least range in every column, so that a smooth one looks smooth beside a rough one.
    fitAxes(judder, {.min = -20, .max = 20});
    fitAxes(steps, {.min = 0, .max = 3});
    m_judder->setContent(std::move(judder));
    m_steps->setContent(std::move(steps));
}

} // namespace stepscope
