#pragma once

#include "formats/table/series_columns.h"

namespace stepscope {

/// The columns of every PresentMon version, and of OCAT, FrameView and CapFrameX, which build on it. Before
/// version 2.1, a zero stands for a latency that was not measured.
inline constexpr auto presentMonSpellings = std::to_array<Spelling>({
    {"cpubusy", "cpu_busy_ms"},
    {"cpuactive", "cpu_busy_ms"},
    {"gpubusy", "gpu_busy_ms"},
    {"gpuactive", "gpu_busy_ms"},
    {"displaylatency", "latency_ms", "", Zero::IsMissing},
    {"untildisplayed", "latency_ms", "", Zero::IsMissing},
    {"allinputtophotonlatency", "input_latency_ms", "", Zero::IsMissing},
    {"pclatency", "input_latency_ms", "", Zero::IsMissing},
    {"clicktophotonlatency", "input_latency_ms", "", Zero::IsMissing},
    {"sinceinput", "input_latency_ms", "", Zero::IsMissing},
    {"animationerror", "animation_error_ms"},
    {"cpuwait", "", "ms"},
    {"gpulatency", "", "ms"},
    {"gputime", "", "ms"},
    {"gpuwait", "", "ms"},
    {"videobusy", "", "ms"},
    {"animationtime", "", "ms"},
    {"instrumentedlatency", "", "ms"},

    // The capture application's telemetry.
    {"cpuutilization", "cpu_load_pct"},
    {"gpuutilization", "gpu_load_pct"},
    {"cputemperature", "cpu_temp_c", "", Zero::IsMissing},
    {"gputemperature", "gpu_temp_c", "", Zero::IsMissing},
    {"cpufrequency", "cpu_clock_mhz", "", Zero::IsMissing},
    {"gpufrequency", "gpu_clock_mhz"},
    {"cpupower", "cpu_power_w", "", Zero::IsMissing},
    {"gpupower", "gpu_power_w"},
    {"gpumemorysizeused", "vram_mb", "B", Zero::IsValue, mbPerByte},
    {"gpumemorysize", "", "B"},
    {"gpuvoltage", "", "V"},
    {"gpumemoryvoltage", "", "V"},
    {"gpumemorypower", "", "W"},
    {"gpumemoryfrequency", "", "MHz"},
    {"gpumemorytemperature", "", "°C"},
    {"3dcomputeutilization", "", "%"},
    {"mediautilization", "", "%"},

    // FrameView's.
    {"cpuutil", "cpu_load_pct"},
    {"gpu0util", "gpu_load_pct"},
    {"gpu1util", "gpu_load_pct"},
    {"cpupackagetempc", "cpu_temp_c", "", Zero::IsMissing},
    {"gpu0tempc", "gpu_temp_c", "", Zero::IsMissing},
    {"gpu1tempc", "gpu_temp_c", "", Zero::IsMissing},
    {"cpuclkmhz", "cpu_clock_mhz"},
    {"gpu0clkmhz", "gpu_clock_mhz"},
    {"gpu1clkmhz", "gpu_clock_mhz"},
    {"cpupackagepowerw", "cpu_power_w"},
    {"pcatpowertotalw", "gpu_power_w"},
    {"nvpwrwapi", "gpu_power_w"},
    {"amdpwrwapi", "gpu_power_w"},
});

/// The other columns that these tools write before their telemetry, as keys.
inline constexpr auto otherPresentMonColumns = std::to_array<std::string_view>({"application",
                                                                                "processid",
                                                                                "swapchainaddress",
                                                                                "presentflags",
                                                                                "dropped",
                                                                                "allowstearing",
                                                                                "wasbatched",
                                                                                "dwmnotified",
                                                                                "frametype",
                                                                                "frametime",
                                                                                "displayedtime",
                                                                                "timeinseconds",
                                                                                "timeinms",
                                                                                "timeinqpc",
                                                                                "qpctime",
                                                                                "cpustarttime",
                                                                                "cpustarttimeinms",
                                                                                "cpustartqpc",
                                                                                "betweenpresents",
                                                                                "inpresentapi",
                                                                                "untilrendercomplete",
                                                                                "untilrenderstart",
                                                                                "betweendisplaychange",
                                                                                "betweenappstart",
                                                                                "betweensimulationstart",
                                                                                "renderpresentlatency"});

/// Whether a column, by its key, says when a present or a frame's start took place.
[[nodiscard]] inline bool isPresentMonClock(std::string_view key)
{
    return key.starts_with("timein") || key.starts_with("cpustart") || key.starts_with("qpc");
}

} // namespace stepscope
