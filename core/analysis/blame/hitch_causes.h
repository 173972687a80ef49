#pragma once

#include "analysis/hitches/hitches.h"

namespace stepscope {

/// For people, such as "Shader compilation".
[[nodiscard]] std::string titleOf(HitchCause cause);

/// A sentence, such as "Path finding took 47 ms, where it usually takes 0.4 ms."
[[nodiscard]] std::string describe(const Contributor& contributor);

/// Works out the cause from whatever the capture has.
void explain(const Capture& capture, Hitch& hitch);

struct WorstHitches {
    std::vector<Hitch> listed;
    std::size_t total = 0;
};

/// The longest first, with their causes.
[[nodiscard]] WorstHitches worstHitches(const Capture& capture, FrameRange range, std::size_t mostListed,
                                        const std::stop_token& stop = {});

/// A few words for a table: the contributors' short names, or else the cause's title. Empty if the cause is
/// not known.
[[nodiscard]] std::string describeCause(const Hitch& hitch);

} // namespace stepscope
