#include "hitch_list.h"

#include "analysis/wording/blame_text.h"
#include "base/numbers.h"
#include "session/current_advice.h"
#include "session/session.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QLabel>
#include <QTreeWidget>

namespace stepscope {

HitchList::HitchList(Session& session, const CurrentAdvice& advice)
    : m_session(session), m_advice(advice), m_status(hintLabel()), m_table(figureTable(tr("Hitches")))
{
    m_status->setAccessibleName(tr("Number of hitches"));
    QBoxLayout* column = columnOf({m_status, m_table, nullptr}, {0, 1000});
    column->setContentsMargins(6, 6, 6, 6);
    setLayout(column);
    connect(&advice, &CurrentAdvice::changed, this, &HitchList::display);
    connect(m_table, &QTreeWidget::itemClicked, this, &HitchList::goToCurrent);
    connect(m_table, &QTreeWidget::itemActivated, this, &HitchList::goToCurrent);
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &HitchList::goToCurrent);
}

void HitchList::display()
{
    if (!isVisible())
        return;
    const Advice* advice = m_advice.advice().get();
    const QString rule =
        tr("A hitch is at least 1.5 times as long as the frames around it, and 4 ms longer.");
    if (advice == nullptr)
        m_status->setText(m_advice.status());
    else if (m_session.capture().info.sampled)
        m_status->setText(tr(
            "This log is sampled, so most hitches fall between its rows. Record every frame to list them."));
    else if (advice->hitchCount == 0)
        m_status->setText(tr("%1: no hitches. %2").arg(m_advice.status(), rule));
    else
        m_status->setText(
            (advice->verdict.hitches < advice->hitchCount ? tr("%1: %2, those of play first.")
                                                          : tr("%1: %2, the longest first."))
                .arg(m_advice.status(),
                     qs(Core::counted(static_cast<std::int64_t>(advice->hitchCount), Noun::Hitch))));
    m_status->setToolTip(plainTip(rule));

    std::vector<OwnedHitch> hitches =
        advice != nullptr ? advice->longestHitches(200) : std::vector<OwnedHitch>();
    const auto frameAt = [row = m_table->currentIndex().row()](const std::vector<OwnedHitch>& list) {
        return row >= 0 && row < std::ssize(list) ? list[static_cast<std::size_t>(row)].frame : 0;
    };
    const QSignalBlocker quiet(m_table);
    if (frameAt(m_listed) != frameAt(hitches))
        m_table->setCurrentItem(nullptr);
    m_listed = std::move(hitches);

    std::vector<TableRow> rows;
    for (const Hitch& hitch : m_listed) {
        const QString cause = qs(briefCause(hitch.blame));
        rows.push_back({{qs(formatMs(toMs(hitch.delta))), tr("%1 s").arg(toSeconds(hitch.time), 0, 'f', 2),
                         cause.isEmpty() ? tr("Not known") : cause},
                        qs(evidenceOf(hitch))});
    }
    fillTable(*m_table, {tr("Length"), tr("At"), tr("Cause")}, rows, 2);
    m_table->setVisible(!rows.empty());
}

void HitchList::goToCurrent()
{
    if (const int row = m_table->currentIndex().row(); row >= 0 && row < std::ssize(m_listed))
        m_session.goTo(m_listed[static_cast<std::size_t>(row)].time);
}

} // namespace stepscope
