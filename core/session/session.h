#pragma once

#include "analysis/statistics/lows.h"
#include "document.h"
#include "sources/built_in/built_in_loop.h"
#include "task_queue.h"

#include <QTimer>

namespace stepscope {

/// A change that the user made and can take back.
struct Edit {
    QString name;
    /// Edits in quick succession with the same key, as from a dragged slider, count as one.
    QString mergeKey{};
    std::function<void()> undo{};
    std::function<void()> redo{};
};

/// The open documents, and which one the window shows. Views read from here, call it, and follow its
/// signals.
class Session final : public QObject {
    Q_OBJECT

public:
    Session();
    ~Session() override;

    // Documents
    /// It becomes the current one, under a name that no other has.
    void add(Document document);
    void close(std::size_t index);
    void setCurrent(std::size_t index);
    void setStream(std::size_t index);
    void showSource(const LiveSource* source);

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

    // The current document's timeline. Each of the calls that go somewhere brings the timeline to the front.
    [[nodiscard]] TimelineState& timeline() { return m_timeline; }
    /// Picks the frame at this index, and zooms to it.
    void goToFrame(std::size_t index);
    /// The same for the frame that ends at this time, which stays right while a live history moves on.
    void goTo(Duration frameEnd);
    /// Zooms to a span, and selects nothing.
    void goTo(TimeSpan span);
    void followLive();
    /// Such as `{TrackKind::Series, "gpu_temp_c"}` or `{TrackKind::Zone, "Path finding"}`.
    void showTrack(const TrackId& id);
    void editTracks(const std::function<void(TrackList&)>& edit);

    /// Shows that source's document, with no frames.
    void clearFrames(LiveSource& cleared);

    // Changes to the current document that can be undone. `editName` is for the Undo menu item.
    void tune(const SettingOverrides& changes, const QString& editName);
    void configureLoop(const LiveConfig& config, const QString& editName);
    void setProfile(const GameProfile& profile, const QString& editName);
    void setNotes(std::vector<Marker> notes, const QString& editName);

    /// Whether the current document's figures leave out the segments that are not play.
    void setCountsOnlyPlay(bool isOnlyPlay);

    /// The meaning of "1 % low" that every page shows.
    [[nodiscard]] const LowDefinition& lowDefinition() const { return *m_lowDefinition; }
    [[nodiscard]] LowChoice lows() const { return {.definition = m_lowDefinition}; }
    /// An unknown key changes nothing.
    void setLowDefinition(std::string_view key);

    // Messages, in plain text
    /// Shown for a few seconds.
    void notify(const QString& message) { Q_EMIT notice(message); }
    /// Shown until the user dismisses it.
    void reportProblem(const QString& message) { Q_EMIT problem(message); }

    // Long work, shown with its progress and a Cancel button. A task's failure is reported as a problem.
    [[nodiscard]] TaskQueue& opening() { return m_opening; }
    [[nodiscard]] TaskQueue& saving() { return m_saving; }

    /// Takes new snapshots now. That also happens by itself while a source is active.
    void refresh();
    /// The time that `refresh()` has taken so far, its views included.
    [[nodiscard]] Duration refreshTime() const { return m_refreshTime; }

Q_SIGNALS:
    /// Another document or stream is shown, or the list changed.
    void currentChanged();
    /// The current capture has new frames.
    void framesChanged();
    /// Any document has, the current one included.
    void anyFramesChanged();
    /// A source's status or settings changed, or another document is shown.
    void sourceChanged();
    void tracksChanged();
    void trackWanted(const stepscope::TrackId& id);
    void notesChanged();
    void profileChanged();
    void lowDefinitionChanged();
    void countedFramesChanged();
    void edited(const stepscope::Edit& edit);
    void timelineWanted();
    void problem(const QString& message);
    void notice(const QString& message);

private:
    /// The built-in loop would compete for the processor with a game that is being measured. So it stops
    /// behind any other live document, and starts again when it is shown.
    void keepLoopOutOfTheWay();
    void showCurrent();
    void onSourceChanged();
    /// Makes a change to the current document, and offers it for undoing. Undoing or redoing shows that
    /// document again, and does nothing once it is closed.
    void applyEdit(const QString& name, const QString& mergeKey, const std::function<void(Document&)>& undo,
                   const std::function<void(Document&)>& redo);

    std::vector<std::shared_ptr<Document>> m_documents;
    std::size_t m_current = 0;
    std::uint64_t m_documentsAdded = 0;
    bool m_isLoopSuspended = false;
    TimelineState m_timeline;
    const LowDefinition* m_lowDefinition = lowDefinitions().data();
    QTimer m_refreshTimer;
    TimePoint m_lastChange;
    Duration m_refreshTime{};
    TaskQueue m_opening;
    TaskQueue m_saving;
};

} // namespace stepscope
