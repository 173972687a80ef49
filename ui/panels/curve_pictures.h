#pragma once

#include "analysis/curves.h"
#include "ui/charts/picture.h"

namespace stepscope {

struct NamedCurve {
    QString name;
    std::vector<CurvePoint> points;
};

/// One line for each curve, on axes that start at zero and take them all in.
[[nodiscard]] Picture curvesPicture(const QString& title, const QString& xUnit, const QString& yUnit,
                                    const std::vector<NamedCurve>& curves);

/// For curves from `percentileCurve`.
[[nodiscard]] Picture percentilePicture(const std::vector<NamedCurve>& curves);

} // namespace stepscope
