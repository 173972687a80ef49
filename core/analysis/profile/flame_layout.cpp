#include "flame_layout.h"

namespace stepscope {

std::vector<FlameBox> flameBoxes(const Profile& profile, std::size_t root, double width, double narrowest)
{
    std::vector<FlameBox> boxes{{.node = root, .width = width}};
    while (boxes.back().node != 0)
        boxes.push_back({.node = profile.nodes[boxes.back().node].parent, .width = width});
    std::ranges::reverse(boxes);
    for (int row = 0; FlameBox & box : boxes)
        box.row = row++;
    const double wholeMs = profile.nodes[root].total.ms;
    for (std::size_t next = boxes.size() - 1; next < boxes.size() && wholeMs > 0; ++next) {
        FlameBox box = boxes[next];
        ++box.row;
        for (const std::size_t child : profile.nodes[box.node].children) {
            box.node = child;
            box.width = width * profile.nodes[child].total.ms / wholeMs;
            if (box.width < narrowest)
                break;
            boxes.push_back(box);
            box.left += box.width;
        }
    }
    return boxes;
}

double growthOf(const Profile& profile, std::size_t node)
{
    constexpr double leastShare = 0.12;
    const Profile::Cost all = profile.nodes.front().total;
    const Profile::Cost cost = profile.nodes[node].total;
    const double least = leastShare * std::max(std::abs(all.excess()), all.usualMs);
    return std::abs(cost.excess()) > least ? cost.excess() / std::max(cost.ms, cost.usualMs) : 0;
}

} // namespace stepscope
