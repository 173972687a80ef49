#include "group_list.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QRegularExpression>
#include <QTreeWidget>

#include <set>

namespace stepscope {
namespace {

/// Each path's group, by the first likeness that sorts them into exactly two. Empty if none does.
std::vector<std::size_t> groupsByLikeness(const QStringList& paths)
{
    static const QRegularExpression lastNumber(QStringLiteral(R"(\d+(?=[^\d/]*$))"));
    static const QRegularExpression numbersInName(QStringLiteral(R"(\d+(?=[^/]*$))"));
    static const QRegularExpression fileName(QStringLiteral("[^/]*$"));
    for (const QRegularExpression* ignored : {&lastNumber, &numbersInName, &fileName}) {
        QStringList kinds = paths;
        kinds.replaceInStrings(*ignored, QString());
        if (std::set(kinds.begin(), kinds.end()).size() != 2)
            continue;
        // A shell sorts "after" and "new" first, but they are no baseline.
        static const QRegularExpression laterBuild(QStringLiteral("(^|[^a-z])(after|new)([^a-z]|$)"),
                                                   QRegularExpression::CaseInsensitiveOption);
        const QString other =
            *std::ranges::find_if(kinds, [&](const QString& kind) { return kind != kinds.front(); });
        const bool isReversed = kinds.front().count(laterBuild) > other.count(laterBuild);
        std::vector<std::size_t> groups;
        for (const QString& kind : std::as_const(kinds))
            groups.push_back((kind == other) != isReversed ? 1 : 0);
        return groups;
    }
    return {};
}

} // namespace

GroupList::GroupList(Session& session) : m_session(session), m_tree(new QTreeWidget)
{
    describe(m_tree, tr("Groups"),
             tr("Each ticked capture, or its selection, counts as one run of its group."));
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(6);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    for (const QString& title : {tr("A: the baseline"), tr("B: the change")}) {
        auto* heading = new QTreeWidgetItem(m_tree, {title});
        heading->setFont(0, boldOf(font()));
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setExpanded(true);
    }
    QPushButton* moveButton = button(tr("Move"), tr("Moves the selected captures to the other group."), this,
                                     [this] { changeGroup(true); });
    QPushButton* swapButton =
        button(tr("Swap"), tr("Makes the other group the baseline."), this, [this] { changeGroup(false); });
    for (QPushButton* each : {moveButton, swapButton})
        each->setMinimumWidth(3 * fontMetrics().height());
    moveButton->setEnabled(false);
    m_showsTrend = button(tr("Show as a Trend"),
                          tr("Takes each file for a build, in the order in which they were opened."), this,
                          [this] { Q_EMIT trendWanted(files()); });
    setLayout(columnOf({m_tree, widgetOf(rowOf({moveButton, swapButton})), m_showsTrend}));

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this,
            [this, moveButton] { moveButton->setEnabled(!m_tree->selectedItems().isEmpty()); });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        m_places[item->text(0)].isTicked = item->checkState(0) == Qt::Checked;
        m_isArrangedByUser = true;
        Q_EMIT changed();
    });
    connect(&session, &Session::currentChanged, this, &GroupList::listDocuments);
    listDocuments();
}

std::vector<const Document*> GroupList::captures() const
{
    std::vector<const Document*> list;
    for (const auto& document : m_session.documents()) {
        if (!document->builds)
            list.push_back(document.get());
    }
    return list;
}

QStringList GroupList::files() const
{
    QStringList paths;
    for (const Document* document : captures()) {
        if (!document->source && !document->path.isEmpty())
            paths << document->path;
    }
    return paths;
}

std::array<std::vector<const Document*>, 2> GroupList::ticked() const
{
    std::array<std::vector<const Document*>, 2> groups;
    for (const Document* document : captures()) {
        if (const auto found = m_places.find(document->name);
            found != m_places.end() && found->second.isTicked)
            groups.at(found->second.group).push_back(document);
    }
    return groups;
}

void GroupList::listDocuments()
{
    QStringList paths;
    for (const Document* document : captures()) {
        if (document->loop() == nullptr)
            paths << (document->path.isEmpty() ? document->name : document->path);
    }
    const std::vector<std::size_t> alike = groupsByLikeness(paths);
    m_showsTrend->setVisible(alike.empty() && files().size() > 2);

    std::map<QString, Place> places;
    for (std::size_t index = 0; const Document* document : captures()) {
        // The built-in loop is no baseline, and takes part only where nothing else can be compared.
        Place place{.group = 1, .isTicked = paths.size() < 2};
        if (document->loop() == nullptr) {
            const bool isFirstOrLast = index == 0 || index + 1 == static_cast<std::size_t>(paths.size());
            place = alike.empty() ? Place{std::min<std::size_t>(index, 1), isFirstOrLast}
                                  : Place{alike[index], true};
            ++index;
        }
        const auto arranged = m_places.find(document->name);
        places[document->name] = m_isArrangedByUser && arranged != m_places.end() ? arranged->second : place;
    }
    m_places = std::move(places);

    for (const int group : {0, 1})
        qDeleteAll(m_tree->topLevelItem(group)->takeChildren());
    for (const Document* document : captures()) {
        const Place& place = m_places[document->name];
        auto* item = new QTreeWidgetItem({document->name});
        item->setToolTip(0, plainTip(document->path.isEmpty() ? document->name : document->path));
        item->setCheckState(0, place.isTicked ? Qt::Checked : Qt::Unchecked);
        m_tree->topLevelItem(static_cast<int>(place.group))->addChild(item);
    }
}

void GroupList::changeGroup(bool onlySelected)
{
    std::set<QString> selected;
    for (const QTreeWidgetItem* item : m_tree->selectedItems())
        selected.insert(item->text(0));
    for (auto& [name, place] : m_places) {
        if (!onlySelected || selected.contains(name))
            place = {.group = 1 - place.group, .isTicked = place.isTicked || onlySelected};
    }
    m_isArrangedByUser = true;
    listDocuments();
    Q_EMIT changed();
}

} // namespace stepscope
