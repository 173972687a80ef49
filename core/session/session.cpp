#include "session.h"

#include "base/errors.h"

namespace stepscope {

namespace {

// The window shares the machine with the game that it measures. So it redraws often only just after a change,
// when the user is waiting to see the answer.
constexpr std::chrono::milliseconds eagerRefresh{40};
constexpr std::chrono::milliseconds steadyRefresh{100};
constexpr std::chrono::seconds eagerFor{3};

} // namespace

Session::Session()
{
    connect(&m_refreshTimer, &QTimer::timeout, this, &Session::refresh);
    for (const TaskQueue* tasks : {&m_opening, &m_saving})
        connect(tasks, &TaskQueue::failed, this, &Session::reportProblem);
    for (const auto signal : {&TimelineState::viewChanged, &TimelineState::marksChanged}) {
        connect(&m_timeline, signal, this, [this] {
            if (!m_documents.empty())
                m_documents[m_current]->view = m_timeline.saved();
        });
    }
}

Session::~Session()
{
    for (const auto& document : m_documents) {
        if (document->source)
            document->source->disconnect(this);
    }
}

void Session::add(Document document)
{
    document.serialNumber = ++m_documentsAdded;
    const QString name = document.name;
    const auto isTaken = [&](const auto& other) { return other->name == document.name; };
    for (int number = 2; std::ranges::any_of(m_documents, isTaken); ++number)
        document.name = tr("%1 (%2)").arg(name, QString::number(number));
    if (const LiveSource* live = document.source.get()) {
        document.view.mode = TimelineState::Mode::Follow;
        connect(live, &LiveSource::changed, this, &Session::onSourceChanged);
        connect(live, &LiveSource::ended, this, &Session::onSourceChanged);
        connect(live, &LiveSource::problem, this, &Session::reportProblem);
    }
    m_documents.push_back(std::make_shared<Document>(std::move(document)));
    setCurrent(m_documents.size() - 1);
}

void Session::close(std::size_t index)
{
    // It outlives the signals, so that views can let go of its source first.
    const std::shared_ptr<Document> closed = m_documents.at(index);
    m_documents.erase(m_documents.begin() + static_cast<std::ptrdiff_t>(index));
    if (m_current > 0 && m_current >= index)
        --m_current;
    if (closed->source)
        closed->source->disconnect(this);
    showCurrent();
    try {
        if (closed->source)
            closed->source->finish();
    } catch (const Error& error) {
        reportProblem(QString::fromUtf8(error.what()));
    }
}

void Session::setCurrent(std::size_t index)
{
    m_current = index;
    showCurrent();
}

void Session::setStream(std::size_t index)
{
    Document& document = *m_documents.at(m_current);
    document.stream = index;
    document.awaitedStream.reset();
    document.isStreamChosen = true;
    if (document.source)
        document.source->selectStream(index);
    document.view = {.mode = document.isLive() ? TimelineState::Mode::Follow : TimelineState::Mode::All};
    showCurrent();
}

void Session::keepLoopOutOfTheWay()
{
    BuiltInLoop* loop = builtInLoop();
    const auto isOtherLive = [](const auto& document) {
        return document->isLive() && document->loop() == nullptr;
    };
    if (loop == nullptr) {
        m_isLoopSuspended = false;
    } else if (loop == current().loop()) {
        if (std::exchange(m_isLoopSuspended, false))
            loop->start();
    } else if (loop->isActive() && std::ranges::any_of(m_documents, isOtherLive)) {
        m_isLoopSuspended = true;
        loop->stop();
    }
}

void Session::showCurrent()
{
    if (!m_documents.empty())
        m_documents[m_current]->refresh();
    m_timeline.setExtent({capture().startTime(), capture().endTime()});
    m_timeline.restore(TimelineView(current().view));
    Q_EMIT currentChanged();
    onSourceChanged();
}

const Document& Session::current() const
{
    static const Document none;
    return m_documents.empty() ? none : *m_documents[m_current];
}

BuiltInLoop* Session::builtInLoop() const
{
    for (const auto& document : m_documents) {
        if (BuiltInLoop* loop = document->loop())
            return loop;
    }
    return nullptr;
}

LiveSource* Session::tunableSource() const
{
    const auto isTunable = [](const LiveSource* live) {
        return live != nullptr && live->settings().fixedTime;
    };
    if (isTunable(source()))
        return source();
    for (const auto& document : m_documents) {
        if (isTunable(document->source.get()))
            return document->source.get();
    }
    return nullptr;
}

void Session::showSource(const LiveSource* source)
{
    for (std::size_t i = 0; i < m_documents.size(); ++i) {
        if (m_documents[i]->source.get() == source && i != m_current)
            setCurrent(i);
    }
}

void Session::goToFrame(std::size_t index)
{
    if (index >= capture().size())
        return;
    Q_EMIT timelineWanted();
    m_timeline.goToFrame(capture().span(index),
                         capture().zones.empty() && capture().samples.empty()
                             ? TimelineState::Around::ManyFrames
                             : TimelineState::Around::FewFrames);
}

void Session::goTo(Duration frameEnd)
{
    goToFrame(capture().firstAfter(frameEnd - Duration(1)));
}

void Session::goTo(TimeSpan span)
{
    Q_EMIT timelineWanted();
    const Duration margin =
        span.length() > Duration::zero() ? span.length() / 8 : std::chrono::milliseconds(250);
    m_timeline.show({span.from - margin, span.to + margin});
}

void Session::followLive()
{
    Q_EMIT timelineWanted();
    m_timeline.follow();
}

void Session::showTrack(const TrackId& id)
{
    Q_EMIT timelineWanted();
    editTracks([&](TrackList& tracks) { tracks.setShown(id, true); });
    Q_EMIT trackWanted(id);
}

void Session::editTracks(const std::function<void(TrackList&)>& edit)
{
    if (m_documents.empty())
        return;
    edit(m_documents[m_current]->tracks);
    Q_EMIT tracksChanged();
}

void Session::tune(const SettingOverrides& changes, const QString& editName)
{
    if (source() == nullptr)
        return;
    const auto setTo = [](const SettingOverrides& settings) {
        return [settings](Document& document) { document.source->tune(settings); };
    };
    applyEdit(editName, editName, setTo(source()->settings()), setTo(changes));
}

void Session::configureLoop(const LiveConfig& config, const QString& editName)
{
    if (current().loop() == nullptr)
        return;
    const auto setTo = [](const LiveConfig& whole) {
        return [whole](Document& document) { document.loop()->configure(whole); };
    };
    applyEdit(editName, editName, setTo(current().loop()->config()), setTo(config));
}

void Session::clearFrames(LiveSource& cleared)
{
    cleared.clear();
    showSource(&cleared);
    m_documents[m_current]->editedNotes.erase(current().stream);
    m_timeline.follow();
    showCurrent();
}

void Session::setProfile(const GameProfile& profile, const QString& editName)
{
    const auto setTo = [this](const GameProfile& stated) {
        return [this, stated](Document& document) {
            document.profile = stated;
            Q_EMIT profileChanged();
        };
    };
    if (profile != current().profile)
        applyEdit(editName, editName, setTo(current().profile), setTo(profile));
}

void Session::setCountsOnlyPlay(bool isOnlyPlay)
{
    if (!m_documents.empty()
        && std::exchange(m_documents[m_current]->countsOnlyPlay, isOnlyPlay) != isOnlyPlay)
        Q_EMIT countedFramesChanged();
}

void Session::setNotes(std::vector<Marker> notes, const QString& editName)
{
    std::ranges::stable_sort(notes, {}, &Marker::time);
    const auto setTo = [this, stream = current().stream](const std::vector<Marker>& list) {
        return [this, stream, list](Document& document) {
            document.setNotes(stream, list);
            Q_EMIT notesChanged();
        };
    };
    applyEdit(editName, {}, setTo(capture().notes), setTo(notes));
}

void Session::applyEdit(const QString& name, const QString& mergeKey,
                        const std::function<void(Document&)>& undo,
                        const std::function<void(Document&)>& redo)
{
    if (m_documents.empty())
        return;
    const auto onDocument = [&](const std::function<void(Document&)>& change) {
        return [this, change, edited = std::weak_ptr(m_documents[m_current])] {
            const auto found = std::ranges::find(m_documents, edited.lock());
            if (found == m_documents.end())
                return;
            if (found->get() != &current())
                setCurrent(static_cast<std::size_t>(found - m_documents.begin()));
            change(**found);
        };
    };
    const Edit edit{.name = name,
                    .mergeKey = mergeKey.isEmpty() ? mergeKey : current().name + u'/' + mergeKey,
                    .undo = onDocument(undo),
                    .redo = onDocument(redo)};
    edit.redo();
    Q_EMIT edited(edit);
}

void Session::setLowDefinition(std::string_view key)
{
    const auto found = std::ranges::find(lowDefinitions(), key, &LowDefinition::key);
    if (found != lowDefinitions().end() && std::exchange(m_lowDefinition, &*found) != &*found)
        Q_EMIT lowDefinitionChanged();
}

void Session::refresh()
{
    const TimePoint began = Clock::now();
    bool isAnyLive = false;
    bool hasAnyChanged = false;
    for (const auto& document : m_documents) {
        // Asked first, so that the last frames of a source that is ending are not missed.
        isAnyLive = isAnyLive || document->isLive();
        const std::size_t stream = document->stream;
        if (!document->refresh())
            continue;
        hasAnyChanged = true;
        if (document.get() == &current() && document->stream != stream) {
            showCurrent();
        } else if (document.get() == &current()) {
            m_timeline.setExtent({capture().startTime(), capture().endTime()});
            Q_EMIT framesChanged();
        }
    }
    if (hasAnyChanged)
        Q_EMIT anyFramesChanged();
    if (!isAnyLive)
        m_refreshTimer.stop();
    else if (began - m_lastChange > eagerFor && m_refreshTimer.intervalAsDuration() != steadyRefresh)
        m_refreshTimer.setInterval(steadyRefresh);
    m_refreshTime += Clock::now() - began;
}

void Session::onSourceChanged()
{
    m_lastChange = Clock::now();
    if (!m_refreshTimer.isActive() || m_refreshTimer.intervalAsDuration() != eagerRefresh)
        m_refreshTimer.start(eagerRefresh);
    keepLoopOutOfTheWay();
    Q_EMIT sourceChanged();
}

} // namespace stepscope
