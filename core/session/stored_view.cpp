#include "stored_view.h"

#include "base/json.h"

namespace stepscope {
namespace {

/// The value at a JSON pointer. Empty if it is absent, or of another type.
template <typename Value>
std::optional<Value> valueAt(const Json& stored, const std::string& pointer)
try {
    const Json& value = stored.at(Json::json_pointer(pointer));
    if constexpr (std::is_same_v<Value, Duration>)
        return value.is_number_integer() ? std::optional(Duration(value.get<std::int64_t>())) : std::nullopt;
    else
        return value.get<Value>();
} catch (const Json::exception&) {
    return std::nullopt;
}

Json storedSpan(const std::optional<TimeSpan>& span)
{
    return span ? Json{span->from.count(), span->to.count()} : Json();
}

std::optional<TimeSpan> spanWithin(const Capture& capture, const Json& stored, const std::string& pointer)
{
    const TimeSpan span{
        std::max(valueAt<Duration>(stored, pointer + "/0").value_or(Duration::max()), capture.startTime()),
        std::min(valueAt<Duration>(stored, pointer + "/1").value_or(Duration::min()), capture.endTime())};
    return span.to > span.from ? std::optional(span) : std::nullopt;
}

Json storedProfile(const GameProfile& profile)
{
    const auto nanoseconds = [](std::optional<Duration> time) { return time ? Json(time->count()) : Json(); };
    return {{"engine", profile.engine.value_or("")},
            {"fixedTimeNs", nanoseconds(profile.settings.fixedTime)},
            {"targetFps", valueOrNull(profile.settings.targetFps)},
            {"stepCostNs", nanoseconds(profile.stepCost)},
            {"interpolates", profile.interpolates},
            {"refreshRate", valueOrNull(profile.display.refreshRate)},
            {"sync", profile.display.sync ? wordFor(*profile.display.sync) : ""}};
}

GameProfile restoredProfile(const Json& stored)
{
    const auto stepSized = [&](const char* pointer, Duration least) {
        const auto time = valueAt<Duration>(stored, pointer);
        return time >= least && time <= limits::maxFixedTime ? time : std::nullopt;
    };
    GameProfile profile{.settings = {.fixedTime = stepSized("/profile/fixedTimeNs", limits::minFixedTime)},
                        .stepCost = stepSized("/profile/stepCostNs", Duration(1)),
                        .interpolates = valueAt<bool>(stored, "/profile/interpolates") == true};
    if (const auto engine = valueAt<std::string>(stored, "/profile/engine");
        engine && std::ranges::count(engines(), *engine, &EngineSpec::name) > 0)
        profile.engine = engine;
    if (const auto cap = valueAt<double>(stored, "/profile/targetFps");
        cap >= limits::minTargetFps && cap <= limits::maxTargetFps)
        profile.settings.targetFps = cap;
    if (const auto rate = valueAt<double>(stored, "/profile/refreshRate");
        rate >= limits::minModelledRefreshRate && rate <= limits::maxTargetFps)
        profile.display.refreshRate = rate;
    profile.display.sync = valueOfWord<SyncMode>(valueAt<std::string>(stored, "/profile/sync").value_or(""));
    return profile;
}

Json storedView(const Document& document)
{
    Json tracks = Json::array();
    for (const TrackLayout& track : document.tracks.all())
        tracks.push_back({{"kind", static_cast<int>(track.id.kind)},
                          {"name", track.id.name},
                          {"hidden", track.isHidden ? Json(*track.isHidden) : Json()},
                          {"height", track.height},
                          {"zoom", track.zoom ? Json{track.zoom->min, track.zoom->max} : Json()}});
    const TimelineView& view = document.view;
    return {{"path", document.path.toStdString()},
            {"stream", document.stream},
            {"viewNs", view.mode == TimelineView::Mode::Frozen ? storedSpan(view.span) : Json()},
            {"selectionNs", storedSpan(view.selection)},
            {"frameNs", storedSpan(view.frame)},
            {"tracks", tracks},
            {"profile", storedProfile(document.profile)}};
}

void restoreView(Document& document, const Json& stored)
{
    if (const auto stream = valueAt<double>(stored, "/stream");
        stream >= 0 && stream < static_cast<double>(document.streams.size()))
        document.stream = static_cast<std::size_t>(*stream);
    const Capture& capture = document.capture();
    if (const auto span = spanWithin(capture, stored, "/viewNs"))
        document.view = {.mode = TimelineView::Mode::Frozen, .span = *span};
    document.view.selection = spanWithin(capture, stored, "/selectionNs");
    document.view.frame = spanWithin(capture, stored, "/frameNs");
    if (!document.pickedFrame())
        document.view.frame.reset();

    document.profile = restoredProfile(stored);

    // Each in turn goes to the bottom, which leaves them in their stored order.
    TrackList& tracks = document.tracks;
    std::ptrdiff_t restored = 0;
    for (const Json& track : valueAt<Json>(stored, "/tracks").value_or(Json())) {
        const double kind = valueAt<double>(track, "/kind").value_or(-1);
        if (kind < 0 || kind > static_cast<int>(TrackKind::Pipeline))
            continue;
        const TrackId id{static_cast<TrackKind>(kind), valueAt<std::string>(track, "/name").value_or("")};
        if (const auto isHidden = valueAt<bool>(track, "/hidden"); isHidden || tracks.find(id) == nullptr)
            tracks.setShown(id, isHidden != true);
        tracks.setHeight(id, valueAt<double>(track, "/height").value_or(1));
        tracks.setZoom(id,
                       ValueRange{.min = valueAt<double>(track, "/zoom/0").value_or(0),
                                  .max = valueAt<double>(track, "/zoom/1").value_or(0)});
        tracks.move(id, TrackId(tracks.all().back().id));
        ++restored;
    }
    // A standard track that the stored view does not know goes to the bottom.
    for (std::ptrdiff_t unknown = std::ssize(tracks.all()) - restored; unknown > 0; --unknown)
        tracks.move(TrackId(tracks.all().front().id), TrackId(tracks.all().back().id));
}

} // namespace

QString storeViews(std::span<const std::shared_ptr<Document>> documents)
{
    Json views;
    for (const auto& document : documents) {
        if (!document->path.isEmpty())
            views.push_back(storedView(*document));
    }
    return views.is_null() ? QString() : QString::fromStdString(jsonLine(views));
}

std::vector<StoredView> parseStoredViews(const QString& stored)
{
    std::vector<StoredView> views;
    for (const Json& view : Json::parse(stored.toStdString(), nullptr, false)) {
        if (const auto path = valueAt<std::string>(view, "/path"))
            views.push_back(
                {QString::fromStdString(*path), [view](Document& document) { restoreView(document, view); }});
    }
    return views;
}

} // namespace stepscope
