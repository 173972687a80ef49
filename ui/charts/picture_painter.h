#pragma once

#include "line_layer.h"
#include "picture.h"

class QWidget;

namespace stepscope {

/// Where a picture's data goes in a widget. The left and right edges depend on the font alone, so
/// charts above each other line up.
[[nodiscard]] QRect plotAreaOf(const QWidget& widget, const Picture& picture);

/// Fills the whole of the widget's rectangle, in its font and palette.
void paintPicture(QPainter& painter, const QWidget& widget, const Picture& picture, LineLayer& lines);

} // namespace stepscope
