#include "flame_graph.h"

#include "base/numbers.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <ranges>

namespace stepscope {

QString placeText(const Profile::Entry& entry)
{
    const QString file = qs(entry.file.substr(entry.file.find_last_of("/\\") + 1));
    if (file.isEmpty())
        return qs(entry.library);
    return entry.line > 0 ? file + u':' + QString::number(entry.line) : file;
}

FlameGraph::FlameGraph()
{
    describe(this, tr("Flame graph"), {});
    setAccessibleDescription(tr(
        "A click or the arrow keys zoom, and Escape shows all. A double click or Enter shows the source."));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFrameShape(NoFrame);
}

void FlameGraph::setProfile(std::shared_ptr<const Profile> profile)
{
    std::vector<std::string> path;
    for (std::size_t node = m_root; node != 0; node = m_profile->nodes[node].parent)
        path.push_back(m_profile->entries[m_profile->nodes[node].entry].name);
    m_profile = std::move(profile);
    m_root = 0;
    m_pressedEntry.reset();
    for (const std::string& name : path | std::views::reverse) {
        const std::vector<std::size_t>& children = m_profile->nodes[m_root].children;
        const auto same = std::ranges::find_if(children, [&](std::size_t child) {
            return m_profile->entries[m_profile->nodes[child].entry].name == name
                && m_profile->nodes[child].total.ms > 0;
        });
        if (same == children.end())
            break;
        m_root = *same;
    }
    layOut();
}

void FlameGraph::setSought(const QString& text)
{
    m_sought = text;
    viewport()->update();
}

void FlameGraph::zoomTo(std::size_t node)
{
    m_root = node;
    layOut();
    // A few of its callers stay in sight.
    const QRectF box = boxOf(node);
    if (box.top() < 0 || box.bottom() > viewport()->height() / 2.0)
        verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(box.top()) - 2 * rowHeight());
    Q_EMIT entryChosen(m_profile->nodes[node].entry);
}

void FlameGraph::layOut()
{
    constexpr double narrowest = 3;
    m_boxes =
        m_profile ? flameBoxes(*m_profile, m_root, viewport()->width(), narrowest) : std::vector<FlameBox>();
    const int rows = m_boxes.empty() ? 0 : m_boxes.back().row + 1;
    verticalScrollBar()->setRange(0, rows * rowHeight() - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(rowHeight());
    viewport()->update();
}

QRectF FlameGraph::rectOf(const FlameBox& box) const
{
    const double left = std::round(box.left);
    return {left, static_cast<double>(box.row * rowHeight() - verticalScrollBar()->value()),
            std::round(box.left + box.width) - left - 1, rowHeight() - 1.0};
}

QRectF FlameGraph::boxOf(std::size_t node) const
{
    const auto box = std::ranges::find(m_boxes, node, &FlameBox::node);
    return box == m_boxes.end() ? QRectF() : rectOf(*box);
}

std::optional<std::size_t> FlameGraph::nodeAt(QPointF point) const
{
    const auto box = std::ranges::find_if(
        m_boxes, [&](const FlameBox& one) { return rectOf(one).adjusted(0, 0, 1, 1).contains(point); });
    return box == m_boxes.end() ? std::nullopt : std::optional(box->node);
}

QColor FlameGraph::fillOf(std::size_t node) const
{
    const auto shade = [this](Hue hue, double strength) {
        return tinted(palette(), colourOf(hue, palette()), static_cast<float>(strength));
    };
    const Profile::Entry& entry = m_profile->entries[m_profile->nodes[node].entry];
    if (!m_sought.isEmpty())
        return qs(entry.label()).contains(m_sought, Qt::CaseInsensitive) ? shade(Hue::Purple, 0.6)
                                                                         : shade(Hue::Grey, 0.15);
    if (m_profile->isComparison()) {
        const double growth = growthOf(*m_profile, node);
        return growth == 0 ? shade(Hue::Grey, 0.25)
                           : shade(growth > 0 ? Hue::Red : Hue::Blue, 0.2 + 0.4 * std::abs(growth));
    }
    switch (entry.kind) {
    case Profile::Entry::Kind::Code: return shade(Hue::Orange, 0.3 + 0.05 * (qChecksum(entry.name) % 5));
    case Profile::Entry::Kind::SystemCode: return shade(Hue::Blue, 0.25);
    case Profile::Entry::Kind::Thread: return shade(Hue::Green, 0.35);
    case Profile::Entry::Kind::State: break;
    }
    return shade(Hue::Grey, 0.25);
}

QString FlameGraph::figureOf(std::size_t node) const
{
    const Profile::Cost cost = m_profile->nodes[node].total;
    QString time = qs(formatMs(cost.ms));
    if (!m_profile->isComparison() || growthOf(*m_profile, node) == 0)
        return time;
    return (cost.excess() > 0 ? QStringLiteral("%1 (+%2)") : QStringLiteral("%1 (-%2)"))
        .arg(time, qs(formatMs(std::abs(cost.excess()))));
}

QString FlameGraph::describeNode(std::size_t node) const
{
    const Profile::Node& call = m_profile->nodes[node];
    const Profile::Entry& entry = m_profile->entries[call.entry];
    QStringList lines{
        qs(entry.label()), placeText(entry),
        tr("%1 a frame, of which %2 in itself").arg(qs(formatMs(call.total.ms)), qs(formatMs(call.self.ms)))};
    if (m_profile->isComparison())
        lines << tr("%1 in a usual frame").arg(qs(formatMs(call.total.usualMs)));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void FlameGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    painter.setPen(palette().color(QPalette::Text));
    const QFontMetrics metrics = fontMetrics();
    for (const FlameBox& box : m_boxes) {
        const QRectF rect = rectOf(box);
        if (rect.bottom() < 0 || rect.top() > viewport()->height())
            continue;
        painter.fillRect(rect, fillOf(box.node));
        if (box.node == m_root && hasFocus())
            painter.drawRect(rect.adjusted(0, 0, -1, -1));
        const QRectF inside = rect.adjusted(4, 0, -2, 0);
        if (inside.width() < 2 * rowHeight())
            continue;
        const QString name = qs(m_profile->entries[m_profile->nodes[box.node].entry].label());
        const QString whole = name + QStringLiteral("  ") + figureOf(box.node);
        // A name's end tells it from its neighbours better than its namespace does.
        painter.drawText(inside, Qt::AlignVCenter | Qt::TextSingleLine,
                         metrics.horizontalAdvance(whole) <= inside.width()
                             ? whole
                             : metrics.elidedText(name, name.contains(u' ') ? Qt::ElideRight : Qt::ElideLeft,
                                                  qRound(inside.width())));
    }
}

void FlameGraph::mousePressEvent(QMouseEvent* event)
{
    const auto node = event->button() == Qt::LeftButton ? nodeAt(event->position()) : std::nullopt;
    m_pressedEntry = node ? std::optional(m_profile->nodes[*node].entry) : std::nullopt;
    if (node)
        zoomTo(*node);
}

void FlameGraph::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    if (m_pressedEntry)
        Q_EMIT sourceWanted(*m_pressedEntry);
}

void FlameGraph::keyPressEvent(QKeyEvent* event)
{
    if (!m_profile)
        return;
    const Profile::Node& node = m_profile->nodes[m_root];
    const auto zoomAmong = [this](const std::vector<std::size_t>& nodes, std::ptrdiff_t index) {
        if (index >= 0 && index < std::ssize(nodes)
            && m_profile->nodes[nodes[static_cast<std::size_t>(index)]].total.ms > 0)
            zoomTo(nodes[static_cast<std::size_t>(index)]);
    };
    const std::vector<std::size_t>& siblings = m_profile->nodes[node.parent].children;
    const std::ptrdiff_t place = m_root == 0 ? -2 : std::ranges::find(siblings, m_root) - siblings.begin();
    switch (event->key()) {
    case Qt::Key_Escape: zoomTo(0); break;
    case Qt::Key_Up: zoomTo(node.parent); break;
    case Qt::Key_Down: zoomAmong(node.children, 0); break;
    case Qt::Key_Left: zoomAmong(siblings, place - 1); break;
    case Qt::Key_Right: zoomAmong(siblings, place + 1); break;
    case Qt::Key_Enter:
    case Qt::Key_Return: Q_EMIT sourceWanted(node.entry); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

bool FlameGraph::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), node ? plainTip(describeNode(*node)) : QString(), viewport(),
                       node ? boxOf(*node).toRect() : QRect());
    return true;
}

} // namespace stepscope
