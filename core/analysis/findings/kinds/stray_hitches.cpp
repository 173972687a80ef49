#include "base/median.h"
#include "kinds.h"

namespace stepscope {

void findStrayHitches(Play& play, Findings& findings)
{
    constexpr std::size_t mostOrigins = 5;
    constexpr int framesAround = 30;
    using Group = std::vector<OwnedHitch*>;
    std::map<std::pair<Cause, std::string_view>, Group> byOrigin;
    Group others;
    for (OwnedHitch& hitch : play.hitches) {
        if (!hitch.owner)
            (hitch.blame.cause == Cause::Unknown && hitch.blame.parts.empty() ? others
                                                                              : byOrigin[originOf(hitch)])
                .push_back(&hitch);
    }
    std::vector<Group> groups = eachOf(byOrigin, [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(groups, std::greater(), [](const Group& group) {
        return (*std::ranges::max_element(group, {}, &Hitch::excess))->excess();
    });
    // Slight ones of several causes get one note between them.
    const auto isSlight = [&](const Group& group) {
        Finding trial{.kind = FindingKind::StrayHitches};
        giveHitches(group, trial);
        return severityOfHitches(trial, play.seconds) == Severity::Note;
    };
    const auto slight = std::ranges::stable_partition(groups, std::not_fn(isSlight));
    const std::size_t kept =
        slight.size() == 1 && others.empty() ? groups.size() : groups.size() - slight.size();
    for (; groups.size() > std::min(kept, mostOrigins); groups.pop_back())
        others.insert(others.end(), groups.back().begin(), groups.back().end());
    std::ranges::sort(others);
    if (!others.empty())
        groups.push_back(std::move(others));

    for (const Group& group : groups) {
        Finding finding{.kind = FindingKind::StrayHitches};
        giveHitches(group, finding);
        finding.severity = severityOfHitches(finding, play.seconds);
        const Hitch& worst = **std::ranges::max_element(group, {}, &Hitch::delta);
        finding.place = {worst.time - worst.delta - framesAround * worst.usual,
                         worst.time + framesAround * worst.usual};
        findings.push_back(std::move(finding));
    }
}

} // namespace stepscope
