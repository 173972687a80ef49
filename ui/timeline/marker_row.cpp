#include "marker_row.h"

#include "frame_text.h"
#include "scale.h"
#include "ui/style/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace stepscope {
namespace {

using Flag = MarkerRow::Flag;

void addChanges(std::vector<Flag>& flags, const TrackInput& input, Duration apart)
{
    // While a slider is dragged, every frame is a change. The last one stands for those just before it.
    std::vector<std::size_t> changes;
    const FrameRange shown = input.capture.between(input.view.from, input.view.to);
    for (std::size_t index = input.capture.nextChange(shown); index < shown.end;) {
        const std::size_t end =
            std::min(input.capture.firstAfter(input.capture.time(index) + apart), shown.end);
        constexpr int mostLookedAt = 64;
        for (int i = 0; i < mostLookedAt && input.capture.nextChange({index + 1, end}) < end; ++i)
            index = input.capture.nextChange({index + 1, end});
        changes.push_back(index);
        index = input.capture.nextChange({end, shown.end});
    }
    for (const std::size_t index : changes) {
        const Duration time = input.capture.span(index).from;
        flags.push_back({Flag::Kind::Change, {time, time}, describeChange(input.capture, index)});
    }
}

void addMarkers(std::vector<Flag>& flags, const TrackInput& input, Duration apart)
{
    const Markers& markers = input.capture.markers;
    for (Markers::Cursor marker = markers.from(input.view.from);
         !marker.atEnd() && marker->time <= input.view.to; marker = markers.from(marker->time + apart))
        flags.push_back(
            {Flag::Kind::Marker, {marker->time, marker->time + marker->length}, qs(marker->text)});
}

} // namespace

MarkerRow::MarkerRow(Session& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Markers and notes"));
}

void MarkerRow::chooseHeight()
{
    const Document& document = m_session.current();
    const Capture& capture = document.capture();
    m_isNeeded = (document.source && document.source->isTunable()) || !capture.markers.empty()
        || !capture.notes.empty() || capture.nextChange(capture.all()) < capture.size();
}

QSize MarkerRow::sizeHint() const
{
    return {0, m_isNeeded ? fontMetrics().height() + 3 : 1};
}

std::vector<Duration> MarkerRow::draw(const TrackInput& input)
{
    m_view = input.view;
    m_flags.clear();
    const Duration apart = input.view.length() / std::max(input.width / 6, 1) + Duration(1);
    addChanges(m_flags, input, apart);
    addMarkers(m_flags, input, apart);
    for (const Marker& note : input.capture.notes) {
        if (note.time <= m_view.to && note.time + note.length >= m_view.from)
            m_flags.push_back({Flag::Kind::Note, {note.time, note.time + note.length}, qs(note.text)});
    }
    std::ranges::stable_sort(m_flags, {}, [](const Flag& flag) { return flag.time.from; });
    update();

    // A line for each of a crowd of markers would hide the frames.
    constexpr std::size_t mostLines = 24;
    std::vector<Duration> lines;
    for (const Flag& flag : m_flags) {
        if (m_flags.size() <= mostLines || flag.kind == Flag::Kind::Note)
            lines.push_back(flag.time.from);
    }
    return lines;
}

QRect MarkerRow::boxOf(std::size_t flag) const
{
    const TimeScale scale = TimeScale::of(*this, m_view);
    const auto leftOf = [&](std::size_t index) {
        return index < m_flags.size()
            ? std::max(static_cast<int>(scale.pixelOf(m_flags[index].time.from)), scale.left)
            : width();
    };
    const int wanted = fontMetrics().horizontalAdvance(m_flags[flag].text) + 10;
    return {leftOf(flag), 0, std::clamp(leftOf(flag + 1) - leftOf(flag) - 1, 2, wanted), height() - 1};
}

const Flag* MarkerRow::flagAt(QPoint point) const
{
    for (std::size_t i = 0; i < m_flags.size(); ++i) {
        if (boxOf(i).adjusted(-2, 0, 0, 0).contains(point))
            return &m_flags[i];
    }
    return nullptr;
}

void MarkerRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(0, height() - 1, width(), 1, gridColour(palette()));
    if (!m_isNeeded || m_session.capture().empty())
        return;
    const QFontMetrics metrics = fontMetrics();
    const TimeScale scale = TimeScale::of(*this, m_view);
    const auto colourOfFlag = [this](const Flag& flag) {
        if (flag.kind == Flag::Kind::Change)
            return palette().color(QPalette::PlaceholderText);
        return colourOf(flag.kind == Flag::Kind::Note ? Hue::Orange : Hue::Green, palette());
    };
    const QRect row(scale.left, 0, scale.width, height() - 1);
    for (const Flag& flag : m_flags) {
        if (flag.time.length() > Duration::zero())
            painter.fillRect(scale.bandOf(flag.time, row, 1) & QRectF(row), faded(colourOfFlag(flag), 0.25F));
    }
    painter.setPen(palette().color(QPalette::Text));
    for (std::size_t i = 0; i < m_flags.size(); ++i) {
        const QRect box = boxOf(i);
        painter.fillRect(box.left(), box.top(), 2, box.height(), colourOfFlag(m_flags[i]));
        if (box.width() > 2 * metrics.height() || box.width() > metrics.horizontalAdvance(m_flags[i].text))
            painter.drawText(box.adjusted(5, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                             metrics.elidedText(m_flags[i].text, Qt::ElideRight, box.width() - 5));
    }
}

bool MarkerRow::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Flag* flag = flagAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       flag != nullptr ? plainTip(flag->text + u'\n' + spanText(flag->time)) : QString(),
                       this);
    return true;
}

void MarkerRow::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Flag* flag = flagAt(event->pos());
    if (flag != nullptr && flag->kind == Flag::Kind::Note)
        Q_EMIT noteOpened(flag->time);
    else if (flag != nullptr)
        m_session.goTo(flag->time);
}

} // namespace stepscope
