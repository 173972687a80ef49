#include "choice_column.h"

#include "analysis/judder.h"
#include "analysis/statistics.h"
#include "capture/errors.h"
#include "loop/durations.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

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
        parts << Words::tr("%1 in %2 %")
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
    QStringList lines{judderLine(Words::tr("Judder: %1, or %2 interpolated"), judder.againstDelta)};
    if (judder.againstDisplay.uninterpolatedMs)
        lines << judderLine(Words::tr("On the display: %1, or %2 interpolated"), judder.againstDisplay);
    lines << Words::tr("Steps a frame: %1").arg(spreadText(frames));
    lines << Words::tr("Steps in all: %1. Dropped: %2")
                 .arg(numberText(frames.total(FrameChunk::Field::FixedSteps, frames.all()), 0),
                      msText(frames.total(FrameChunk::Field::Dropped, frames.all()) / 1e6));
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

ChoiceOutcome ChoiceOutcome::of(const Capture& capture, FrameRange range, const ReplayOptions& options,
                                const std::stop_token& stop)
{
    ChoiceOutcome outcome;
    try {
        // All choices share one time axis, and only an unchanged replay keeps the recording's times.
        const Capture replayed = replay(capture, range, options, stop);
        outcome.frames.info = replayed.info;
        replayed.forEach(replayed.all(), [&, start = replayed.startTime()](Frame frame) {
            frame.time -= start;
            outcome.frames.append(frame);
        });
    } catch (const stepscope::Error& error) {
        outcome.summary = Words::tr("Not replayed: %1.").arg(qs(error.what()));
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

ChoiceColumn::ChoiceColumn(TimelineState& state, const ReplayOptions& options) : m_summary(plainLabel())
{
    Track deltas = deltaTrack();
    deltas.heightShare = 2;
    const Track judder{.explanation =
                           tr("How far the drawn time advanced in each frame, less its deltaTime. Smooth "
                              "motion is a flat line at zero."),
                       .draw = [this](const TrackInput& input) { return drawJudder(input); }};
    m_charts = new ChartStack(state, {deltas, stepsTrack(), judder});
    m_remove = smallButton(tr("Remove"), tr("Remove this choice."), this, [this] { Q_EMIT removalWanted(); });
    m_form = new ChoiceForm(options,
                            {smallButton(tr("Play"), tr("Play this replay in the scene, in real time."), this,
                                         [this] {
                                             Q_EMIT playWanted(
                                                 m_outcome->frames,
                                                 tr("%1 at %2 Hz")
                                                     .arg(qs(engineNamed(m_form->options().engine).title),
                                                          numberText(toHertz(m_form->settings().fixedTime))));
                                         }),
                             smallButton(tr("Add"), tr("Add another choice beside this one."), this,
                                         [this] { Q_EMIT copyWanted(); }),
                             m_remove});
    m_summary->setAccessibleName(tr("Outcome"));
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout* column = columnOf({m_form, m_summary, m_charts});
    column->setStretch(2, 1);
    setLayout(column);
}

void ChoiceColumn::display(const std::shared_ptr<const ChoiceOutcome>& outcome)
{
    m_outcome = outcome;
    m_summary->setText(outcome->summary);
    m_charts->setCapture(outcome->frames);
}

Picture ChoiceColumn::drawJudder(const TrackInput& input) const
{
    using Sample = ChoiceOutcome::Error;
    const std::vector<Sample>& errors = m_outcome->errors;
    Picture picture{.title = tr("Judder"), .bars = {{.name = tr("plain"), .ink = Ink::Orange}}};
    if (m_outcome->interpolates)
        picture.bars.push_back({.name = tr("interpolated")});

    std::vector<double> sizes;
    for (const PixelColumn& column : input.columns) {
        const std::span samples(std::ranges::upper_bound(errors, column.time.from, {}, &Sample::time),
                                std::ranges::upper_bound(errors, column.time.to, {}, &Sample::time));
        for (std::size_t i = 0; i < picture.bars.size() && !samples.empty(); ++i) {
            const auto field = i == 0 ? &Sample::uninterpolated : &Sample::interpolated;
            const auto [least, most] = std::ranges::minmax(samples, {}, field);
            const double below = std::min(least.*field, 0.0F);
            const double above = std::max(most.*field, 0.0F);
            picture.bars[i].add(toSeconds(column.time.from), toSeconds(column.time.to), below,
                                above - below < 0.01 ? below : above);
            sizes.push_back(std::max(-below, above));
        }
    }
    // The same floor for every choice, so that a smooth one looks smooth beside a rough one.
    const double top = ceilingFor(std::move(sizes), toMs(input.budget()));
    picture.y = {.from = -top, .to = top, .unit = tr("ms")};
    return picture;
}

} // namespace stepscope
