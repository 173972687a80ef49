#pragma once

#include "live/live_config.h"
#include "ui/common/widgets.h"

class QLabel;

namespace stepscope {

class Workspace;

/// What only the built-in loop has: its driver, the synthetic load and the presets.
class BuiltInControls final : public QWidget {
    Q_OBJECT

public:
    explicit BuiltInControls(Workspace& workspace);

Q_SIGNALS:
    /// A preset changed settings that may be folded out of sight.
    void presetApplied();

private:
    [[nodiscard]] QWidget* makePresets();
    [[nodiscard]] QWidget* makeDriver();
    [[nodiscard]] QWidget* makeLoad();
    void change(const std::function<void(LiveConfig&)>& edit);
    void display();

    Workspace& m_workspace;
    QComboBox* m_presets = nullptr;
    QLabel* m_presetText = nullptr;
    QComboBox* m_driver = nullptr;
    NumberBox* m_refreshRate = nullptr;
    Section* m_load = nullptr;
    std::vector<std::pair<NumberBox*, Duration SyntheticLoad::*>> m_loadBoxes;
};

} // namespace stepscope
