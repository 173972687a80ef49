#pragma once

#include "copy_on_write.h"
#include "known_series.h"

#include <map>
#include <vector>

namespace stepscope {

namespace limits {
/// Beside Stepscope's own columns.
inline constexpr std::size_t maxSeries = 4096;
} // namespace limits

/// The descriptions of one capture's series: every known one, and then those that were added.
/// A copy is cheap, and does not change with the original.
class SeriesList {
public:
    SeriesList();

    /// Gives the id that this key has already, if it has one, and the first description then stands.
    /// Throws Error past the limit.
    SeriesId add(Series series);
    [[nodiscard]] std::optional<SeriesId> find(std::string_view key) const;

    /// The first that measures this.
    [[nodiscard]] std::optional<SeriesId> find(Measures what) const;
    [[nodiscard]] std::size_t size() const { return m_shared->list.size(); }
    [[nodiscard]] const Series& operator[](SeriesId id) const { return m_shared->list[indexOf(id)]; }

private:
    struct Shared {
        std::vector<Series> list;
        std::map<std::string, SeriesId, std::less<>> ids;
    };

    CopyOnWrite<Shared> m_shared;
};

} // namespace stepscope
