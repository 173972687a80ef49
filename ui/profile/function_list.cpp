#include "function_list.h"

#include "flame_graph.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace stepscope {
namespace {

/// The name takes the room that the figures leave, and loses its middle if that is too little.
void fillNamedTable(QTreeWidget& table, const QStringList& headings, const std::vector<TableRow>& rows,
                    int textColumn = 0)
{
    fillTable(table, headings, rows, textColumn);
    table.setTextElideMode(Qt::ElideMiddle);
    table.header()->setStretchLastSection(false);
    table.header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace

FunctionList::FunctionList()
    : m_functions(figureTable(tr("Functions"))), m_callers(figureTable(tr("Callers")))
{
    addWidget(m_functions);
    addWidget(m_callers);
    setChildrenCollapsible(false);
    setSizes({2700, 1000});
    m_functions->header()->setSectionsClickable(true);
    m_functions->header()->setSortIndicatorShown(true);
    connect(m_functions->header(), &QHeaderView::sortIndicatorChanged, this, &FunctionList::listFunctions);
    connect(m_functions, &QTreeWidget::currentItemChanged, this, [this] {
        if (const auto row = static_cast<std::size_t>(m_functions->currentIndex().row());
            row < m_listed.size())
            m_chosen = m_profile->entries[m_listed[row]].name;
        listCallers();
    });
    connect(m_functions, &QTreeWidget::activated, this, [this](const QModelIndex& row) {
        Q_EMIT sourceWanted(m_listed.at(static_cast<std::size_t>(row.row())));
    });
    connect(m_callers, &QTreeWidget::activated, this, [this](const QModelIndex& row) {
        choose(m_listedCallers.at(static_cast<std::size_t>(row.row())));
    });
}

void FunctionList::setProfile(std::shared_ptr<const Profile> profile)
{
    const bool isOtherKind = !m_profile || m_profile->isComparison() != profile->isComparison();
    m_profile = std::move(profile);
    if (isOtherKind) {
        const QSignalBlocker quiet(m_functions->header());
        m_listed.clear();
        m_chosen.clear();
        m_functions->setColumnCount(m_profile->isComparison() ? 6 : 4);
        m_functions->header()->setSortIndicator(m_profile->isComparison() ? 3 : 1, Qt::DescendingOrder);
    }
    listFunctions();
}

void FunctionList::setSought(const QString& text)
{
    m_sought = text;
    listFunctions();
}

void FunctionList::choose(std::size_t entry)
{
    if (m_profile->entries[entry].kind == Profile::Entry::Kind::Thread)
        return;
    m_chosen = m_profile->entries[entry].name;
    listFunctions();
    m_functions->scrollToItem(m_functions->currentItem());
}

QStringList FunctionList::costCells(Profile::Cost cost) const
{
    QStringList cells{QString::number(cost.ms, 'f', 3)};
    if (m_profile->isComparison())
        cells << QString::number(cost.usualMs, 'f', 3) << QString::asprintf("%+.3f", cost.excess());
    return cells;
}

void FunctionList::listFunctions()
{
    constexpr std::size_t mostListed = 500;
    if (!m_profile)
        return;
    const std::vector<Profile::Entry>& entries = m_profile->entries;
    m_listed.clear();
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        if (entries[entry].kind != Profile::Entry::Kind::Thread
            && (m_sought.isEmpty() || qs(entries[entry].label()).contains(m_sought, Qt::CaseInsensitive)))
            m_listed.push_back(entry);
    }
    QStringList headings{tr("Name"), tr("Self ms")};
    if (m_profile->isComparison())
        headings << tr("Usual ms") << tr("Difference");
    headings << tr("Total ms") << tr("Where");
    const int column = m_functions->header()->sortIndicatorSection();
    const auto keyOf = [&](std::size_t index) {
        const Profile::Entry& entry = entries[index];
        if (column == 0 || column >= headings.size() - 1)
            return std::tuple(0.0, 0.0, std::string_view(column == 0 ? entry.name : entry.library));
        const std::array figures{entry.self.ms, entry.self.usualMs, entry.self.excess()};
        const bool isTotal = column == headings.size() - 2;
        return std::tuple(isTotal ? entry.total.ms : figures.at(static_cast<std::size_t>(column - 1)),
                          entry.total.excess(), std::string_view());
    };
    const bool isRising = m_functions->header()->sortIndicatorOrder() == Qt::AscendingOrder;
    std::ranges::stable_sort(m_listed, [&](std::size_t a, std::size_t b) {
        return isRising ? keyOf(a) < keyOf(b) : keyOf(b) < keyOf(a);
    });
    const auto isChosen = [&](std::size_t entry) { return entries[entry].name == m_chosen; };
    if (const auto chosen = std::ranges::find_if(m_listed, isChosen);
        chosen != m_listed.end() && chosen - m_listed.begin() >= static_cast<std::ptrdiff_t>(mostListed))
        m_listed[mostListed - 1] = *chosen;
    m_listed.resize(std::min(m_listed.size(), mostListed));

    std::vector<TableRow> rows;
    for (const std::size_t index : m_listed) {
        const Profile::Entry& entry = entries[index];
        rows.push_back({QStringList{qs(entry.label())} + costCells(entry.self)
                            + QStringList{QString::number(entry.total.ms, 'f', 3),
                                          fontMetrics().elidedText(placeText(entry), Qt::ElideMiddle,
                                                                   12 * fontMetrics().height())},
                        qs(entry.name + '\n' + (entry.file.empty() ? entry.library : entry.file)).trimmed()});
    }
    {
        const QSignalBlocker quiet(m_functions);
        fillNamedTable(*m_functions, headings, rows, static_cast<int>(headings.size() - 1));
        m_functions->setAutoScroll(false); // a live capture must not pull the view back to the chosen row
        const auto chosen = std::ranges::find_if(m_listed, isChosen);
        m_functions->setCurrentItem(m_functions->topLevelItem(
            chosen == m_listed.end() ? 0 : static_cast<int>(chosen - m_listed.begin())));
        m_functions->setAutoScroll(true);
    }
    listCallers();
}

void FunctionList::listCallers()
{
    constexpr std::size_t mostListed = 200;
    m_listedCallers.clear();
    std::vector<TableRow> rows;
    if (const auto row = static_cast<std::size_t>(m_functions->currentIndex().row()); row < m_listed.size()) {
        for (const auto& [caller, cost] : m_profile->callersOf(m_listed[row])) {
            if (rows.size() == mostListed)
                break;
            m_listedCallers.push_back(caller);
            const QString name = qs(m_profile->entries[caller].label());
            rows.push_back({QStringList{name} + costCells(cost).mid(0, 2), name});
        }
    }
    fillNamedTable(
        *m_callers,
        QStringList{tr("Called from"), tr("ms"), tr("Usual ms")}.mid(0, m_profile->isComparison() ? 3 : 2),
        rows);
}

} // namespace stepscope
