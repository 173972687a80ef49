#pragma once

#include "choice_form.h"
#include "ui/timeline/chart_stack.h"

namespace stepscope {

/// What one choice made of a capture.
struct ChoiceOutcome {
    /// How far one frame's drawn time was from where it should be, in milliseconds.
    struct Error {
        Duration time{};
        float uninterpolated = 0;
        float interpolated = 0;
    };

    Capture frames{};
    std::vector<Error> errors{};
    bool interpolates = false;
    /// The figures, or why there are none.
    QString summary{};

    /// Throws only Cancelled.
    [[nodiscard]] static ChoiceOutcome of(const Capture& capture, FrameRange range,
                                          const ReplayOptions& options, const std::stop_token& stop);
};

/// One choice of the What-if page: its form, its figures and its charts.
class ChoiceColumn final : public QWidget {
    Q_OBJECT

public:
    ChoiceColumn(TimelineState& state, const ReplayOptions& options);

    [[nodiscard]] ChoiceForm& form() const { return *m_form; }
    void display(const std::shared_ptr<const ChoiceOutcome>& outcome);
    void setRemovable(bool isRemovable) { m_remove->setEnabled(isRemovable); }

Q_SIGNALS:
    void playWanted(const stepscope::Capture& frames, const QString& title);
    void copyWanted();
    void removalWanted();

private:
    [[nodiscard]] Picture drawJudder(const TrackInput& input) const;

    std::shared_ptr<const ChoiceOutcome> m_outcome = std::make_shared<ChoiceOutcome>();
    QWidget* m_remove = nullptr;
    ChoiceForm* m_form = nullptr;
    QLabel* m_summary;
    ChartStack* m_charts;
};

} // namespace stepscope
