#pragma once

#include "ui/timeline/track_stack.h"
#include "ui/timeline/track_view.h"

#include <QTest>

namespace stepscope::test {

/// A timeline with no window around it.
struct ShownTimeline {
    explicit ShownTimeline(const Capture& capture)
    {
        session.add({.name = "test", .streams = {capture}});
        stack.resize(900, 500);
        stack.show();
        if (!QTest::qWaitForWindowExposed(&stack, 60'000))
            throw std::runtime_error("the timeline did not show");
    }

    [[nodiscard]] TrackView& track(std::size_t index) const { return *stack.views().at(index); }

    [[nodiscard]] QPoint at(double fraction) const
    {
        const QRect area = track(0).plotArea();
        return {area.left() + static_cast<int>(fraction * area.width()), area.center().y()};
    }

    static void drag(QWidget& widget, Qt::MouseButton button, QPoint from, QPoint to)
    {
        QTest::mousePress(&widget, button, {}, from);
        QTest::mouseMove(&widget, to);
        QTest::mouseRelease(&widget, button, {}, to);
    }

    Session session;
    TimelineState& state = session.timeline();
    TrackStack stack{session};
};

} // namespace stepscope::test
