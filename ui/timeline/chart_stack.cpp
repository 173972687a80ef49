#include "chart_stack.h"

#include "frame_text.h"
#include "loop/durations.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QKeyEvent>
#include <QPainter>

namespace stepscope {
namespace {

std::vector<Picture::Note> changesIn(const TrackInput& input)
{
    // While a slider is dragged, every frame is a change. One mark stands for those within a few pixels.
    const Duration apart = input.view.length() / std::max(input.width / 6, 1);
    std::vector<std::size_t> changes;
    for (const PixelColumn& column : input.columns) {
        const std::size_t index = input.capture.nextChange(column.frames);
        if (index == column.frames.end)
            continue;
        if (changes.size() >= 2
            && input.capture.time(index) - input.capture.time(changes[changes.size() - 2]) < apart)
            changes.pop_back();
        changes.push_back(index);
    }
    std::vector<Picture::Note> marks;
    marks.reserve(changes.size());
    for (const std::size_t index : changes)
        marks.push_back({toSeconds(spanOf(input.capture, index).from), describeChange(input.capture, index)});
    return marks;
}

} // namespace

ChartStack::ChartStack(TimelineState& state, std::vector<Track> tracks) : m_state(state)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Charts"));
    QBoxLayout* column = columnOf({});
    column->setSpacing(0);
    column->setContentsMargins(1, 1, 1, 1);
    setLayout(column);
    for (Track& track : tracks) {
        auto* chart = new TimeChart(state, m_capture);
        describe(chart, {}, track.explanation);
        column->addWidget(chart, track.heightShare);
        m_rows.push_back({std::move(track), chart});
    }
    connect(&state, &TimelineState::viewChanged, this, [this] { redraw(Redraw::AtOnce); });
    connect(&m_pieceTimer, &QTimer::timeout, this, &ChartStack::drawNextPiece);
}

void ChartStack::setCapture(Capture capture, Redraw redraw)
{
    const bool wasEmpty = m_capture.empty();
    m_capture = std::move(capture);
    for (const Row& row : m_rows) {
        const bool isHidden = !m_capture.empty() && row.track.appliesTo && !row.track.appliesTo(m_capture);
        if (row.chart->isHidden() != isHidden)
            row.chart->setHidden(isHidden);
    }
    this->redraw(wasEmpty ? Redraw::AtOnce : redraw);
}

void ChartStack::setEmptyMessage(const QString& message)
{
    if (std::exchange(m_emptyMessage, message) != message && m_capture.empty())
        redraw(Redraw::AtOnce);
}

std::vector<ChartStack::Pending> ChartStack::pictures() const
{
    const TrackInput input =
        TrackInput::of(m_capture, m_state.view(), m_rows.front().chart->plotArea().width());
    std::vector<Picture::Note> marks = changesIn(input);
    std::vector<Pending> result;
    for (const Row& row : m_rows) {
        if (row.chart->isHidden())
            continue;
        Picture picture = row.track.draw(input);
        picture.x = {.from = toSeconds(input.view.from), .to = toSeconds(input.view.to), .unit = tr("s")};
        picture.labelsX = false;
        picture.marks = marks;
        if (m_capture.empty())
            picture.message =
                result.empty() && !m_emptyMessage.isEmpty() ? m_emptyMessage : QStringLiteral(" ");
        result.push_back({row.chart, std::move(picture)});
        for (Picture::Note& mark : marks)
            mark.label.clear(); // the first chart has named them
    }
    result.back().picture.labelsX = true;
    return result;
}

void ChartStack::redraw(Redraw how)
{
    if (!isVisible())
        return;
    // Starting afresh each time would show nothing at all on a thread that is too busy to finish.
    if (how == Redraw::InPieces && m_pieceTimer.isActive()) {
        m_isStale = true;
        return;
    }
    m_isStale = false;
    m_pending = pictures();
    if (how == Redraw::InPieces) {
        m_pieceTimer.start(0);
        return;
    }
    m_pieceTimer.stop();
    for (Pending& pending : std::exchange(m_pending, {})) {
        pending.chart->setPicture(std::move(pending.picture));
        pending.chart->updateTip();
    }
}

void ChartStack::drawNextPiece()
{
    const TimePoint began = Clock::now();
    if (m_pending.empty()) {
        m_pieceTimer.stop();
        for (const Row& row : m_rows) {
            row.chart->present();
            row.chart->updateTip();
        }
        if (m_isStale)
            redraw(Redraw::InPieces);
    } else {
        m_pending.back().chart->prepare(std::move(m_pending.back().picture));
        m_pending.pop_back();
    }
    m_drawingTime += Clock::now() - began;
}

void ChartStack::resizeEvent(QResizeEvent* /*event*/)
{
    redraw(Redraw::AtOnce);
}

void ChartStack::showEvent(QShowEvent* /*event*/)
{
    redraw(Redraw::AtOnce);
}

void ChartStack::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
}

void ChartStack::keyPressEvent(QKeyEvent* event)
{
    const int direction = event->key() == Qt::Key_Left ? -1 : 1;
    if (m_capture.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        QWidget::keyPressEvent(event);
    else if (event->modifiers().testFlag(Qt::ControlModifier))
        m_state.pan(direction / 4.0);
    else
        stepFrame(direction);
}

void ChartStack::stepFrame(int direction)
{
    const TimeSpan view = m_state.view();
    const auto& picked = m_state.place().frame;
    std::size_t index = m_capture.firstAfter(view.from + view.length() / 2);
    if (picked && direction > 0)
        index = m_capture.firstAfter(picked->to);
    else if (picked)
        index = std::max<std::size_t>(m_capture.firstAfter(picked->to - Duration(1)), 1) - 1;
    m_state.pickFrame(spanOf(m_capture, std::min(index, m_capture.size() - 1)));
}

} // namespace stepscope
