#include "base/median.h"
#include "base/strings.h"
#include "kinds.h"

namespace stepscope {
namespace {

/// Most processors throttle from about these temperatures on.
constexpr std::array heatLimits{std::pair(series::cpuTemperature, 95.0),
                                std::pair(series::gpuTemperature, 87.0)};
/// A higher reading is a broken sensor's.
constexpr double hottestReading = 125;
constexpr double leastHotPercent = 5;
constexpr std::size_t framesToReadSensors = 2000;

constexpr std::array softwareRenderers{
    "llvmpipe",   "softpipe", "lavapipe", "swiftshader", "software rasterizer", "microsoft basic render",
    "gdi generic"};

} // namespace

void findMachineNotes(const Play& play, Findings& findings)
{
    const Capture& capture = play.capture;
    const std::vector<std::size_t> frames = spreadOver(play.ranges, framesToReadSensors);
    for (const auto& [id, limit] : heatLimits) {
        Finding finding{
            .kind = FindingKind::HotSensor, .severity = Severity::Note, .series = capture.series[id].key};
        std::vector<double> hot;
        double known = 0;
        for (const std::size_t frame : frames) {
            const double celsius = capture.value(id, frame);
            known += std::isnan(celsius) ? 0 : 1;
            if (celsius >= limit && celsius <= hottestReading) {
                hot.push_back(celsius);
                finding.concerns(capture.number(frame), capture.span(frame));
            }
        }
        const double percent = 100 * static_cast<double>(hot.size()) / known;
        if (!(percent >= leastHotPercent))
            continue;
        finding.place = play.span();
        finding.set(Figure::SharePct, percent);
        finding.set(Figure::Celsius, medianOf(std::move(hot)));
        findings.push_back(std::move(finding));
    }

    const std::string gpu = lowered(capture.info.fact("gpu"));
    if (std::ranges::any_of(softwareRenderers,
                            [&](const char* name) { return gpu.find(name) != std::string::npos; }))
        findings.push_back({.kind = FindingKind::SoftwareRenderer,
                            .severity = Severity::Note,
                            .name = std::string(capture.info.fact("gpu")),
                            .place = play.span()});
}

} // namespace stepscope
