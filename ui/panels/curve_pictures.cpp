#include "curve_pictures.h"

#include "ui/common/text.h"

namespace stepscope {

Picture curvesPicture(const QString& title, const QString& xUnit, const QString& yUnit,
                      const std::vector<NamedCurve>& curves)
{
    Picture picture{.title = title, .x = {.to = 1e-6, .unit = xUnit}, .y = {.unit = yUnit}};
    double highest = 0;
    for (const NamedCurve& curve : curves) {
        Picture::Line line{.name = curve.name,
                           .ink = nthInk(picture.lines.size()),
                           .dashes = nthDashes(picture.lines.size())};
        for (const CurvePoint& point : curve.points) {
            line.points.append({point.x, point.y});
            picture.x.to = std::max(picture.x.to, point.x);
            highest = std::max(highest, point.y);
        }
        picture.lines.push_back(std::move(line));
    }
    picture.y.to = roundCeiling(highest);
    return picture;
}

Picture percentilePicture(const std::vector<NamedCurve>& curves)
{
    Picture picture = curvesPicture(Words::tr("Percentiles"), {}, Words::tr("ms"), curves);
    picture.x = {
        .to = mostNines, .isWhole = true, .label = [](double nines) { return qs(percentileLabel(nines)); }};
    return picture;
}

} // namespace stepscope
