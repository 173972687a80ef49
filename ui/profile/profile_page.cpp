#include "profile_page.h"

#include "analysis/wording/finding_text.h"
#include "flame_graph.h"
#include "function_list.h"
#include "source_view.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"
#include "zone_figures_view.h"

#include <QLineEdit>
#include <QTabWidget>

namespace stepscope {
namespace {

// The first items of the choice of frames.
constexpr int ofSelection = 0;
constexpr int ofPickedFrame = 1;
constexpr int ofFirstFinding = 2;

/// The chosen item stays, if it is still there.
void setItems(QComboBox& box, const QStringList& items)
{
    while (box.count() > items.size()) {
        if (box.currentIndex() == box.count() - 1)
            box.setCurrentIndex(0);
        box.removeItem(box.count() - 1);
    }
    for (int index = 0; index < items.size(); ++index) {
        if (index < box.count())
            box.setItemText(index, items[index]);
        else
            box.addItem(items[index]);
    }
}

} // namespace

ProfilePage::ProfilePage(Session& session, CurrentAdvice& advice)
    : AnalysisPanel(session, std::chrono::seconds(1)),
      m_advice(advice),
      m_what(choiceBox(
          tr("What to profile"),
          tr("The frame's time follows its thread, asleep too, into the threads that it waited for. "
             "Processor time counts every running thread."))),
      m_frames(choiceBox(tr("Frames to profile"),
                         tr("The selection, or slow frames beside the usual ones around them."))),
      m_flames(new FlameGraph),
      m_functions(new FunctionList),
      m_zones(new ZoneFiguresView(session)),
      m_source(new SourceView),
      m_tabs(flatTabs(tr("Details of the profile"))),
      m_caption(hintLabel())
{
    auto* search = new QLineEdit;
    describe(search, tr("Search the profile"),
             tr("Marks the functions and zones whose names have this text, and lists only those."));
    search->setPlaceholderText(tr("Search"));
    search->setClearButtonEnabled(true);
    m_tabs->addTab(m_functions, tr("Bottom-Up"));
    m_tabs->addTab(m_zones, tr("Zone Figures"));
    m_tabs->addTab(m_source, tr("Source"));
    QSplitter* views = splitterOf(Qt::Vertical, {widgetOf(columnOf({m_flames, m_caption}, {1})), m_tabs}, 0);
    views->setStretchFactor(1, 1);
    views->setSizes({1100, 900});
    setContent(widgetOf(columnOf({widgetOf(rowOf({m_what, m_frames, search}, {2, 3, 2})), views}, {0, 1})));

    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_flames->setSought(text);
        m_functions->setSought(text);
        m_zones->setSought(text);
    });
    for (const QComboBox* box : {m_what, m_frames})
        connect(box, &QComboBox::activated, this, &ProfilePage::invalidate);
    connect(m_frames, &QComboBox::activated, this, [this] { m_followsPick = false; });
    connect(m_flames, &FlameGraph::entryChosen, m_functions, &FunctionList::choose);
    connect(m_flames, &FlameGraph::sourceWanted, this, &ProfilePage::showSource);
    connect(m_functions, &FunctionList::sourceWanted, this, &ProfilePage::showSource);
    connect(&session.timeline(), &TimelineState::pickedFrameChanged, this, [this] {
        if (m_followsPick || m_frames->currentIndex() == ofPickedFrame)
            invalidate();
    });
    connect(&advice, &CurrentAdvice::changed, this, [this] {
        const bool wasOfFinding = m_frames->currentIndex() >= ofFirstFinding;
        offerChoices();
        if (wasOfFinding)
            markStale();
    });
    connect(&session, &Session::currentChanged, this, [this] {
        m_shown.reset();
        m_followsPick = true;
        m_source->showEntry({}, false);
    });
}

void ProfilePage::offerChoices()
{
    const std::array titles{tr("The frame's time"), tr("Processor time of all threads"), tr("Zones")};
    m_kinds = profilesIn(session().capture());
    QStringList kinds;
    for (const ProfileOf kind : m_kinds)
        kinds << titles.at(static_cast<std::size_t>(kind));
    setItems(*m_what, kinds);
    m_what->setVisible(m_kinds.size() > 1);

    QStringList frames{tr("Every frame in the selection"), tr("The picked frame, beside usual ones")};
    m_findings.clear();
    if (const auto& advice = m_advice.advice()) {
        for (const Finding& finding : advice->findings) {
            if (!finding.worstHitch)
                continue;
            m_findings.push_back(finding);
            frames << tr("Hitches: %1").arg(qs(textOf(finding, *advice).title));
        }
    }
    if (!session().timeline().selection())
        frames.front() = tr("Every frame");
    setItems(*m_frames, frames);
    if (m_followsPick)
        m_frames->setCurrentIndex(session().current().pickedFrame() ? ofPickedFrame : ofSelection);
}

ProfileFrames ProfilePage::chosenFrames() const
{
    const Document& document = session().current();
    const int choice = m_frames->currentIndex();
    if (choice >= ofFirstFinding)
        return framesToProfile(document.capture(),
                               m_findings.at(static_cast<std::size_t>(choice - ofFirstFinding)));
    if (choice == ofSelection)
        return {{document.range()}};
    const auto picked = document.pickedFrame();
    return picked ? ProfileFrames::besideUsual(document.capture(), std::array{*picked}) : ProfileFrames();
}

BackgroundJob::Work ProfilePage::plan()
{
    offerChoices();
    if (m_kinds.empty())
        return say(tr(
            "This capture has no zones and no stack samples. A linked game marks zones with STEPSCOPE_ZONE, "
            "and --stacks records samples."));
    const ProfileOf what = m_kinds.at(static_cast<std::size_t>(m_what->currentIndex()));
    const FrameRange range = session().current().range();
    if (m_frames->currentIndex() != ofSelection) {
        return [this, what, capture = session().capture(),
                frames = chosenFrames()](const std::stop_token& stop) {
            return [this, what,
                    profile = std::make_shared<const Profile>(profileOf(capture, what, frames, stop))] {
                display(profile, what, {});
            };
        };
    }
    return [this, what, counted = session().current().counted(range),
            scope = scopeOf(range, Counting::AsChosen)](const std::stop_token& stop) {
        const auto [capture, frames] = counted.take(stop);
        return [this, what, scope,
                profile = std::make_shared<const Profile>(profileOf(capture, what, {{frames}}, stop))] {
            display(profile, what, scope);
        };
    };
}

void ProfilePage::display(const std::shared_ptr<const Profile>& profile, ProfileOf what, const QString& scope)
{
    m_profile = profile;
    m_flames->setProfile(profile);
    m_functions->setProfile(profile);
    m_tabs->setTabVisible(m_tabs->indexOf(m_zones), what == ProfileOf::Zones);
    if (std::exchange(m_shown, what) != what)
        m_tabs->setCurrentWidget(what == ProfileOf::Zones ? static_cast<QWidget*>(m_zones) : m_functions);

    const QString count = qs(Core::counted(static_cast<std::int64_t>(profile->frames), Noun::Frame));
    QString caption = scope.isEmpty() ? tr("The average of %1.").arg(count)
                                      : tr("%1: the average of %2.").arg(scope, count);
    if (profile->isComparison())
        caption = tr("%1, beside %2 usual ones. Orange has grown, and blue has shrunk.")
                      .arg(profile->frames == 1 ? tr("One frame") : tr("The average of %1").arg(count),
                           countText(static_cast<std::int64_t>(profile->usualFrames)));
    if (m_frames->currentIndex() == ofPickedFrame && !session().current().pickedFrame())
        caption = tr("Click a frame on the timeline first, or press H there for the next hitch.");
    else if (profile->frames == 0)
        caption = what == ProfileOf::Zones ? tr("These frames have kept only their zones' totals.")
                                           : tr("These frames have no samples.");
    else
        addSentence(caption, tr("Click to zoom, and double-click for the source."));
    m_caption->setText(caption);
}

void ProfilePage::showSource(std::size_t entry)
{
    if (m_profile->entries[entry].kind > Profile::Entry::Kind::SystemCode)
        return;
    m_tabs->setCurrentWidget(m_source);
    m_source->showEntry(m_profile->entries[entry], m_profile->isComparison());
}

} // namespace stepscope
