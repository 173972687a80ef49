#pragma once

#include "table.h"

#include <array>

namespace stepscope {

TableFormat stepscopeCsvFormat();
TableFormat presentMonFormat();
TableFormat afterburnerFormat();
TableFormat mangoHudFormat();
TableFormat oldMangoHudFormat();
TableFormat unityAnalyzerFormat();
TableFormat unrealFormat();
TableFormat summaryFormat();
TableFormat frapsFormat();

/// The tables that are known by their header, in the order in which they are tried.
inline constexpr std::array knownFormats{
    stepscopeCsvFormat, presentMonFormat, afterburnerFormat, mangoHudFormat,    unityAnalyzerFormat,
    unrealFormat,       summaryFormat,    frapsFormat,       oldMangoHudFormat,
};

/// Any other table, or a bare list. It is tried last.
TableFormat plainTableFormat();

} // namespace stepscope
