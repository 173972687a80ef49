#pragma once

#include "analysis/statistics/comparison.h"
#include "session/current_advice.h"

#include <QWidget>

class QMenu;
class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace stepscope {

class ComparePage;
class DocumentOpener;
class ScenePanel;
class SidePanels;
class SourceBanner;
class TimelinePage;
class TrendView;
class WelcomePanel;
struct Preferences;

/// The pages and the panels around them. What does not apply to the current document is left out.
class Workspace final : public QWidget {
    Q_OBJECT

public:
    Workspace(Session& session, DocumentOpener& opener);
    ~Workspace() override;

    /// The buttons of a window with nothing open.
    void offer(const QList<QAction*>& waysIn);
    /// For a first launch. The greeting goes once anything else has been opened.
    void greet(QAction* demo);
    /// To go to each page, and to show or hide the panels.
    void addActionsTo(QMenu& menu);
    /// Goes to the Compare page now, or as soon as enough is open.
    void showCompareWhenItApplies();

    /// Blocks until all that is in sight is of the newest frames.
    void catchUp();

    void restoreLayout(const Preferences& preferences);
    void saveLayout(Preferences& preferences) const;

    [[nodiscard]] QWidget* page() const;
    /// The captures on the page in front, without their statistics.
    [[nodiscard]] std::vector<Subject> subjects() const;
    [[nodiscard]] TimelinePage& timeline() const { return *m_timeline; }
    [[nodiscard]] ComparePage& compare() const { return *m_compare; }
    [[nodiscard]] ScenePanel& scene() const { return *m_scene; }

private:
    struct Page {
        QWidget* widget = nullptr;
        std::function<bool()> applies;
        QAction* action = nullptr;
    };

    void addPages();
    [[nodiscard]] QWidget* makeMessages(const SourceBanner& banner);
    void showPagesThatApply();
    void showWhatApplies();

    Session& m_session;
    CurrentAdvice m_advice;
    TimelinePage* m_timeline;
    QWidget* m_profile;
    ComparePage* m_compare;
    TrendView* m_trend;
    /// Holds those two.
    QStackedWidget* m_compareOrTrend;
    ScenePanel* m_scene;
    QWidget* m_controls;
    SidePanels* m_sidePanels;
    QTabWidget* m_tabs;
    std::vector<Page> m_pages;
    bool m_isCompareAwaited = false;
    bool m_isGreeting = false;
    QWidget* m_headline = nullptr;
    QWidget* m_bannerRow = nullptr;
    QWidget* m_panels = nullptr;
    WelcomePanel* m_welcome;
    WelcomePanel* m_emptyWelcome;
    QStackedWidget* m_body;
    QSplitter* m_besideControls;
    QSplitter* m_aboveScene;
    QSplitter* m_besidePanels;
    QAction* m_showsPanels;
    QAction* m_showsScene;
    QTimer m_recheck;
};

} // namespace stepscope
