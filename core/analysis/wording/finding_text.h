#pragma once

#include "analysis/advice/advice.h"

namespace stepscope {

/// Plain text, which may hold users' names. Where there is nothing to say, a part is empty.
struct FindingText {
    std::string title;
    /// What was measured.
    std::string evidence{};
    /// What is inferred from that.
    std::string suspicion{};
    /// What this capture's reader can do.
    std::string remedy{};
};

[[nodiscard]] FindingText textOf(const Finding& finding, const Advice& advice);

/// A finding, together with those that have the same cure.
struct Card {
    /// The index of the first.
    std::size_t finding = 0;
    FindingText text;
    /// Such as "Fault: 1.2 s lost" or "Note". A lesson has none.
    std::string weight;
};

[[nodiscard]] std::vector<Card> cardsOf(const Advice& advice);

/// Every number that a finding's sentences quote, by its key.
[[nodiscard]] std::map<std::string, double> figuresOf(const Finding& finding);

} // namespace stepscope
