#include "trend_text.h"

#include "analysis/groups/causes.h"
#include "analysis/statistics/figure_tables.h"
#include "base/numbers.h"
#include "base/sharing.h"
#include "base/strings.h"

#include <cmath>

namespace stepscope {
namespace {

constexpr std::size_t fewBuilds = 40;

std::string whereItShifted(const BuildTrend& trend, const Shift& shift)
{
    const std::string& first = trend.builds[shift.span.begin]->name;
    const std::string& last = trend.builds[shift.span.end - 1]->name;
    const std::string& at = trend.builds[shift.build]->name;
    const std::string direction = shift.change.verdictText();
    if (shift.kind == Shift::Kind::Creep)
        return Core::tr("It slowly got {} between {} and {}", direction, first, last);
    return shift.span.size() == 1
        ? Core::tr("It got {} at {}", direction, at)
        : Core::tr("It got {} between {} and {}, probably at {}", direction, first, last, at);
}

void addConditionNotes(const BuildTrend& trend, std::vector<std::string>& notes)
{
    constexpr std::size_t mostListed = 3;
    std::map<std::string_view, std::vector<const ConditionChange*>> byLabel;
    for (const ConditionChange& change : trend.conditionChanges)
        byLabel[change.label].push_back(&change);
    for (auto& [label, changes] : byLabel) {
        if (changes.size() > mostListed) {
            notes.push_back(Core::tr(
                "{} changes {} times, first at {}. Builds are best compared under the same conditions.",
                label, changes.size(), trend.builds[changes.front()->build]->name));
            continue;
        }
        for (const ConditionChange* change : changes) {
            const auto tellsOfIt = [&](const Shift& shift) {
                return std::ranges::any_of(trend.changesBeside(shift), [&](const ConditionChange& told) {
                    return told.build == change->build && told.label == change->label;
                });
            };
            if (std::ranges::none_of(trend.course.shifts, tellsOfIt))
                notes.push_back(Core::tr("{} changed at {}, from {} to {}.", label,
                                         trend.builds[change->build]->name, change->before, change->after));
        }
    }
}

/// By build.
std::map<std::size_t, const Shift*> stepsOf(const BuildTrend& trend)
{
    std::map<std::size_t, const Shift*> steps;
    for (const Shift& shift : trend.course.shifts) {
        if (shift.kind == Shift::Kind::Step)
            steps[shift.build] = &shift;
    }
    return steps;
}

} // namespace

std::string headlineOf(const BuildTrend& trend)
{
    const std::string& label = trend.metric.label;
    const std::size_t builds = trend.builds.size();
    if (trend.course.levels.empty())
        return Core::tr("With one run of each of two builds, noise cannot be judged.");
    if (const std::size_t steps = stepsOf(trend).size(); steps > 0) {
        return steps == 1 ? Core::tr("{} has one step in {} builds.", label, builds)
                          : Core::tr("{} has {} steps in {} builds.", label, steps, builds);
    }
    if (!trend.course.shifts.empty())
        return Core::tr("{} changed over {} builds, with no clear step.", label, builds);
    double mean = 0;
    for (std::size_t build = 0; build < builds; ++build)
        mean += trend.meanOf(build) / static_cast<double>(builds);
    std::string flat =
        Core::tr("{} shows no step in {} builds, and averages {}.", label, builds, trend.metric.textOf(mean));
    const double least = trend.course.leastSeenPercent;
    if (!std::isfinite(least))
        return flat;
    return least >= 100 ? Core::tr("{} Only a very large step would have shown, so record more runs.", flat)
                        : Core::tr("{} A step of about {} % in the newest build would probably have shown.",
                                   flat, formatNumber(least, least < 1 ? 1 : 0));
}

std::string shiftText(const BuildTrend& trend, const Shift& shift)
{
    const Change& change = shift.change;
    std::string text = Core::tr("{}: from {} to {} ({}).", whereItShifted(trend, shift),
                                change.metric.textOf(change.before.mean),
                                change.metric.textOf(change.after.mean), change.amountAndInterval());
    if (!shift.causes.empty())
        say(text, causesText(shift.causes));
    std::vector<std::string> others;
    for (const ConditionChange& other : trend.changesBeside(shift))
        others.push_back(Core::tr("{} from {} to {}", other.label, other.before, other.after));
    if (!others.empty())
        say(text,
            Core::tr("The build may not be the cause, since more changed there: {}.", joined(others, "; ")));
    return text;
}

std::string sidesText(const BuildTrend& trend, const Shift& shift)
{
    const auto namesOf = [&](BuildRange builds) {
        const std::string& first = trend.builds[builds.begin]->name;
        return builds.size() == 1 ? first : Core::tr("{} to {}", first, trend.builds[builds.end - 1]->name);
    };
    const auto [before, after] = comparedBuilds(trend, shift);
    return Core::tr("A has the runs of {}, and B those of {}.", namesOf(before), namesOf(after));
}

std::vector<std::string> cautionsAbout(const BuildTrend& trend)
{
    std::vector<std::string> notes = trend.history->notes;
    addConditionNotes(trend, notes);
    if (!trend.course.oddBuilds.empty()) {
        std::vector<std::string> names;
        names.reserve(trend.course.oddBuilds.size());
        for (const std::size_t build : trend.course.oddBuilds)
            names.push_back(
                Core::tr("{} ({})", trend.builds[build]->name, trend.metric.textOf(trend.meanOf(build))));
        notes.push_back(
            Core::tr("A single run that is unlike its neighbours makes no step, so record these again: {}.",
                     printable(joined(names, ", "), 300)));
    }
    const auto lacksIt = [&](const Build& build) {
        const auto values = build.values.find(trend.metric.key);
        return build.runs > (values == build.values.end() ? 0 : values->second.size());
    };
    if (const auto first = std::ranges::find_if(trend.history->builds, lacksIt);
        first != trend.history->builds.end())
        notes.push_back(Core::tr("Runs without this figure are left out. The first is in {}.", first->name));
    return notes;
}

Table buildTable(const BuildTrend& trend)
{
    Table table{.columns = {{Core::tr("Build"), Table::Align::Left},
                            {Core::tr("Runs")},
                            {Core::tr("Mean")},
                            {Core::tr("Least")},
                            {Core::tr("Most")},
                            {Core::tr("Step"), Table::Align::Left}}};
    const auto steps = stepsOf(trend);
    for (std::size_t build = 0; build < trend.builds.size(); ++build) {
        const auto [least, most] = std::ranges::minmax(trend.valuesOf(build));
        const auto step = steps.find(build);
        table.rows.push_back(
            {{trend.builds[build]->name, std::to_string(trend.valuesOf(build).size()),
              trend.metric.textOf(trend.meanOf(build)), trend.metric.textOf(least), trend.metric.textOf(most),
              step == steps.end() ? "" : step->second->change.amountText()}});
    }
    return table;
}

std::string trendText(const BuildTrend& trend, BuildsListed listed)
{
    std::string text = headlineOf(trend) + "\n";
    for (const Shift& shift : trend.course.shifts)
        text += shiftText(trend, shift) + "\n";
    for (const std::string& caution : cautionsAbout(trend))
        text += Core::tr("Note: {}", caution) + "\n";
    return listed == BuildsListed::All || trend.builds.size() <= fewBuilds
        ? text + "\n" + buildTable(trend).text()
        : text;
}

std::string trendMarkdown(const BuildTrend& trend, std::span<const GateOutcome> gates)
{
    std::string points;
    for (const Shift& shift : trend.course.shifts)
        points += "- " + markdownEscaped(shiftText(trend, shift)) + "\n";
    for (const std::string& remark : remarksOf(gates, cautionsAbout(trend)))
        points += "- " + markdownEscaped(remark) + "\n";
    // A code host takes only so long a comment.
    Table newest = buildTable(trend);
    newest.rows.erase(newest.rows.begin(),
                      newest.rows.end() - std::min<std::ptrdiff_t>(std::ssize(newest.rows), fewBuilds));
    return fitForSharing("**" + markdownEscaped(headlineOf(trend)) + (points.empty() ? "**\n" : "**\n\n")
                         + points
                         + markdownFolded(Core::tr("The newest {} builds", newest.rows.size()), newest));
}

std::string trendCsv(const BuildTrend& trend)
{
    std::string text = "build,runs,mean,level,step_pct\n";
    const auto steps = stepsOf(trend);
    for (std::size_t build = 0; build < trend.builds.size(); ++build) {
        const auto step = steps.find(build);
        text += fmt::format("{},{}{}{}{}\n", csvCell(trend.builds[build]->name), trend.valuesOf(build).size(),
                            numberCell(trend.meanOf(build)),
                            trend.course.levels.empty() ? "," : numberCell(trend.course.levels[build]),
                            step == steps.end() ? "," : numberCell(step->second->change.percent()));
    }
    return text;
}

} // namespace stepscope
