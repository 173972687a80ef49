#include "scene_painter.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QWidget>

namespace stepscope {
namespace {

constexpr double sceneMargin = 6;
constexpr double arenaAspect = static_cast<double>(Scene::width) / Scene::arenaHeight;

double laneHeight(const QWidget& widget)
{
    return std::max(1.5 * widget.fontMetrics().height(),
                    (widget.height() - widget.width() / arenaAspect - 2 * sceneMargin) / 3);
}

QRectF arenaOf(const QWidget& widget)
{
    const QRectF room =
        QRectF(widget.rect())
            .adjusted(sceneMargin, 3 * laneHeight(widget) + sceneMargin, -sceneMargin, -sceneMargin);
    QRectF arena({}, QSizeF(arenaAspect, 1).scaled(room.size().expandedTo({4, 4}), Qt::KeepAspectRatio));
    arena.moveCenter(room.center());
    return arena;
}

/// In whole scene units.
double blend(const Scene::Motion& before, const Scene::Motion& now, double alpha)
{
    return std::lerp(static_cast<double>(before.position), static_cast<double>(now.position), alpha)
        / Scene::subunits;
}

} // namespace

void paintScene(QPainter& painter, const QWidget& widget, const Scene& scene, Clicks clicks)
{
    const QPalette& palette = widget.palette();
    const QColor quiet = palette.color(QPalette::PlaceholderText);
    const Scene::World& now = scene.world();
    const Scene::World& before = scene.previousWorld();
    painter.fillRect(widget.rect(), palette.base());
    painter.setRenderHint(QPainter::Antialiasing);

    struct Lane {
        QString name;
        Ink ink;
        double place;
    };
    const double height = laneHeight(widget);
    QRectF lane(sceneMargin, sceneMargin / 2, widget.width() - 2 * sceneMargin, height - 2);
    for (const Lane& runner :
         {Lane{Words::tr("Update"), Ink::Blue, blend(scene.updateRunner(), scene.updateRunner(), 1)},
          Lane{Words::tr("FixedUpdate alone"), Ink::Orange, blend(before.runner, now.runner, 1)},
          Lane{Words::tr("FixedUpdate, interpolated"), Ink::Green,
               blend(before.runner, now.runner, scene.alpha())}}) {
        painter.fillRect(lane, faded(quiet, 0.1F));
        // Narrow, so that it hides little of the name and its judder is plain.
        constexpr double side = 6;
        painter.setPen(quiet);
        painter.drawText(lane, Qt::AlignCenter, runner.name);
        painter.fillRect(QRectF(lane.left() + runner.place / Scene::width * (lane.width() - side), lane.top(),
                                side, lane.height()),
                         colourOf(runner.ink, palette));
        lane.translate(0, height);
    }

    const QRectF arena = arenaOf(widget);
    const double scale = arena.width() / Scene::width;
    painter.fillRect(arena, faded(quiet, 0.1F));
    if (clicks == Clicks::Push)
        painter.drawText(arena.adjusted(4, 2, 0, 0), Words::tr("Click to push"));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Ink::Purple, palette));
    for (std::size_t i = 0; i < now.bodies.size(); ++i) {
        const QPointF place(blend(before.bodies[i].x, now.bodies[i].x, scene.alpha()),
                            blend(before.bodies[i].y, now.bodies[i].y, scene.alpha()));
        painter.drawEllipse(arena.topLeft() + place * scale, Scene::bodyRadius * scale,
                            Scene::bodyRadius * scale);
    }
}

std::optional<Push> pushAt(const QWidget& widget, QPointF click)
{
    const QRectF arena = arenaOf(widget);
    if (!arena.contains(click))
        return std::nullopt;
    const QPoint place = ((click - arena.topLeft()) * Scene::width / arena.width()).toPoint();
    return Push{std::min(place.x(), Scene::width - 1), std::min(place.y(), Scene::arenaHeight - 1)};
}

int sceneHeightFor(const QWidget& widget, int width)
{
    return static_cast<int>(4.5 * widget.fontMetrics().height() + width / arenaAspect + 2 * sceneMargin);
}

} // namespace stepscope
