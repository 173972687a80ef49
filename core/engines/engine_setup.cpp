#include "capture/errors.h"
#include "capture/text/numbers.h"
#include "capture/text/strings.h"
#include "replay.h"

#include <fmt/format.h>

#include <algorithm>

namespace stepscope {
namespace {

void refuseMissingKnobs(const EngineSpec& spec, const SettingOverrides& given)
{
    const auto require = [&](bool isGiven, Knob knob, std::string_view option) {
        if (isGiven && spec.nameOf(knob).empty())
            throw Error(fmt::format("the {} engine has no setting like {}", spec.name, option));
    };
    require(given.maxDelta.has_value(), Knob::MaxDelta, "--max-delta");
    require(given.maxSteps.has_value(), Knob::MaxSteps, "--max-steps");
    require(given.timeScale.has_value(), Knob::TimeScale, "--time-scale");
    require(given.steady.has_value(), Knob::Steady, "--steady");
    require(given.limiter.has_value(), Knob::Limiter, "--limiter");

    const bool noMaxDelta = given.maxDelta && !*given.maxDelta;
    if (!spec.limitsAreOptional && (noMaxDelta || (given.maxSteps && !*given.maxSteps)))
        throw Error(fmt::format("the {} engine cannot turn {} off", spec.name,
                                spec.nameOf(noMaxDelta ? Knob::MaxDelta : Knob::MaxSteps)));
}

double extraValue(const EngineSpec& spec, const std::string& key, const std::string& text)
{
    const auto extra = std::ranges::find(spec.extras, key, &EngineSpec::Extra::key);
    if (extra == spec.extras.end()) {
        std::vector<std::string> keys;
        std::ranges::transform(spec.extras, std::back_inserter(keys),
                               [](const auto& each) { return std::string(each.key); });
        throw Error(fmt::format("the {} engine has no setting \"{}\" for --set; {}", spec.name,
                                printable(key),
                                keys.empty() ? "it has none" : "it has " + joined(keys, " and ")));
    }
    if (!extra->most) {
        if (const auto on = parseSwitch(text))
            return *on ? 1 : 0;
        throw Error(fmt::format("--set {} takes on or off, not \"{}\"", key, printable(text)));
    }
    if (const auto number = parseNumber(text); number && *number >= 0 && *number <= *extra->most)
        return *number;
    throw Error(
        fmt::format("--set {} takes a number from 0 to {}, not \"{}\"", key, *extra->most, printable(text)));
}

} // namespace

EngineSetup setUpEngine(const ReplayOptions& options)
{
    const EngineSpec& spec = engineNamed(options.engine);
    refuseMissingKnobs(spec, options.overrides);
    EngineSetup setup{.settings = options.overrides.appliedTo(spec.defaults)};
    try {
        validate(setup.settings);
    } catch (const std::invalid_argument& error) {
        throw Error(error.what());
    }
    for (const EngineSpec::Extra& extra : spec.extras)
        setup.extras.emplace(extra.key, extra.initial);
    for (const auto& [key, text] : options.extras)
        setup.extras[key] = extraValue(spec, key, text);
    return setup;
}

} // namespace stepscope
