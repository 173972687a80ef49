#include "flame_svg.h"

#include "analysis/profile/flame_layout.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "base/translate.h"
#include "html_page.h"
#include "svg_chart.h"

namespace stepscope {

std::string flameSvg(const Profile& profile)
{
    constexpr double width = 960;
    constexpr double narrowest = 4;
    constexpr int rowHeight = 18;
    constexpr double letterWidth = 7;
    constexpr int mostRows = 60;
    if (profile.nodes.front().total.ms == 0)
        return {};
    std::string svg;
    int rows = 0;
    for (const FlameBox& box : flameBoxes(profile, 0, width, narrowest)) {
        if (box.row == mostRows)
            break;
        rows = box.row + 1;
        const Profile::Node& node = profile.nodes[box.node];
        const Profile::Entry& entry = profile.entries[node.entry];
        const double growth = profile.isComparison() ? growthOf(profile, box.node) : 0;
        const std::string label = entry.label();
        const std::string whole = growth == 0
            ? fmt::format("{}  {}", label, formatMs(node.total.ms))
            : Core::tr("{}  {}, usually {}", label, formatMs(node.total.ms), formatMs(node.total.usualMs));
        const bool isPlain = profile.isComparison() ? growth == 0 : entry.kind != Profile::Entry::Kind::Code;
        const auto letters = static_cast<std::size_t>(box.width / letterWidth);
        // An inner picture cuts off what does not fit.
        svg += fmt::format(
            R"(<svg x="{:.1f}" y="{}" width="{:.1f}" height="{}">{})"
            R"(<rect width="100%" height="100%" fill="{}" opacity="{:.2f}"/>{}</svg>)"
            "\n",
            box.left, box.row * rowHeight, box.width - 1, rowHeight - 1, htmlElement("title", whole),
            isPlain ? "#888" : seriesColour(growth < 0 ? 0 : 1), 0.25 + 0.3 * std::abs(growth),
            letters < 4 ? "" : svgText(3, rowHeight - 5, "start", whole.size() <= letters ? whole : label));
    }
    const std::string frames = Core::counted(static_cast<std::int64_t>(profile.frames), Noun::Frame);
    const std::string caption = profile.isComparison()
        ? Core::tr("Where the time goes in {}, on average. Orange has grown beside usual frames.", frames)
        : Core::tr("Where the time goes in {}, on average.", frames);
    return fmt::format(R"(<svg class="chart" role="img" viewBox="0 0 {} {}">{}</svg>)"
                       "\n",
                       width, rows * rowHeight, svg)
        + htmlElement("p", caption, R"(class="legend")") + "\n";
}

} // namespace stepscope
