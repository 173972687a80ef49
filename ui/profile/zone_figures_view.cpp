#include "zone_figures_view.h"

#include "analysis/statistics/figure_tables.h"
#include "ui/files/exporter.h"
#include "ui/statistics/figure_widgets.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace stepscope {
namespace {

constexpr int selfTimeColumn = 1;
constexpr int shareRole = Qt::UserRole;

/// Underlines a zone's name by its share of the largest self time.
class ShareBarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar = QRectF(option.rect).adjusted(3, option.rect.height() - 3, -3, -1);
        bar.setWidth(bar.width() * index.data(shareRole).toDouble());
        painter->fillRect(bar, option.palette.link());
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 8);
    }
};

/// By a column of `zoneTable`.
void sortZones(std::vector<ZoneFigures>& zones, int column, Qt::SortOrder order)
{
    constexpr std::array figures{&ZoneFigures::selfMs,        &ZoneFigures::meanMs,
                                 &ZoneFigures::p99Ms,         &ZoneFigures::maxMs,
                                 &ZoneFigures::callsPerFrame, &ZoneFigures::callsPerFrame};
    std::vector<std::tuple<double, QString, ZoneFigures>> keyed;
    keyed.reserve(zones.size());
    for (ZoneFigures& zone : zones) {
        keyed.emplace_back(column > 0 ? zone.*figures.at(static_cast<std::size_t>(column - 1)) : 0,
                           column > 0 ? QString() : qs(zoneLabel(zone.name)).toCaseFolded(), std::move(zone));
    }
    std::ranges::stable_sort(keyed, [order](const auto& a, const auto& b) {
        const auto keyOfRow = [](const auto& row) { return std::tie(std::get<0>(row), std::get<1>(row)); };
        return order == Qt::AscendingOrder ? keyOfRow(a) < keyOfRow(b) : keyOfRow(b) < keyOfRow(a);
    });
    std::ranges::transform(keyed, zones.begin(), [](auto& row) { return std::move(std::get<2>(row)); });
}

} // namespace

ZoneFiguresView::ZoneFiguresView(Session& session)
    : AnalysisPanel(session, std::chrono::seconds(1)),
      m_caption(hintLabel()),
      m_table(figureTable(tr("Zones")))
{
    m_table->setItemDelegateForColumn(0, new ShareBarDelegate(m_table));
    showTable(*m_table, zoneTable({})); // columns that came later would push the sort indicator along
    m_table->header()->setSectionsClickable(true);
    m_table->header()->setSortIndicatorShown(true);
    m_table->header()->setSortIndicator(selfTimeColumn, Qt::DescendingOrder);

    QWidget* bar = widgetOf(
        rowOf({m_caption,
               button(tr("Show as Track"), tr("Charts the chosen zone's time in each frame on the timeline."),
                      this, [this] { showAsTrack(); }),
               button(tr("Go to Longest"), tr("Shows the frame in which the chosen zone took longest."), this,
                      [this] { goToLongest(); }),
               button(tr("Export CSV…"), tr("Writes every zone's figures, with its whole name."), this,
                      [this] { exportCsv(); })},
              {1}));
    setContent(widgetOf(columnOf({m_table, bar}, {1})));

    connect(m_table->header(), &QHeaderView::sortIndicatorChanged, this, &ZoneFiguresView::listZones);
    connect(m_table, &QTreeWidget::activated, this, &ZoneFiguresView::showAsTrack);
}

BackgroundJob::Work ZoneFiguresView::plan()
{
    const FrameRange chosen = session().current().range();
    return [this, counted = session().current().counted(chosen),
            scope = scopeOf(chosen, Counting::AsChosen)](const std::stop_token& stop) {
        const auto [capture, range] = counted.take(stop);
        return [this, scope, zones = measureZones(capture, range, stop)] {
            m_scope = scope;
            m_zones = zones;
            listZones();
        };
    };
}

void ZoneFiguresView::setSought(const QString& text)
{
    m_sought = text;
    listZones();
}

void ZoneFiguresView::listZones()
{
    constexpr std::size_t mostListed = 1000;
    const std::string chosen = chosenZone() != nullptr ? chosenZone()->name : std::string();
    m_listed.clear();
    std::ranges::copy_if(m_zones, std::back_inserter(m_listed), [this](const ZoneFigures& zone) {
        return qs(zone.name).contains(m_sought, Qt::CaseInsensitive);
    });
    sortZones(m_listed, m_table->header()->sortIndicatorSection(), m_table->header()->sortIndicatorOrder());
    m_listed.resize(std::min(m_listed.size(), mostListed));
    showTable(*m_table, zoneTable(m_listed));

    m_table->setAutoScroll(false); // a live capture must not pull the view back to the chosen row
    for (int row = 0; const ZoneFigures& zone : m_listed) {
        QTreeWidgetItem* item = m_table->topLevelItem(row);
        item->setData(0, shareRole, zone.selfMs > 0 ? zone.selfMs / m_zones.front().selfMs : 0);
        if (row++ == 0 || zone.name == chosen)
            m_table->setCurrentItem(item);
    }
    m_table->setAutoScroll(true);

    QString caption = tr("%1. Times are for one frame; self time leaves out the zones inside.").arg(m_scope);
    if (m_zones.empty())
        caption = tr("No zone ran in these frames.");
    else if (m_listed.size() < m_zones.size())
        addSentence(caption, tr("%1 of %2 zones are listed.").arg(m_listed.size()).arg(m_zones.size()));
    if (session().capture().info.mayLackZones())
        addSentence(caption, qs(Core::tr("The zones' figures may be too low, because of what was lost.")));
    m_caption->setText(caption);
}

const ZoneFigures* ZoneFiguresView::chosenZone() const
{
    const auto row = static_cast<std::size_t>(m_table->currentIndex().row());
    return row < m_listed.size() ? &m_listed[row] : nullptr;
}

void ZoneFiguresView::showAsTrack()
{
    if (const ZoneFigures* zone = chosenZone())
        session().showTrack({TrackKind::Zone, zone->name});
}

void ZoneFiguresView::goToLongest()
{
    if (const ZoneFigures* zone = chosenZone())
        session().goTo(zone->worstFrameEnd);
}

void ZoneFiguresView::exportCsv()
{
    exportComposedText(*this, session(), tr("Export Zones"), tr("zones"), {tr("CSV (*.csv)")},
                       [zones = m_zones](const QString&, const std::stop_token&) { return zonesCsv(zones); });
}

} // namespace stepscope
