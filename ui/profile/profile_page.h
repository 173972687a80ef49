#pragma once

#include "analysis/profile/profile.h"
#include "session/current_advice.h"
#include "ui/panel/analysis_panel.h"

class QComboBox;
class QTabWidget;

namespace stepscope {

class FlameGraph;
class FunctionList;
class SourceView;
class ZoneFiguresView;

/// Where the time goes, by stack samples or by zones: over the selection, or in slow frames beside usual
/// ones.
class ProfilePage final : public AnalysisPanel {
    Q_OBJECT

public:
    ProfilePage(Session& session, CurrentAdvice& advice);

private:
    [[nodiscard]] BackgroundJob::Work plan() override;
    void offerChoices();
    [[nodiscard]] ProfileFrames chosenFrames() const;
    void display(const std::shared_ptr<const Profile>& profile, ProfileOf what, const QString& scope);
    void showSource(std::size_t entry);

    CurrentAdvice& m_advice;
    QComboBox* m_what;
    QComboBox* m_frames;
    FlameGraph* m_flames;
    FunctionList* m_functions;
    ZoneFiguresView* m_zones;
    SourceView* m_source;
    QTabWidget* m_tabs;
    QLabel* m_caption;
    /// What `m_what` lists.
    std::vector<ProfileOf> m_kinds;
    /// The findings that `m_frames` lists, after its first two items.
    std::vector<Finding> m_findings;
    std::shared_ptr<const Profile> m_profile;
    std::optional<ProfileOf> m_shown;
    /// Until the user chooses the frames, a picked frame is the one to profile.
    bool m_followsPick = true;
};

} // namespace stepscope
