#include "game_zones.h"

#include "base/strings.h"
#include "base/translate.h"
#include "formats/series_names.h"
#include "link/wire.h"

namespace stepscope {
namespace {

constexpr std::size_t longestZoneName = 255;

wire::Value takeValue(std::string_view key, std::string_view& body)
{
    return {.key = key, .text = wire::takeWord(body)};
}

std::int64_t takeNumberBelow(std::size_t limit, std::string_view key, std::string_view& body)
{
    return takeValue(key, body).count(0, static_cast<std::int64_t>(limit) - 1);
}

template <typename Enum>
Enum takeChoice(std::string_view key, std::string_view& body)
{
    const wire::Value word = takeValue(key, body);
    const auto choice = valueOfWord<Enum>(word.text);
    if (!choice)
        word.refuse();
    return *choice;
}

std::string textOfRest(std::string_view body)
{
    return printable(trimmed(body), longestZoneName);
}

} // namespace

template <typename Add>
auto GameZones::withinLimit(Add add) -> std::optional<decltype(add())>
{
    try {
        return add();
    } catch (const Error& error) {
        m_builder.info().warn(Core::tr("The game has {}. The others are left out.", error.what()));
        return std::nullopt;
    }
}

GameZones::Reader GameZones::readerOf(std::string_view verb)
{
    using Row = std::pair<std::string_view, Reader>;
    constexpr std::array<Row, 11> readers{{{"zones", &GameZones::readZones},
                                           {"counter", &GameZones::readCounter},
                                           {"marker", &GameZones::readMarker},
                                           {"name", &GameZones::readName},
                                           {"place", &GameZones::readPlace},
                                           {"category", &GameZones::readCategory},
                                           {"kind", &GameZones::readKind},
                                           {"thread", &GameZones::readThread},
                                           {"tid", &GameZones::readThreadId},
                                           {"main", &GameZones::readMainThread},
                                           {"lost", &GameZones::readLost}}};
    const auto* const found = std::ranges::find(readers, verb, &Row::first);
    return found == readers.end() ? nullptr : found->second;
}

bool GameZones::reads(std::string_view verb)
{
    return readerOf(verb) != nullptr;
}

void GameZones::read(std::string_view verb, std::string_view body)
{
    (this->*readerOf(verb))(body);
}

GameZones::Name& GameZones::takeName(std::string_view& body)
{
    const std::int64_t number = takeNumberBelow(wire::mostNames, "name", body);
    const auto found = m_names.find(number);
    if (found == m_names.end())
        throw wire::BadLine(Core::tr("name {} is used before its name line", number));
    return found->second;
}

std::optional<ZoneTrackId> GameZones::takeThread(std::string_view& body)
{
    const std::int64_t number = takeNumberBelow(wire::mostThreads, "thread", body);
    const auto [thread, isNew] = m_threads.try_emplace(number);
    if (isNew)
        thread->second = withinLimit([&] { return m_zones.addTrack(Core::tr("Thread {}", number)); });
    return thread->second;
}

ZoneNameId GameZones::addZoneName(const Name& name)
{
    ZoneName about = m_zones.about(m_zones.addName(name.text));
    if (const auto known = m_categories.extract(name.text))
        about.category = known.mapped();
    if (about.file.empty()) {
        about.file = name.file;
        about.line = name.line;
    }
    return m_zones.describeName(std::move(about));
}

void GameZones::readName(std::string_view body)
{
    const std::int64_t number = takeNumberBelow(wire::mostNames, "name", body);
    m_names.insert_or_assign(number, Name{.text = textOfRest(body)});
}

void GameZones::readPlace(std::string_view body)
{
    Name& name = takeName(body);
    body = trimmed(body);
    const std::size_t colon = body.rfind(':');
    name.line = wire::Value{.key = "line", .text = body.substr(colon + 1)}.count(0);
    name.file = printable(body.substr(0, colon), limits::longestSourcePath);
}

void GameZones::readCategory(std::string_view body)
{
    const auto category = takeChoice<ZoneCategory>("category", body);
    const std::string text = textOfRest(body);
    if (const auto known = m_zones.findName(text))
        m_zones.describeName({text, category, m_zones.about(*known).file, m_zones.about(*known).line});
    else if (m_categories.size() < wire::mostNames)
        m_categories[text] = category;
}

void GameZones::readKind(std::string_view body)
{
    const auto kind = takeChoice<ZoneTrackKind>("kind", body);
    if (const auto thread = takeThread(body))
        m_zones.setKind(*thread, kind);
}

void GameZones::readThread(std::string_view body)
{
    const auto thread = takeThread(body);
    const std::string name = textOfRest(body);
    if (!thread || name.empty())
        return;
    m_zones.renameTrack(*thread, name);
    if (name == "Main")
        m_zones.mainThread = thread;
    else
        m_namedThreads.insert(*thread);
}

void GameZones::readThreadId(std::string_view body)
{
    const auto thread = takeThread(body);
    if (const std::int64_t systemId = takeValue("id", body).count(0); thread)
        m_systemIds[*thread] = systemId;
}

void GameZones::readMainThread(std::string_view body)
{
    if (const auto thread = takeThread(body))
        m_zones.mainThread = thread;
}

void GameZones::readZones(std::string_view body)
{
    const auto thread = takeThread(body);
    m_line.clear();
    std::int64_t unnamed = 0;
    body = trimmed(body);
    for (Duration begin{}; !body.empty();) {
        Name& name = takeName(body);
        begin += takeValue("begin", body).time(-begin, wire::latestTime - begin);
        const Duration length = takeValue("length", body).time({}, limits::maxDuration);
        if (!name.zone)
            name.zone = withinLimit([&] { return addZoneName(name); });
        if (thread && *name.zone)
            m_line.emplace_back(**name.zone, begin, length);
        else
            ++unnamed;
    }
    for (const Zone& zone : m_line)
        m_builder.placer().add(*thread, zone);
    m_builder.info().lose(Loss::Dropped, unnamed);
}

void GameZones::readCounter(std::string_view body)
{
    constexpr double largest = std::numeric_limits<double>::max();
    Name& name = takeName(body);
    const Duration time = takeValue("time", body).time({}, wire::latestTime);
    const double value = takeValue("value", body).number(-largest, largest);
    // Our own columns come only with a frame, but for this one.
    if (!name.series && knownSeriesId(name.text) == series::displayed.id)
        name.series = series::displayed.id;
    if (!name.series)
        name.series = withinLimit([&] { return m_builder.settled().series().add(foreignSeries(name.text)); });
    if (*name.series)
        m_builder.addValue(**name.series, time, value);
    else
        m_builder.info().lose(Loss::Dropped, 1);
}

void GameZones::readMarker(std::string_view body)
{
    const Duration time = takeValue("time", body).time({}, wire::latestTime);
    const Duration length = takeValue("length", body).time({}, limits::maxDuration);
    m_builder.placer().add(Marker{.time = time, .length = length, .text = textOfRest(body)});
}

void GameZones::readLost(std::string_view body)
{
    std::int64_t count = 0;
    wire::forEachPair(
        body, [&](const wire::Value& value) { count = value.key == "zones" ? value.count(0) : count; });
    m_builder.info().lose(Loss::Dropped, count);
}

std::optional<ZoneTrackId> GameZones::trackOfThread(std::int64_t systemId) const
{
    const auto found =
        std::ranges::find(m_systemIds, systemId, [](const auto& entry) { return entry.second; });
    return found == m_systemIds.end() ? std::nullopt : std::optional(found->first);
}

} // namespace stepscope
