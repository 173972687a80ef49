#pragma once

#include <QScrollArea>

namespace stepscope {

class KnobEditors;
class RatePicker;
class Workspace;

/// The current source's settings. It shows what the source confirms, not what was asked of it.
class ControlsPanel final : public QScrollArea {
    Q_OBJECT

public:
    explicit ControlsPanel(Workspace& workspace);

    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    void display();

    Workspace& m_workspace;
    KnobEditors* m_knobs;
    RatePicker* m_fpsPicker;
    RatePicker* m_stepPicker;
};

} // namespace stepscope
