#include "readouts.h"

#include "analysis/distribution.h"
#include "analysis/judder.h"
#include "analysis/lows.h"
#include "loop/durations.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QLabel>

namespace stepscope {
namespace {

using Column = FrameChunk::Field;

struct ReadoutInput {
    const Capture& capture;
    FrameRange range;
    QString scope;
    bool isFollowing = false;
    std::stop_token stop;
    Distribution frames{capture, range, Column::Delta, stop};
    Judder judder = measureJudder(capture, range, {}, stop);
};

struct Reading {
    /// Empty for a figure that the capture cannot tell, which is then left out.
    QString value{};
    QString detail{};
};

struct Readout {
    QString name;
    QString explanation;
    Reading (*read)(const ReadoutInput&) = nullptr;
};

QString rateText(double count, double milliseconds)
{
    const double rate = milliseconds > 0 ? 1000 * count / milliseconds : 0;
    return QString::number(rate, 'f', rate < 1000 ? 1 : 0);
}

Reading currentFps(const ReadoutInput& input)
{
    if (!input.isFollowing)
        return {};
    const Capture& capture = input.capture;
    const FrameRange last{
        std::min(capture.firstAfter(capture.endTime() - std::chrono::milliseconds(500)), capture.size() - 1),
        capture.size()};
    const auto target = capture.settings(capture.size() - 1).targetFps;
    return {rateText(static_cast<double>(last.size()), capture.total(Column::Delta, last) / 1e6),
            target > 0 ? Words::tr("target %1").arg(numberText(*target)) : QString()};
}

Reading percentileReading(const ReadoutInput& input, double fraction)
{
    if (input.frames.count() == 0)
        return {};
    const double ms = input.frames.percentile(fraction);
    return {ms < 0.1 ? durationText(fromMs(ms)) : msText(ms), Words::tr("%1 FPS").arg(rateText(1, ms))};
}

QString totalName(const ReadoutInput& input)
{
    return input.capture.info.evicted > 0 ? Words::tr("in history") : Words::tr("in all");
}

Reading callsReading(const ReadoutInput& input, double calls, double inAll)
{
    return {Words::tr("%1/s").arg(rateText(calls, input.frames.totalMs())),
            Words::tr("%1 %2").arg(countText(std::llround(std::min(inAll, 9e18))), totalName(input))};
}

/// Totals count the whole history while the rates are of the last seconds.
FrameRange totalled(const ReadoutInput& input)
{
    return input.isFollowing ? input.capture.all() : input.range;
}

Reading updateCalls(const ReadoutInput& input)
{
    if (!input.capture.knows(Column::FixedSteps))
        return {};
    return callsReading(input, static_cast<double>(input.range.size()),
                        static_cast<double>(totalled(input).size()));
}

Reading fixedCalls(const ReadoutInput& input)
{
    if (!input.capture.knows(Column::FixedSteps))
        return {};
    return callsReading(input, input.capture.total(Column::FixedSteps, input.range),
                        input.capture.total(Column::FixedSteps, totalled(input)));
}

Reading droppedReading(const ReadoutInput& input)
{
    if (!input.capture.knows(Column::Dropped))
        return {};
    const double ms = input.capture.total(Column::Dropped, totalled(input)) / 1e6;
    return {ms < 1e4 ? msText(ms) : Words::tr("%1 s").arg(numberText(ms / 1000, 1)), totalName(input)};
}

Reading lowReading(const ReadoutInput& input)
{
    // Beside the steps there is no room, and the statistics have it.
    if (input.capture.info.sampled || input.frames.count() == 0 || input.capture.knows(Column::FixedSteps))
        return {};
    const LowDefinition& low = lowDefinitions().front();
    return {Words::tr("%1 FPS").arg(low.compute(input.frames, 100), 0, 'f', 1),
            Words::tr("as %1 has it").arg(qs(low.tool))};
}

Reading judderReading(const ReadoutInput& input)
{
    const Judder::Pair& judder = input.judder.againstDelta;
    return {input.capture.knows(Column::FixedSteps) ? msText(judder.uninterpolatedMs) : QString(),
            judder.interpolatedMs ? Words::tr("%1 interpolated").arg(*judder.interpolatedMs, 0, 'f', 2)
                                  : QString()};
}

const std::vector<Readout>& readoutList()
{
    static const std::vector<Readout> list{
        {Words::tr("FPS now"), Words::tr("Frames over time in the last half second, while live."),
         currentFps},
        {Words::tr("Average FPS"),
         Words::tr("Frames over time. These readouts are of the selection, or else of the whole capture. "
                   "While live, they cover up to 10 s since the last change of settings."),
         [](const ReadoutInput& input) {
             return Reading{rateText(static_cast<double>(input.frames.count()), input.frames.totalMs()),
                            input.scope};
         }},
        {Words::tr("Frame p50"),
         Words::tr("The median deltaTime: half of the frames took this long or less."),
         [](const ReadoutInput& input) { return percentileReading(input, 0.5); }},
        {Words::tr("Frame p99"), Words::tr("99 % of the frames took this long or less."),
         [](const ReadoutInput& input) { return percentileReading(input, 0.99); }},
        {Words::tr("Frame max"), Words::tr("The longest frame. Press W to go to it."),
         [](const ReadoutInput& input) { return percentileReading(input, 1); }},
        {Words::tr("1 % low"),
         Words::tr("Tools disagree on what this means. The Distribution page has every definition."),
         lowReading},
        {Words::tr("FixedUpdate"),
         Words::tr("Calls of FixedUpdate, which runs zero or more times in a frame."), fixedCalls},
        {Words::tr("Update"), Words::tr("Calls of Update, which runs once in each frame."), updateCalls},
        {Words::tr("LateUpdate"), Words::tr("Calls of LateUpdate, which runs once after every Update has."),
         updateCalls},
        {Words::tr("Dropped time"),
         Words::tr("Game time that max delta or max steps threw away. The game runs slow by this much."),
         droppedReading},
        {Words::tr("Judder"),
         Words::tr("How unevenly things that move in FixedUpdate are drawn: the RMS of the drawn time's "
                   "advance less "
                   "deltaTime. Below it is the same with interpolation, Unity's Rigidbody.interpolation."),
         judderReading},
    };
    return list;
}

} // namespace

Readouts::Readouts(Workspace& workspace) : AnalysisPanel(workspace, std::chrono::milliseconds(250))
{
    QBoxLayout* row = rowOf({});
    row->setContentsMargins(6, 0, 0, 0);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.35);
    large.setBold(true);
    for (const Readout& readout : readoutList()) {
        QLabel* name = hintLabel(readout.name);
        const Tile tile = m_tiles.emplace_back(Tile{plainLabel(), hintLabel()});
        tile.value->setAccessibleName(readout.name);
        for (QLabel* label : {name, tile.value, tile.detail}) {
            label->setFont(label == tile.value ? large : small);
            label->setWordWrap(false);
            // So that a new figure moves nothing, and costs no layout.
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        }
        QWidget* box = widgetOf(columnOf({name, tile.value, tile.detail}));
        box->layout()->setSpacing(0);
        box->setToolTip(plainTip(readout.explanation));
        box->setMaximumWidth(11 * fontMetrics().height());
        row->addWidget(box, 1);
    }
    row->addStretch();
    setContent(widgetOf(row));
    setFixedHeight(2 * QFontMetrics(small).height() + QFontMetrics(large).height() + 8);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

BackgroundJob::Work Readouts::plan()
{
    const Document& document = workspace().current();
    const FrameRange range = document.settledRange(std::chrono::seconds(10));
    return [this, capture = document.capture(), range, scope = scopeOf(range),
            isFollowing = document.isLive() && !document.place.selection](const std::stop_token& stop) {
        const ReadoutInput input{capture, range, scope, isFollowing, stop};
        std::vector<Reading> readings;
        for (const Readout& readout : readoutList())
            readings.push_back(readout.read(input));
        return [this, readings] {
            for (std::size_t i = 0; i < readings.size(); ++i) {
                m_tiles[i].value->setText(readings[i].value);
                m_tiles[i].detail->setText(readings[i].detail);
                m_tiles[i].value->parentWidget()->setVisible(!readings[i].value.isEmpty());
            }
        };
    };
}

} // namespace stepscope
