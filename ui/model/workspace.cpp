#include "workspace.h"

#include "capture/errors.h"

namespace stepscope {

Workspace::Workspace()
{
    m_refreshTimer.setInterval(std::chrono::milliseconds(50));
    connect(&m_refreshTimer, &QTimer::timeout, this, &Workspace::refresh);
    for (const auto signal : {&TimelineState::viewChanged, &TimelineState::marksChanged}) {
        connect(&m_timeline, signal, this, [this] {
            if (!m_documents.empty())
                m_documents[m_current]->place = m_timeline.place();
        });
    }
}

Workspace::~Workspace()
{
    for (const auto& document : m_documents) {
        if (document->source)
            document->source->disconnect(this);
    }
}

void Workspace::add(Document document)
{
    if (const LiveSource* live = document.source.get()) {
        document.place.mode = TimelineState::Mode::Follow;
        connect(live, &LiveSource::changed, this, &Workspace::onSourceChanged);
        connect(live, &LiveSource::ended, this, &Workspace::onSourceChanged);
        connect(live, &LiveSource::problem, this, &Workspace::problem);
    }
    m_documents.push_back(std::make_shared<Document>(std::move(document)));
    setCurrent(m_documents.size() - 1);
}

void Workspace::close(std::size_t index)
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
        Q_EMIT problem(QString::fromUtf8(error.what()));
    }
}

void Workspace::setCurrent(std::size_t index)
{
    m_current = index;
    showCurrent();
}

void Workspace::setStream(std::size_t index)
{
    Document& document = *m_documents.at(m_current);
    document.stream = index;
    document.wantedStream = std::to_string(index + 1);
    document.place = {.mode = document.isLive() ? TimelineState::Mode::Follow : TimelineState::Mode::All};
    showCurrent();
}

void Workspace::showCurrent()
{
    if (!m_documents.empty())
        m_documents[m_current]->refresh();
    m_timeline.setExtent({capture().startTime(), capture().endTime()});
    m_timeline.restore(TimelineState::Place(current().place));
    Q_EMIT currentChanged();
    onSourceChanged();
}

const Document& Workspace::current() const
{
    static const Document none;
    return m_documents.empty() ? none : *m_documents[m_current];
}

BuiltInLoop* Workspace::builtInLoop() const
{
    for (const auto& document : m_documents) {
        if (auto* loop = qobject_cast<BuiltInLoop*>(document->source.get()))
            return loop;
    }
    return nullptr;
}

LiveSource* Workspace::tunableSource() const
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

void Workspace::showSource(const LiveSource* source)
{
    for (std::size_t i = 0; i < m_documents.size(); ++i) {
        if (m_documents[i]->source.get() == source && i != m_current)
            setCurrent(i);
    }
}

void Workspace::goTo(Duration frameEnd)
{
    if (const auto index = worstFrameIn(capture(), {frameEnd - Duration(1), frameEnd - Duration(1)})) {
        Q_EMIT timelineWanted();
        m_timeline.goToFrame(spanOf(capture(), *index));
    }
}

void Workspace::refresh()
{
    const TimePoint began = Clock::now();
    bool isAnyLive = false;
    for (const auto& document : m_documents) {
        // Asked first, so that the last frames of a source that is ending are not missed.
        isAnyLive = isAnyLive || document->isLive();
        if (document->refresh() && document.get() == &current()) {
            m_timeline.setExtent({capture().startTime(), capture().endTime()});
            Q_EMIT framesChanged();
        }
    }
    if (!isAnyLive)
        m_refreshTimer.stop();
    m_refreshTime += Clock::now() - began;
}

void Workspace::onSourceChanged()
{
    if (!m_refreshTimer.isActive())
        m_refreshTimer.start();
    Q_EMIT sourceChanged();
}

} // namespace stepscope
