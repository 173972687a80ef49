#include "compare_page.h"

#include "analysis/segments/segments.h"
#include "comparison_view.h"
#include "group_list.h"
#include "ui/style/text.h"

#include <QMenu>

namespace stepscope {

ComparePage::ComparePage(Session& session)
    : AnalysisPanel(session, std::chrono::seconds(2)),
      m_groups(new GroupList(session)),
      m_view(new ComparisonView(session, m_groups))
{
    setContent(m_view);
    m_view->exportMenu().addAction(tr("Each Capture's Figures…"), this, &ComparePage::tableExportWanted);
    m_view->exportMenu().addAction(tr("Each Capture's Findings…"), this, &ComparePage::reportWanted);
    connect(m_view, &ComparisonView::figureChosen, this, [this](const std::string& key) {
        m_mainKey = key;
        invalidate();
    });
    connect(m_groups, &GroupList::changed, this, &ComparePage::invalidate);
    connect(m_groups, &GroupList::trendWanted, this, &ComparePage::trendWanted);
    connect(&session, &Session::anyFramesChanged, this, &ComparePage::markStale);
}

std::vector<Subject> ComparePage::subjects() const
{
    std::vector<Subject> list;
    for (const auto& group : m_groups->ticked()) {
        for (const Document* document : group) {
            if (!document->range().empty())
                list.push_back(subjectOf(*document));
        }
    }
    return list;
}

BackgroundJob::Work ComparePage::plan()
{
    if (session().documents().size() < 2)
        return say(
            tr("Open another capture to compare with this one. Several runs of each build tell a change from "
               "noise.\nTo compare before and after a change of settings, keep a copy from the File menu."));
    std::array<std::vector<std::pair<Fingerprint, Subject>>, 2> members;
    for (std::size_t side = 0; const auto& group : m_groups->ticked()) {
        for (const Document* document : group) {
            if (const FrameRange range = document->range(); !range.empty()) {
                members.at(side).emplace_back(Fingerprint(qs(subjectOf(*document).name), document->generation,
                                                          document->stream, range.begin, range.end,
                                                          document->capture().time(range.end - 1)),
                                              subjectOf(*document));
            }
        }
        ++side;
    }
    return [this, members, known = m_runs, chosen = m_mainKey,
            lows = session().lows()](const std::stop_token& stop) -> BackgroundJob::Delivery {
        if (members[0].empty() || members[1].empty())
            return [this] {
                m_view->displayProblem(tr("Tick at least one capture with frames in each group."));
            };
        RunCache cache;
        GroupPair groups{{{.name = "A"}, {.name = "B"}}};
        for (std::size_t side = 0; side < groups.size(); ++side) {
            for (const auto& [fingerprint, subject] : members[side]) {
                auto& runs = cache[fingerprint] =
                    known.contains(fingerprint) ? known.at(fingerprint) : nullptr;
                if (!runs) {
                    const auto [capture, range] =
                        CountedFrames{subject.capture, subject.range, subject.wantsOnlyPlay}.take(stop);
                    runs =
                        std::make_shared<const std::vector<Run>>(runsOf(subject.name, capture, range, stop));
                }
                groups[side].runs.insert(groups[side].runs.end(), runs->begin(), runs->end());
            }
        }
        try {
            const std::string key = mainKeyFor(groups, chosen, lows);
            return [this, cache,
                    comparison =
                        std::make_shared<const GroupComparison>(compareGroups(std::move(groups), key))] {
                m_runs = cache;
                m_view->display(comparison);
            };
        } catch (const Error& error) {
            return [this, problem = qs(error.what())] { m_view->displayProblem(problem); };
        }
    };
}

Subject subjectOf(const Document& document)
{
    QString name = document.selection() ? Ui::tr("%1, selection").arg(document.name) : document.name;
    if (document.countsOnlyPlay)
        name = Ui::tr("%1, play only").arg(name);
    return {.name = name.toStdString(),
            .capture = document.capture(),
            .range = document.range(),
            .statistics = {},
            .wantsOnlyPlay = document.countsOnlyPlay};
}

std::vector<Subject> withStatistics(std::vector<Subject> subjects, const std::stop_token& stop)
{
    for (Subject& subject : subjects) {
        if (std::exchange(subject.wantsOnlyPlay, false))
            keepOnlyPlay(subject.capture, subject.range, stop);
        subject.statistics = computeStatistics(subject.capture, subject.range, stop);
    }
    return subjects;
}

} // namespace stepscope
