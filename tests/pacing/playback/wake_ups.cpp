#include "wake_ups.h"

#include "loop/durations.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <sstream>
#include <stdexcept>

namespace stepscope::playback {
namespace {

using namespace std::chrono_literals;
using Random = std::mt19937_64;
using Row = std::vector<Duration>;

std::vector<Row> readRows(const std::string& path)
{
    std::ifstream file(path);
    std::vector<Row> rows;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#'))
            continue;
        std::istringstream cells(line);
        Row& row = rows.emplace_back();
        for (std::int64_t cell = 0; cells >> cell;)
            row.emplace_back(std::chrono::microseconds(cell));
        if (row.empty() || row.size() != rows.front().size())
            throw std::runtime_error(path + " has an uneven row");
    }
    if (rows.size() < 3)
        throw std::runtime_error("cannot read " + path);
    return rows;
}

/// One of the columns whose spin is nearest, and among those, whose length is nearest by ratio.
std::size_t drawColumn(const Row& spins, const Row& lengths, const Sleep& sleep, Random& random)
{
    const auto distance = [&](std::size_t column) {
        const auto [shorter, longer] = std::minmax(lengths[column], sleep.length);
        return std::pair(std::chrono::abs(spins[column] - sleep.spunBefore), -fractionOf(shorter, longer));
    };
    std::size_t drawn = 0;
    std::uint64_t ties = 1;
    for (std::size_t column = 1; column < lengths.size(); ++column) {
        if (distance(column) < distance(drawn)) {
            drawn = column;
            ties = 1;
        } else if (distance(column) == distance(drawn) && random() % ++ties == 0) {
            drawn = column;
        }
    }
    return drawn;
}

/// Above 0, and at most 1. The standard's distributions differ from one library to the next.
double chance(Random& random)
{
    return static_cast<double>(random() % 1'000'000 + 1) / 1e6;
}

Duration between(Duration least, Duration most, Random& random)
{
    return least + partOf(most - least, chance(random));
}

Duration onTime(Random& random)
{
    return between(55us, 75us, random);
}

Duration suddenBursts(const Sleep& sleep, Random& random)
{
    return sleep.began % 3s > 2500ms ? between(100us, 2ms, random) : onTime(random);
}

Duration heavyTail(const Sleep&, Random& random)
{
    return std::min<Duration>(50us + partOf(20us, 1 / chance(random)), 20ms);
}

Duration longSleepsLate(const Sleep& sleep, Random& random)
{
    return sleep.length > 1500us && chance(random) < 0.3 ? between(200us, 6ms, random) : onTime(random);
}

Duration burstsOfLongSleepsLate(const Sleep& sleep, Random& random)
{
    return sleep.began % 3s > 2500ms && sleep.length > 1500us ? between(200us, 4ms, random) : onTime(random);
}

Duration everySleepLate(const Sleep&, Random& random)
{
    return between(500us, 1500us, random);
}

} // namespace

WakeUps recorded(const std::string& name)
{
    std::vector<Row> rounds = readRows(STEPSCOPE_WAKE_UPS_DIR "/" + name + ".txt");
    const Row spins = rounds[0];
    const Row lengths = rounds[1];
    rounds.erase(rounds.begin(), rounds.begin() + 2);
    const Duration roundTime = std::reduce(lengths.begin(), lengths.end());
    return {name, [=](const Sleep& sleep, Random& random) {
                const auto reach = static_cast<std::uint64_t>(200ms / roundTime);
                const auto round =
                    static_cast<std::uint64_t>(sleep.began / roundTime) + random() % (reach + 1);
                return rounds[round % rounds.size()][drawColumn(spins, lengths, sleep, random)];
            }};
}

std::vector<WakeUps> spells()
{
    return {recorded("build"),
            recorded("2-compilers"),
            recorded("4-compilers"),
            recorded("3-compilers"),
            recorded("shared-1"),
            recorded("shared-2"),
            {"made up: sudden bursts", suddenBursts},
            {"made up: a heavy tail", heavyTail},
            {"made up: long sleeps late", longSleepsLate},
            {"made up: bursts of long sleeps late", burstsOfLongSleepsLate},
            {"made up: every sleep late", everySleepLate}};
}

} // namespace stepscope::playback
