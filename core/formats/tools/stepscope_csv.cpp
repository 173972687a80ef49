#include "base/translate.h"
#include "formats.h"
#include "formats/csv_writer.h"
#include "formats/description.h"
#include "formats/names.h"
#include "formats/table/series_columns.h"
#include "loop/enum_words.h"

#include <algorithm>
#include <set>

namespace stepscope {
namespace {

// The most that one frame can hold within the limits on frames, steps and the time scale.
constexpr Duration mostGameTime = limits::maxDuration * 101;
constexpr std::int64_t mostSteps = mostGameTime / limits::minFixedTime;

/// Empty for a word that stands for no value.
std::string textOrNothing(std::string_view cell, std::size_t mostCharacters)
{
    if (cell.empty())
        return {};
    std::string text = printable(cell, mostCharacters);
    return meansUnknown(text) ? std::string() : text;
}

class StepscopeCsvReader final : public RowReader {
public:
    StepscopeCsvReader(const TableHead& head, FrameSink& sink)
        : m_sink(sink),
          m_stream(sink.addStream("stepscope")),
          m_names(head.header.names()),
          m_format(head.sideColumn("format")),
          m_number(head.sideColumn("frame")),
          m_time(head.column("times", TimeUnit::Seconds)),
          m_steps(head.sideColumn("fixedsteps")),
          m_updateDelta(head.sideColumn("updatedeltams")),
          m_alpha(head.sideColumn("alpha")),
          m_remainder(head.sideColumn("remainderms")),
          m_dropped(head.sideColumn("droppedms")),
          m_adjusted(head.sideColumn("adjustedms")),
          m_costs{head.sideColumn("fixedcostms"), head.sideColumn("updatecostms"),
                  head.sideColumn("latecostms"), head.sideColumn("rendercostms"), head.sideColumn("waitms")},
          m_targetFps(head.sideColumn("targetfps")),
          m_fixedTime(head.sideColumn("fixedtimems")),
          m_timeScale(head.sideColumn("timescale")),
          m_maxDelta(head.sideColumn("maxdeltams")),
          m_maxSteps(head.sideColumn("maxsteps")),
          m_steady(head.sideColumn("steady")),
          m_limiter(head.sideColumn("limiter")),
          m_driver(head.sideColumn("driver")),
          m_event(head.sideColumn("event")),
          m_inputs(head.sideColumn("inputs")),
          m_hash(head.sideColumn("statehash")),
          m_cpuDelta(head.sideColumn("cpudeltams")),
          m_displayed(head.sideColumn("displayedms")),
          m_sampled(head.sideColumn("sampled")),
          m_markers(head.sideColumn(markersColumn))
    {
        // First, because a newer format may have renamed the other columns.
        for (const double version : m_format ? head.numbersIn(*m_format) : std::vector<double>())
            checkVersion(version);
        m_delta = head.frameTimes("deltams");
        m_stream.info().countsLostFrames = m_number.has_value();
        findFurtherColumns(head);
    }

    RowOutcome read(const Row& row) override
    {
        const auto delta = row.time(m_delta);
        const auto number =
            m_number ? parseWhole(row.text(m_number), m_number->mark) : std::optional(m_frame.number + 1);
        if (!delta || *delta < Duration::zero() || !number)
            return RowOutcome::Unusable;
        checkVersion(row.number(m_format).value_or(csvFormatVersion));

        place(*number, row.time(m_time), *delta);
        readOutcome(row);
        if (settingsChanged(row))
            readSettings(row);
        parseEventWords(row.text(m_event), m_frame);
        constexpr std::size_t longestInputs = 4096;
        m_frame.inputs = textOrNothing(row.text(m_inputs), longestInputs);
        m_frame.stateHash = checked(row, m_hash, parseHash(row.text(m_hash)));
        m_stream.info().sampled = m_stream.info().sampled || parseSwitch(row.text(m_sampled)).value_or(false);
        m_further.read(row, m_frame);
        for (std::string& text : parseMarkerList(textOfCell(row.text(m_markers))))
            m_stream.addMarker({.time = std::max(m_frame.time - m_frame.delta, m_stream.capture().endTime()),
                                .text = std::move(text)});
        m_stream.append(m_frame);
        return RowOutcome::Read;
    }

private:
    static void checkVersion(double version)
    {
        if (version > csvFormatVersion)
            throw Error(Core::tr(
                "it is in Stepscope format {}, and this version reads up to format {}; update Stepscope",
                version, csvFormatVersion));
    }

    void findFurtherColumns(TableHead head)
    {
        const auto aboutIndex = head.header.find(aboutColumn);
        const auto aboutCells = aboutIndex ? head.cellsIn(*aboutIndex) : std::vector<std::string_view>();
        const Description about = parseDescription(std::string(aboutCells.empty() ? "" : aboutCells.front()));
        m_stream.info().sampleKind = about.info.sampleKind;
        m_stream.info().system = about.info.system;
        m_stream.info().runStarts = about.info.runStarts;

        std::vector<std::size_t> used = indicesOf({m_markers, head.sideColumn(aboutColumn)});
        for (const std::string_view name : ownColumns) {
            if (const auto index = head.header.find(columnKey(name)))
                used.push_back(*index);
        }
        std::vector<std::string> names;
        names.reserve(m_names.size());
        for (const std::string& cell : m_names)
            names.emplace_back(textOfCell(cell));
        head.header = Header(names);
        m_further = SeriesColumns(head, m_stream.series(), {.used = used, .described = about.series});
    }

    /// Keeps the file's numbers and times while they run forwards, and counts on from there if not.
    void place(std::int64_t number, std::optional<Duration> time, Duration delta)
    {
        const std::int64_t lastNumber =
            m_stream.capture().empty() ? 0 : m_stream.capture().number(m_stream.capture().size() - 1);
        const Duration lastTime = m_stream.capture().endTime();
        if (!m_renumbering && !m_stream.capture().empty()
            && (number <= lastNumber || (time && *time < lastTime))) {
            m_renumbering = true;
            m_sink.warn(Core::tr(
                "The rows after frame {} are out of order, and were renumbered as they stand.", lastNumber));
        }
        const bool keepsTime = !m_renumbering && time && *time >= Duration::zero();
        m_frame.number = m_renumbering ? lastNumber + 1 : number;
        m_frame.time = keepsTime ? *time : lastTime + std::min(delta, limits::maxDuration);
        m_frame.delta = delta;
    }

    /// Warns of a cell that holds something, but gave no value.
    template <typename Value>
    std::optional<Value> checked(const Row& row, const std::optional<Column>& column,
                                 std::optional<Value> value)
    {
        if (!value && column && !row.text(column).empty() && !meansUnknown(row.text(column))
            && m_warnedColumns.insert(column->index).second)
            m_sink.warn(Core::tr("Some cells of {} are unreadable or out of range, and count as unknown.",
                                 m_names[column->index]));
        return value;
    }

    template <typename Value>
    std::optional<Value> within(const Row& row, const std::optional<Column>& column, Value least, Value most)
    {
        if (!column || row.text(column).empty())
            return std::nullopt;
        std::optional<Value> value;
        if constexpr (std::is_same_v<Value, Duration>)
            value = row.time(column);
        else if constexpr (std::is_same_v<Value, double>)
            value = row.number(column);
        else
            value = parseWhole(row.text(column), column->mark);
        return checked(row, column, value && *value >= least && *value <= most ? value : std::nullopt);
    }

    void readOutcome(const Row& row)
    {
        const Duration zero{};
        m_frame.set(series::fixedSteps, within<std::int64_t>(row, m_steps, 0, mostSteps));
        m_frame.set(series::updateDelta, within(row, m_updateDelta, -mostGameTime, mostGameTime));
        m_frame.set(series::alpha, within(row, m_alpha, 0.0, 1e9));
        m_frame.set(series::remainder, within(row, m_remainder, -mostGameTime, limits::maxCaptureLength));
        m_frame.set(series::dropped, within(row, m_dropped, zero, mostGameTime));
        m_frame.set(series::adjusted, within(row, m_adjusted, -mostGameTime, mostGameTime));
        for (std::size_t i = 0; i < m_costs.size(); ++i)
            m_frame.set(series::phasesAndWait[i], within(row, m_costs[i], zero, mostGameTime));
        m_frame.set(series::cpuDelta, within(row, m_cpuDelta, zero, limits::maxDuration));
        m_frame.set(series::displayed, within(row, m_displayed, zero, limits::maxDuration));
    }

    void readSettings(const Row& row)
    {
        FrameSettings& settings = m_frame.settings;
        settings.targetFps = row.number(m_targetFps) == 0
            ? std::nullopt
            : within(row, m_targetFps, limits::minTargetFps, limits::maxTargetFps);
        settings.timeScale = within(row, m_timeScale, 0.0, limits::maxTimeScale);
        settings.maxDelta = within(row, m_maxDelta, Duration(1), limits::maxDuration);
        settings.maxSteps =
            within(row, m_maxSteps, std::int64_t(1), std::numeric_limits<std::int64_t>::max());
        settings.steady = parseSwitch(row.text(m_steady)).value_or(false);
        settings.limiter = valueOfWord<LimiterKind>(lowered(row.text(m_limiter)));
        // Godot scales its step, so other engines' rows can be outside our loop's range.
        settings.fixedTime = settings.limiter
            ? within(row, m_fixedTime, limits::minFixedTime, limits::maxFixedTime)
            : within(row, m_fixedTime, Duration(1), limits::maxDuration);
        constexpr std::size_t longestDriver = 200;
        settings.driver = textOrNothing(row.text(m_driver), longestDriver);
    }

    /// Settings seldom change, so their cells are kept and compared.
    bool settingsChanged(const Row& row)
    {
        bool changed = false;
        auto kept = m_settingsCells.begin();
        for (const auto* column : {&m_targetFps, &m_fixedTime, &m_timeScale, &m_maxDelta, &m_maxSteps,
                                   &m_steady, &m_limiter, &m_driver}) {
            if (const std::string_view cell = row.text(*column); cell != *kept) {
                *kept = cell;
                changed = true;
            }
            ++kept;
        }
        return changed;
    }

    FrameSink& m_sink;
    CaptureBuilder& m_stream;
    std::vector<std::string> m_names;
    std::set<std::size_t> m_warnedColumns;
    std::optional<Column> m_format, m_number, m_time, m_delta;
    std::optional<Column> m_steps, m_updateDelta, m_alpha, m_remainder, m_dropped, m_adjusted;
    std::array<std::optional<Column>, series::phasesAndWait.size()> m_costs;
    std::optional<Column> m_targetFps, m_fixedTime, m_timeScale, m_maxDelta, m_maxSteps, m_steady, m_limiter,
        m_driver;
    std::optional<Column> m_event, m_inputs, m_hash, m_cpuDelta, m_displayed, m_sampled, m_markers;
    SeriesColumns m_further;
    Frame m_frame;
    std::array<std::string, 8> m_settingsCells;
    bool m_renumbering = false;
};

} // namespace

TableFormat stepscopeCsvFormat()
{
    return {.recognises =
                [](const Header& header) {
                    return (header.has("deltams") && header.has("fixedsteps"))
                        || (header.has("format") && header.has("frame")
                            && (header.has("deltams") || header.has("fixedsteps")));
                },
            .open = openAs<StepscopeCsvReader>,
            .ownColumn = "deltams"};
}

} // namespace stepscope
