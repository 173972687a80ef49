#include "column_meaning.h"

#include "base/translate.h"
#include "column_shape.h"

#include <algorithm>
#include <cmath>

namespace stepscope {
namespace {

using namespace std::chrono_literals;

constexpr std::array usualUnits{TimeUnit::Nanoseconds, TimeUnit::Microseconds, TimeUnit::Milliseconds,
                                TimeUnit::Seconds};

bool lastsBetween(double number, TimeUnit unit, Duration least, Duration most)
{
    const double nanoseconds = number * static_cast<double>(unit);
    return nanoseconds >= static_cast<double>(least.count())
        && nanoseconds < static_cast<double>(most.count());
}

/// Offers the units in which `frame` is a frame's length. Throws a plain Error if there is none.
[[noreturn]] void askForUnit(const TableHead& head, const std::string& cause, std::size_t index,
                             ColumnMeaning meaning, double frame,
                             std::optional<TimeUnit> likely = std::nullopt)
{
    Question question{
        .unclear = Unclear::Unit, .likelyColumn = index, .likelyMeaning = meaning, .likelyUnit = likely};
    for (const TimeUnit unit : allTimeUnits) {
        if (lastsBetween(frame, unit, 100us, 1s + 1ns))
            question.choices.emplace_back(nameOf(unit));
    }
    if (question.choices.empty())
        throw Error(cause);
    head.ask(cause, std::move(question));
}

/// Weighs the readings of one column against each other.
class MeaningJudge {
public:
    MeaningJudge(const TableHead& head, const Column& column, std::optional<TimeUnit> unit)
        : m_head(head),
          m_index(column.index),
          m_rank(meaningOfName(head.header.names()[column.index]).rank),
          m_unit(unit),
          m_shape(head.numbersIn(column))
    {}

    [[nodiscard]] ColumnMeaning verdict() const
    {
        const bool isLong = m_shape.numbers.size() >= ColumnShape::enough;
        if (m_rank == NameRank::Timestamp) {
            if (isLong && m_shape.wanders)
                ask(Core::tr("it is named as a clock, but its numbers go up and down"),
                    ColumnMeaning::Durations);
            return ColumnMeaning::Timestamps;
        }
        if (m_rank >= NameRank::Interval) {
            const bool looksLikeClock = m_shape.isEven && couldBeClock() && (startsAtOrigin() || isNarrow());
            if (isLong && m_shape.rises && (looksLikeClock || (!couldBeDurations() && !m_shape.accelerates)))
                ask(Core::tr("it is named as frame times, but its numbers rise as a clock's do"),
                    ColumnMeaning::Timestamps);
            return ColumnMeaning::Durations;
        }
        if (m_shape.rises)
            return ofRisingNumbers();
        if (isLong && m_shape.falls && !couldBeDurations())
            throw Error(Core::tr("its timestamps run backwards; sort its rows with the oldest first"));
        if (isLong && m_shape.falls && couldBeClock() && (m_shape.isEven || !m_unit))
            ask(Core::tr("its numbers fall, as sorted frame times do, or a clock with the newest row first"),
                ColumnMeaning::Durations);
        refuseDoubtfulDurations();
        return ColumnMeaning::Durations;
    }

private:
    [[nodiscard]] ColumnMeaning ofRisingNumbers() const
    {
        const std::vector<double>& numbers = m_shape.numbers;
        if (numbers.front() == 0 && (m_shape.isEven || m_shape.least <= 5 * m_shape.step))
            return ColumnMeaning::Timestamps;
        const bool spirals = m_shape.accelerates
            && inSomeUnit([&](TimeUnit unit) { return lastsBetween(m_shape.least, unit, 500us, 500ms); });
        if (!couldBeDurations() && !spirals)
            return ColumnMeaning::Timestamps;
        if (numbers.size() < ColumnShape::enough && !fewNumbersSuggestClock()) {
            refuseDoubtfulDurations();
            return ColumnMeaning::Durations;
        }
        if (m_shape.isEven && couldBeClock() && (startsAtOrigin() || (!m_unit && isNarrow())))
            return ColumnMeaning::Timestamps;
        if (!m_shape.isEven && !couldBeClock()) {
            refuseDoubtfulDurations();
            return ColumnMeaning::Durations;
        }
        ask(Core::tr(
                "its numbers keep rising, as timestamps do, and as frame times do that grow or were sorted"),
            m_shape.isEven ? ColumnMeaning::Timestamps : ColumnMeaning::Durations);
    }

    /// A few frame times can rise by chance, but seldom this steeply or evenly.
    [[nodiscard]] bool fewNumbersSuggestClock() const
    {
        const std::vector<double>& n = m_shape.numbers;
        if (n.size() < 3)
            return false;
        const bool isSteep = n[1] >= 1.5 * n[0] && n[2] >= 1.25 * n[1];
        const bool stepsAreFrames =
            m_unit ? lastsBetween(m_shape.step, *m_unit, 4ms, 1s) : n.back() < 1.005 * n.front();
        return isSteep || (m_shape.isEven && stepsAreFrames);
    }

    void refuseDoubtfulDurations() const
    {
        const double usual = m_shape.usual;
        const bool onlyClimbs = m_shape.numbers.size() >= ColumnShape::enough
            && std::ranges::is_sorted(m_shape.numbers) && m_shape.step > 0;
        if (usual > 0 && m_rank != NameRank::Total
            && ((m_unit && !lastsBetween(usual, *m_unit, 0s, 2s))
                || (onlyClimbs && !m_shape.rises && m_rank == NameRank::Time)))
            ask(Core::tr("its numbers neither rise as timestamps do nor look like frame times"),
                ColumnMeaning::Durations);
        constexpr double msAt30Fps = 1000.0 / 30;
        const bool couldBeRates = usual >= 24 && usual <= 500 && std::abs(usual / msAt30Fps - 1) > 0.04;
        if (couldBeRates && !m_unit && m_rank == NameRank::Unknown)
            ask(Core::tr("numbers near {} could be milliseconds or frames a second", formatNumber(usual)),
                ColumnMeaning::Durations);
    }

    template <typename Test>
    [[nodiscard]] bool inSomeUnit(Test test) const
    {
        return m_unit ? test(*m_unit) : std::ranges::any_of(usualUnits, test);
    }

    [[nodiscard]] bool couldBeDurations() const
    {
        return inSomeUnit([this](TimeUnit unit) {
            return lastsBetween(m_shape.least, unit, 0s, 500ms)
                && lastsBetween(m_shape.usual, unit, m_unit ? 0us : 500us, 2s);
        });
    }

    [[nodiscard]] bool couldBeClock() const
    {
        return inSomeUnit([this](TimeUnit unit) { return lastsBetween(m_shape.step, unit, 100us, 1s); });
    }

    /// As a clock does that began with the first frame, or with the one before.
    [[nodiscard]] bool startsAtOrigin() const { return m_shape.numbers.front() <= 1.5 * m_shape.step; }
    /// As a clock is that began long before.
    [[nodiscard]] bool isNarrow() const { return m_shape.numbers.back() < 1.1 * m_shape.numbers.front(); }

    [[noreturn]] void ask(const std::string& reason, ColumnMeaning likely) const
    {
        const std::string cause = Core::tr("cannot tell what {} holds: {}", m_head.titleOf(m_index), reason);
        std::vector<std::string> choices;
        const auto offer = [&](ColumnMeaning meaning, bool makesSense) {
            if (makesSense)
                choices.emplace(meaning == likely ? choices.begin() : choices.end(), wordFor(meaning));
        };
        const bool couldBeRates = !m_unit && m_shape.couldBeSamples();
        offer(ColumnMeaning::Durations, couldBeDurations());
        offer(ColumnMeaning::Timestamps, m_shape.rises && couldBeClock());
        offer(ColumnMeaning::Rates, couldBeRates);
        offer(ColumnMeaning::Samples, couldBeRates);
        if (choices.empty())
            askForUnit(m_head, cause, m_index, likely, m_shape.rises ? m_shape.step : m_shape.usual);
        m_head.ask(cause,
                   {.unclear = Unclear::Meaning,
                    .choices = std::move(choices),
                    .likelyColumn = m_index,
                    .likelyMeaning = likely,
                    .likelyUnit = m_unit});
    }

    const TableHead& m_head;
    std::size_t m_index;
    NameRank m_rank;
    std::optional<TimeUnit> m_unit;
    ColumnShape m_shape;
};

} // namespace

ColumnMeaning meaningOfColumn(const TableHead& head, const Column& column, std::optional<TimeUnit> unit)
{
    if (head.options.meaning)
        return *head.options.meaning;
    const std::vector<std::string_view> cells = head.cellsIn(column.index);
    const auto reading = cells.empty() ? std::nullopt : parseClockReading(cells.front());
    const bool isNamedAsDurations = meaningOfName(head.header.names()[column.index]).rank >= NameRank::Total;
    if (reading && (reading->isMoment || (reading->time > 1min && !isNamedAsDurations)))
        return ColumnMeaning::Timestamps;
    return MeaningJudge(head, column, unit).verdict();
}

TimeUnit unitOfColumn(const TableHead& head, const Column& column, ColumnMeaning meaning, FrameSink& sink)
{
    const ColumnShape shape(head.numbersIn(column));
    const bool isClock = meaning == ColumnMeaning::Timestamps;
    const double usual = isClock ? shape.step : shape.usual;
    if (usual == 0)
        throw Error(Core::tr("it holds no frames"));
    // A clock that steps by 1 or by 1,000 more likely counts rows or seconds than frames at 1,000 FPS.
    const auto unit = unitThatGives(usual, isClock ? 1200us : 1ms, 200ms + 1ns);
    const bool couldBeTicks = shape.areWhole && lastsBetween(usual, TimeUnit::HundredNanoseconds, 4ms, 200ms);
    if (!unit || couldBeTicks)
        askForUnit(head, Core::tr("cannot tell the unit of frame times near {}", formatNumber(usual, 9)),
                   column.index, meaning, usual, couldBeTicks ? TimeUnit::HundredNanoseconds : unit);
    sink.warn(isClock ? Core::tr("The file names no unit. Its timestamps were read as {}.", nameOf(*unit))
                      : Core::tr("The file names no unit. Its frame times were read as {}.", nameOf(*unit)));
    return *unit;
}

std::optional<TimeUnit> unitThatGives(double number, Duration least, Duration most)
{
    const auto found = std::ranges::find_if(
        usualUnits, [&](TimeUnit unit) { return lastsBetween(number, unit, least, most); });
    return found == usualUnits.end() ? std::nullopt : std::optional(*found);
}

} // namespace stepscope
