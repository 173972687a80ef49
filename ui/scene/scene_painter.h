#pragma once

#include "scene/scene.h"

#include <QPointF>

#include <optional>

class QPainter;
class QWidget;

namespace stepscope {

enum class Clicks : std::uint8_t { Push, DoNothing };

/// Fills the widget with the three runners, and the arena below them.
void paintScene(QPainter& painter, const QWidget& widget, const Scene& scene, Clicks clicks);

/// The place in the arena that a click in the widget falls on.
[[nodiscard]] std::optional<Push> pushAt(const QWidget& widget, QPointF click);

/// The height at which the arena takes the whole width.
[[nodiscard]] int sceneHeightFor(const QWidget& widget, int width);

} // namespace stepscope
