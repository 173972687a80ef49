#include "frame_panel.h"

#include "analysis/wording/blame_text.h"
#include "base/numbers.h"
#include "model/hitch_rule.h"
#include "model/own_names.h"
#include "session/session.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace stepscope {
namespace {

constexpr int deepestIndent = 4;
constexpr int trackKindRole = Qt::UserRole;
constexpr int trackKeyRole = Qt::UserRole + 1;

void offerTrack(QTreeWidgetItem& row, TrackKind kind, const std::string& key)
{
    row.setData(0, trackKindRole, static_cast<int>(kind));
    row.setData(0, trackKeyRole, QByteArray::fromStdString(key));
}

QString timeCell(Duration time)
{
    return time > Duration::zero() ? qs(formatMs(toMs(time))) : QStringLiteral("-");
}

} // namespace

FramePanel::FramePanel(Session& session)
    : AnalysisPanel(session, std::chrono::seconds(1)),
      m_explanation(selectableLabel(tr("Explanation of the frame"))),
      m_table(figureTable(tr("The frame beside a usual one")))
{
    m_table->setHeaderLabels({tr("Part"), tr("This frame"), tr("Usual")});
    m_table->setIndentation(fontMetrics().height() * 3 / 4);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const int column : {1, 2})
        m_table->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    m_table->setExpandsOnDoubleClick(false);
    setContent(widgetOf(columnOf({m_explanation, m_table})));

    connect(&session.timeline(), &TimelineState::pickedFrameChanged, this, &FramePanel::invalidate);
    connect(&session, &Session::currentChanged, this, [this] { m_shown.reset(); });
    connect(m_table, &QTreeWidget::itemActivated, this, [&session](const QTreeWidgetItem* row) {
        if (const QVariant kind = row->data(0, trackKindRole); kind.isValid())
            session.showTrack({static_cast<TrackKind>(kind.toInt()),
                               row->data(0, trackKeyRole).toByteArray().toStdString()});
    });
}

BackgroundJob::Work FramePanel::plan()
{
    const auto index = session().current().pickedFrame();
    if (!index)
        return say(tr("Click a frame on the timeline to see it beside a usual one."));
    return [this, capture = session().capture(), index = *index,
            generation = session().current().generation](const std::stop_token& stop) {
        return [this, capture, generation, index, frame = compareFrame(capture, index, stop)] {
            const Shown shown{capture.time(index), std::min(capture.size() - index, 2 * hitchNeighbours),
                              generation};
            if (std::exchange(m_shown, shown) != shown)
                display(capture, index, frame);
        };
    };
}

void FramePanel::display(const Capture& capture, std::size_t index, const FrameComparison& frame)
{
    m_explanation->setText(proseText(explanationOf(capture, index, frame)));
    m_table->clear();
    addRow(nullptr, {tr("deltaTime"), timeCell(frame.delta), timeCell(frame.usual)}, frame.hitch.has_value());
    addFunctions(frame);
    addZones(capture, frame);
    addSeries(capture, frame);
}

void FramePanel::addFunctions(const FrameComparison& frame)
{
    for (const Part& part : frame.functions) {
        const QString name = qs(briefLabelOf(part));
        QTreeWidgetItem* row =
            addRow(nullptr,
                   {part.category == ZoneCategory::Wait ? tr("%1, waiting").arg(name) : name,
                    timeCell(part.time), timeCell(part.usual)},
                   frame.hitch && frame.hitch->blame.name() == part.name);
        row->setToolTip(0,
                        plainTip(tr("%1, on %2. The Profile page has its callers and its source.")
                                     .arg(qs(placedLabelOf(part)), qs(shownThreadName(part.thread)))));
    }
}

void FramePanel::addZones(const Capture& capture, const FrameComparison& frame)
{
    const auto ofFirstThread = [&](const ZoneRow& zone) {
        return zone.node.track == frame.zones.front().node.track;
    };
    const bool hasThreads = !std::ranges::all_of(frame.zones, ofFirstThread);
    const Duration excess = std::max<Duration>(frame.delta - frame.usual, frame.usual / 4);
    std::map<ZoneTrackId, QTreeWidgetItem*> threads;
    std::vector<QTreeWidgetItem*> rows;
    // By zone: the row that the zones inside it go under, and how far in that is.
    std::vector<std::pair<QTreeWidgetItem*, int>> holders;
    for (const auto& [node, usual] : frame.zones) {
        QTreeWidgetItem*& thread = threads[node.track];
        if (hasThreads && thread == nullptr) {
            thread = addRow(nullptr, {qs(capture.zones.track(node.track).name)}, false);
            thread->setExpanded(true);
        }
        const std::string& name = capture.zones.name(node.time.name);
        const auto [holder, depth] = node.parent ? holders[*node.parent] : std::pair(thread, 0);
        const bool followsCaller = depth == deepestIndent && rows[*node.parent]->parent() == holder;
        const QString shortName =
            (followsCaller ? QStringLiteral("› ") : QString()) + qs(shownZoneName(name));
        const bool standsOut = node.time.total - usual >= excess / 8;
        QTreeWidgetItem* row = addRow(
            holder,
            {node.time.calls > 1 ? tr("%1 × %2").arg(shortName, countText(node.time.calls)) : shortName,
             timeCell(node.time.total), timeCell(usual)},
            standsOut);
        // Further in, the names would have no room left. Such a zone's row follows its caller's.
        if (followsCaller) {
            holder->removeChild(row);
            holder->insertChild(holder->indexOfChild(rows[*node.parent]) + 1, row);
        }
        rows.push_back(row);
        holders.push_back(depth < deepestIndent ? std::pair(row, depth + 1) : std::pair(holder, depth));
        row->setToolTip(0,
                        plainTip(tr("%1\nSelf time: %2. Double-click to show it as a track.")
                                     .arg(qs(name), durationText(node.time.self))));
        row->setExpanded(standsOut || !node.parent);
        offerTrack(*row, TrackKind::Zone, name);
    }
    m_table->setRootIsDecorated(!frame.zones.empty());
}

void FramePanel::addSeries(const Capture& capture, const FrameComparison& frame)
{
    for (const SeriesComparison& one : frame.series) {
        const Series series = capture.described(one.id);
        const auto cell = [&series](double value) {
            if (std::isnan(value))
                return QStringLiteral("-");
            return qs(series.role == SeriesRole::Cost && series.unit == "ms" ? formatMs(value)
                                                                             : formatValue(series, value));
        };
        QTreeWidgetItem* row = addRow(
            nullptr, {qs(series.label()), cell(one.value), cell(one.usual)},
            one.oddness() >= 2 && (series.unit != "ms" || std::abs(one.excess()) >= toMs(frame.usual) / 20));
        row->setToolTip(0, plainTip(tr("%1\nDouble-click to show it as a track.").arg(qs(series.label()))));
        offerTrack(*row, TrackKind::Series, series.key);
    }
}

QTreeWidgetItem* FramePanel::addRow(QTreeWidgetItem* parent, const QStringList& cells, bool standsOut)
{
    auto* row = parent != nullptr ? new QTreeWidgetItem(parent, cells) : new QTreeWidgetItem(m_table, cells);
    QFont weight = m_table->font();
    weight.setBold(standsOut);
    row->setFont(0, weight);
    row->setFont(1, weight);
    for (const int column : {1, 2})
        row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return row;
}

} // namespace stepscope
