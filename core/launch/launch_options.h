#pragma once

#include <QStringList>

namespace stepscope {

/// How to start a game.
struct LaunchOptions {
    /// The program and its arguments. No shell sees them.
    QStringList command{};
    /// Where it runs. If empty, where we do.
    QString folder{};
    /// Measures a game that has no link, by a preloaded library and a Vulkan layer.
    bool hook = false;
    /// Samples the stacks of all its threads. It implies `hook`.
    bool stacks = false;

    [[nodiscard]] bool usesHook() const { return hook || stacks; }

    friend bool operator==(const LaunchOptions&, const LaunchOptions&) = default;
};

} // namespace stepscope
