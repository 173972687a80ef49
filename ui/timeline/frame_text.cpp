#include "frame_text.h"

#include "loop/durations.h"
#include "loop/enum_words.h"
#include "ui/style/text.h"

#include <QStringList>

namespace stepscope {
namespace {

QStringList changedSettings(const FrameSettings& before, const FrameSettings& now)
{
    const QString off = Ui::tr("off");
    QStringList words;
    if (now.targetFps != before.targetFps)
        words << (now.targetFps > 0 ? Ui::tr("%1 FPS").arg(numberText(*now.targetFps)) : Ui::tr("uncapped"));
    if (now.fixedTime != before.fixedTime && now.fixedTime)
        words << Ui::tr("fixedTime %1").arg(durationText(*now.fixedTime));
    if (now.timeScale != before.timeScale && now.timeScale)
        words << Ui::tr("time scale %1").arg(numberText(*now.timeScale));
    if (now.maxDelta != before.maxDelta)
        words << Ui::tr("max delta %1").arg(now.maxDelta ? durationText(*now.maxDelta) : off);
    if (now.maxSteps != before.maxSteps)
        words << Ui::tr("max steps %1").arg(now.maxSteps ? countText(*now.maxSteps) : off);
    if (now.steady != before.steady)
        words << (now.steady ? Ui::tr("steady stepping on") : Ui::tr("steady stepping off"));
    if (now.limiter != before.limiter && now.limiter)
        words << Ui::tr("%1 limiter").arg(qs(wordFor(*now.limiter)));
    if (now.driver != before.driver)
        words << Ui::tr("%1 driver").arg(qs(now.driver));
    return words;
}

} // namespace

QString describeChange(const Capture& capture, std::size_t index)
{
    if (index == 0)
        return {};
    const Frame before = capture.frame(index - 1);
    const Frame now = capture.frame(index);
    QStringList words = changedSettings(before.settings, now.settings);
    const auto lasting = [&](FrameEvent event, const QString& begins, const QString& ends) {
        if (now.events.has(event) != before.events.has(event))
            words << (now.events.has(event) ? begins : ends);
    };
    lasting(FrameEvent::Pause, Ui::tr("pause"), Ui::tr("resume"));
    lasting(FrameEvent::Hidden, Ui::tr("scene hidden"), Ui::tr("scene shown"));
    const bool togglesLowLatency = now.get(series::lowLatency) != before.get(series::lowLatency);
    if (togglesLowLatency)
        words << (now.get(series::lowLatency) ? Ui::tr("low latency on") : Ui::tr("low latency off"));
    for (const auto& [happened, word] :
         {std::pair(now.events.has(FrameEvent::Start), Ui::tr("start")),
          std::pair(now.events.has(FrameEvent::Step), Ui::tr("single step")),
          std::pair(now.events.has(FrameEvent::Reset), Ui::tr("clock reset")),
          std::pair(now.events.has(FrameEvent::CutShort), Ui::tr("steps cut short")),
          std::pair(now.tags.has(FrameTag::Hitch), Ui::tr("Hitch Now")),
          std::pair(now.tags.has(FrameTag::Change) && !togglesLowLatency,
                    Ui::tr("load, display or driver setting"))}) {
        if (happened)
            words << word;
    }
    return words.join(", ");
}

QString valueText(const Series& series, double value)
{
    if (std::abs(value) >= 1e15)
        return (QString::number(value, 'g', 6) + u' ' + qs(series.unit)).trimmed();
    const int decimals = std::abs(value) < 1 ? 3 : 2;
    return (numberText(value, decimals) + u' ' + qs(series.unit)).trimmed();
}

QString spanText(TimeSpan span)
{
    const QString from = numberText(toSeconds(span.from), 3);
    return span.length() > Duration::zero()
        ? Ui::tr("%1 s to %2 s").arg(from, numberText(toSeconds(span.to), 3))
        : Ui::tr("%1 s").arg(from);
}

QStringList describeFrame(const Capture& capture, std::size_t index, const TrackList* tracks)
{
    const Duration delta = capture.delta(index);
    QStringList lines{
        (capture.info.sampled ? Ui::tr("Sample %1, at %2 s") : Ui::tr("Frame %1, at %2 s"))
            .arg(countText(capture.number(index)), numberText(toSeconds(capture.time(index)), 3))};
    lines << (delta > Duration::zero() && !capture.info.holdsLongestFrames()
                  ? Ui::tr("%1 ms, %2 FPS").arg(numberText(toMs(delta), 3), numberText(toHertz(delta), 1))
                  : Ui::tr("%1 ms").arg(numberText(toMs(delta), 3)));
    for (const auto& [tag, meaning] :
         {std::pair(FrameTag::Undisplayed, Ui::tr("Never displayed")),
          std::pair(FrameTag::Generated, Ui::tr("Made by frame generation")),
          std::pair(FrameTag::Idle, Ui::tr("The program was idle, with nothing to draw")),
          std::pair(FrameTag::Exempt, Ui::tr("Android flags it as an outlier, so it is never a hitch"))}) {
        if (capture.tags(index).has(tag))
            lines << meaning;
    }
    if (const QString change = describeChange(capture, index); !change.isEmpty())
        lines << Ui::tr("Changed here: %1").arg(change);

    // A tooltip that is taller than the screen is of no use.
    constexpr qsizetype mostInTooltip = 32;
    QStringList values;
    QStringList others;
    for (std::size_t row = 0; row < capture.series.size(); ++row) {
        const auto id = static_cast<SeriesId>(row);
        const Series& described = capture.series[id];
        const double value = described.role == SeriesRole::Cost ? capture.valueExplaining(id, index)
                                                                : capture.value(id, index);
        // The controls show the model's settings.
        if (std::isnan(value) || described.key.starts_with("modelled_"))
            continue;
        const bool isShown = row < knownSeries.size() || tracks == nullptr
            || tracks->isShown({TrackKind::Series, described.key});
        (isShown ? values : others) << Ui::tr("%1: %2").arg(qs(capture.described(id).label()),
                                                            valueText(described, value));
    }
    const qsizetype room = std::clamp<qsizetype>(mostInTooltip - values.size(), 0, others.size());
    lines << values << others.first(room);
    if (room < others.size())
        lines << Ui::tr("Click the frame to see %1 more in the Frame panel.").arg(others.size() - room);
    return lines;
}

QStringList describeZone(const Capture& capture, const Zone& zone)
{
    constexpr qsizetype longestName = 160;
    const QString name = qs(capture.zones.name(zone.name()));
    QStringList lines{
        name.size() > longestName ? name.left(longestName) + u'…' : name,
        Ui::tr("%1, from %2 s").arg(durationText(zone.length()), numberText(toSeconds(zone.begin()), 6))};
    if (const ZoneName& about = capture.zones.about(zone.name()); !about.file.empty())
        lines << qs(about.file) + u':' + QString::number(about.line);
    if (const std::size_t index = capture.firstAfter(zone.begin()); index < capture.size())
        lines << Ui::tr("In frame %1, which took %2")
                     .arg(countText(capture.number(index)), durationText(capture.delta(index)));
    return lines;
}

} // namespace stepscope
