#include "readouts.h"

#include "analysis/statistics/statistics.h"
#include "base/numbers.h"
#include "loop/durations.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QLabel>

#include <array>
#include <cmath>

namespace stepscope {
namespace {

struct ReadoutInput {
    const Capture& capture;
    FrameRange range;
    QString scope;
    bool isFollowing = false;
    bool isOfLoop = false;
    const LowDefinition& low;
    Statistics statistics;

    [[nodiscard]] bool hasSteps() const { return capture.knows(series::fixedSteps); }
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
    return {rateText(static_cast<double>(last.size()), 1000 * capture.seconds(last)),
            target > 0 ? Ui::tr("target %1").arg(numberText(*target)) : QString()};
}

Reading averageReading(const ReadoutInput& input)
{
    const auto fps = input.statistics.value("avg_fps");
    return {fps ? rateText(*fps, 1000) : QString(), input.scope};
}

Reading frameTimeReading(const ReadoutInput& input, std::string_view key)
{
    const auto ms = input.statistics.value(key);
    if (!ms)
        return {};
    QString detail = Ui::tr("%1 FPS").arg(rateText(1, *ms));
    if (const CaptureInfo& info = input.capture.info; info.sampled) {
        const std::array kinds{Ui::tr("of the samples"), Ui::tr("of each period's longest"),
                               Ui::tr("of each period's mean")};
        detail = kinds.at(static_cast<std::size_t>(info.sampleKind));
    }
    return {*ms < 0.1 ? durationText(fromMs(*ms)) : msText(ms), detail};
}

Reading lowReading(const ReadoutInput& input)
{
    const bool isOfDisplay = input.statistics.isJudgedOnDisplay;
    const auto fps = input.statistics.value(
        keyOf({isOfDisplay ? "displayed_low_1pct" : "low_1pct", std::string(input.low.key)}));
    // While the loop is being tuned, its steps need the room.
    if (!fps || (input.isFollowing && input.hasSteps()))
        return {};
    return {Ui::tr("%1 FPS").arg(*fps, 0, 'f', 1),
            isOfDisplay ? Ui::tr("on the display") : Ui::tr("as in %1").arg(qs(input.low.tool))};
}

Reading hitchReading(const ReadoutInput& input)
{
    const auto count = input.statistics.value("hitches");
    if (!count)
        return {};
    const double lost =
        input.statistics.value("hitch_ms_per_s").value_or(0) * input.statistics.value("seconds").value_or(0);
    return {countText(std::llround(*count)),
            *count > 0 ? Ui::tr("%1 lost").arg(qs(formatMs(lost))) : QString()};
}

Reading busyReading(const ReadoutInput& input, SeriesId id)
{
    double count = 0;
    input.capture.forEachValue(id, input.range, [&](double) { ++count; });
    if (count == 0 || input.hasSteps())
        return {};
    return {msText(input.capture.total(id, input.range) / count), Ui::tr("on average")};
}

/// Totals count the whole history while the rates are of the last seconds.
FrameRange totalled(const ReadoutInput& input)
{
    return input.isFollowing ? input.capture.all() : input.range;
}

Reading callsReading(const ReadoutInput& input, double calls, double total)
{
    if (!input.hasSteps())
        return {};
    const QString count = countText(std::llround(std::min(total, 9e18)));
    return {
        Ui::tr("%1/s").arg(rateText(calls, 1000 * input.capture.seconds(input.range))),
        (input.capture.info.evicted > 0 ? Ui::tr("%1 recent calls") : Ui::tr("%1 calls in all")).arg(count)};
}

Reading updateCalls(const ReadoutInput& input)
{
    // Of a file, this is the average frame rate once more.
    if (!input.isOfLoop)
        return {};
    return callsReading(input, static_cast<double>(input.range.size()),
                        static_cast<double>(totalled(input).size()));
}

Reading fixedCalls(const ReadoutInput& input)
{
    return callsReading(input, input.capture.total(series::fixedSteps, input.range),
                        input.capture.total(series::fixedSteps, totalled(input)));
}

Reading droppedReading(const ReadoutInput& input)
{
    const double ms = input.capture.total(series::dropped, totalled(input));
    if (ms <= 0)
        return {};
    return {ms < 1e4 ? msText(ms) : Ui::tr("%1 s").arg(numberText(ms / 1000, 1)), Ui::tr("of game time")};
}

Reading judderReading(const ReadoutInput& input)
{
    const auto interpolated = input.statistics.value("judder_ms");
    const auto plain = input.statistics.value("judder_uninterpolated_ms");
    if (!input.hasSteps() || !plain)
        return {};
    const auto error = [](double ms) { return Ui::tr("±%1 ms").arg(numberText(ms, 1)); };
    constexpr double unseenMs = 0.05;
    if (*plain < unseenMs)
        return {Ui::tr("None")};
    if (!interpolated)
        return {error(*plain)};
    return {error(*plain),
            *interpolated < unseenMs ? Ui::tr("none if interpolated")
                                     : Ui::tr("%1 if interpolated").arg(error(*interpolated))};
}

const std::vector<Readout>& readoutList()
{
    static const std::vector<Readout> list{
        {Ui::tr("FPS now"), Ui::tr("Frames over time in the last half second, while live."), currentFps},
        {Ui::tr("Average FPS"),
         Ui::tr("Frames over time. These figures are of the selection, or else of the whole capture. "
                "While live, they cover up to 60 s since the last change of settings."),
         averageReading},
        {Ui::tr("1 % low"),
         Ui::tr(
             "The frame rate of the slowest 1 % of the frames. Tools disagree on what that means: choose a "
             "definition under Statistics. With frame generation it is of the display, because presents "
             "bunch."),
         lowReading},
        {Ui::tr("Frame p99"), Ui::tr("99 % of the frames took this long or less."),
         [](const ReadoutInput& input) { return frameTimeReading(input, "p99_ms"); }},
        {Ui::tr("Frame max"), Ui::tr("The longest frame. Press W to go to it."),
         [](const ReadoutInput& input) { return frameTimeReading(input, "max_ms"); }},
        {Ui::tr("Hitches"),
         Ui::tr("Frames that took much longer than those around them, and how much longer they took in all."),
         hitchReading},
        {Ui::tr("CPU time"), Ui::tr("How long the CPU worked on a frame."),
         [](const ReadoutInput& input) { return busyReading(input, series::cpuBusy); }},
        {Ui::tr("GPU time"), Ui::tr("How long the GPU worked on a frame."),
         [](const ReadoutInput& input) { return busyReading(input, series::gpuBusy); }},
        {Ui::tr("FixedUpdate"), Ui::tr("Calls of FixedUpdate, which runs zero or more times in a frame."),
         fixedCalls},
        {Ui::tr("Update, LateUpdate"),
         Ui::tr("Calls of Update and of LateUpdate, which each run once in a frame."), updateCalls},
        {Ui::tr("Uneven motion"),
         Ui::tr("Also called judder. From one frame to the next, whatever FixedUpdate moves typically covers "
                "this much more or less game time than the frame lasted."),
         judderReading},
        {Ui::tr("Dropped time"),
         Ui::tr("Game time that max delta or max steps threw away. The game runs slow by this much."),
         droppedReading},
    };
    return list;
}

} // namespace

Readouts::Readouts(Session& session) : AnalysisPanel(session, std::chrono::milliseconds(250))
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
    const Document& document = session().current();
    const FrameRange chosen = document.settledRange();
    return [this, counted = document.counted(chosen), scope = scopeOf(chosen, Counting::AsChosen),
            isOfLoop = document.source != nullptr, low = &session().lowDefinition(),
            isFollowing = document.isLive() && !document.selection()](const std::stop_token& stop) {
        const auto [capture, range] = counted.take(stop);
        const ReadoutInput input{
            capture, range, scope, isFollowing, isOfLoop, *low, computeFrameStatistics(capture, range, stop)};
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
