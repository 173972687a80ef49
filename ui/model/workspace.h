#pragma once

#include "document.h"
#include "live/built_in_loop.h"

#include <QTimer>

namespace stepscope {

/// The open documents, and which one the window shows. Views read from here and follow its signals.
class Workspace final : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// It becomes the current one.
    void add(Document document);
    void close(std::size_t index);
    void setCurrent(std::size_t index);
    void setStream(std::size_t index);

    [[nodiscard]] const std::vector<std::shared_ptr<Document>>& documents() const { return m_documents; }
    [[nodiscard]] std::size_t currentIndex() const { return m_current; }
    /// An empty document if none is open.
    [[nodiscard]] const Document& current() const;
    [[nodiscard]] const Capture& capture() const { return current().capture(); }
    /// The current document's. It may be null.
    [[nodiscard]] LiveSource* source() const { return current().source.get(); }
    /// Null if it is not open. It need not be the current document.
    [[nodiscard]] BuiltInLoop* builtInLoop() const;
    /// The source that settings go to: the current document's, or else any that takes them.
    [[nodiscard]] LiveSource* tunableSource() const;
    void showSource(const LiveSource* source);

    [[nodiscard]] TimelineState& timeline() { return m_timeline; }
    /// Picks the frame that ends at this time, and asks for the timeline to be shown.
    void goTo(Duration frameEnd);

    /// Takes new snapshots now. That also happens by itself while a source is active.
    void refresh();
    /// The time that `refresh()` has taken so far, its views included.
    [[nodiscard]] Duration refreshTime() const { return m_refreshTime; }

Q_SIGNALS:
    /// Another document or stream is shown, or the list changed.
    void currentChanged();
    /// The current capture has new frames.
    void framesChanged();
    /// A source's status or settings changed, or another document is shown.
    void sourceChanged();
    void timelineWanted();
    void builtInLoopWanted();
    void problem(const QString& message);
    void notice(const QString& message);

private:
    void showCurrent();
    void onSourceChanged();

    std::vector<std::shared_ptr<Document>> m_documents;
    std::size_t m_current = 0;
    TimelineState m_timeline;
    QTimer m_refreshTimer;
    Duration m_refreshTime{};
};

} // namespace stepscope
