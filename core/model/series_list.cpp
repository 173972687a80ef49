#include "series_list.h"

#include "base/errors.h"
#include <algorithm>

namespace stepscope {

std::string Series::label() const
{
    const auto id = knownSeriesId(key);
    const std::string name = id ? Core::translated(knownSeries[indexOf(*id)].label) : key;
    return isModelled ? Core::tr("{} (modelled)", name) : name;
}

SeriesList::SeriesList()
{
    static const CopyOnWrite<Shared> known = [] {
        CopyOnWrite<Shared> made;
        Shared& shared = made.edit();
        for (const KnownSeries& row : knownSeries) {
            shared.ids.emplace(row.key, static_cast<SeriesId>(shared.list.size()));
            shared.list.push_back(
                {std::string(row.key), std::string(row.unit), row.role, row.better, row.explains});
        }
        return made;
    }();
    m_shared = known;
}

SeriesId SeriesList::add(Series series)
{
    if (const auto id = find(series.key))
        return *id;
    if (size() == knownSeries.size() + limits::maxSeries)
        throw Error(Core::tr("more than the limit of 4,096 series"));
    const auto id = static_cast<SeriesId>(size());
    Shared& shared = m_shared.edit();
    shared.ids.emplace(series.key, id);
    shared.list.push_back(std::move(series));
    return id;
}

std::optional<SeriesId> SeriesList::find(std::string_view key) const
{
    const auto found = m_shared->ids.find(key);
    return found == m_shared->ids.end() ? std::nullopt : std::optional(found->second);
}

std::optional<SeriesId> SeriesList::find(Measures what) const
{
    const std::vector<Series>& list = m_shared->list;
    const auto found = std::ranges::find(list, what, &Series::measures);
    return found == list.end() ? std::nullopt : std::optional(static_cast<SeriesId>(found - list.begin()));
}

} // namespace stepscope
