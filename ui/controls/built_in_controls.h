#pragma once

#include "sources/built_in/live_config.h"
#include "ui/style/widgets.h"

class QLabel;

namespace stepscope {

class Session;

/// What only the built-in loop has: its driver, the synthetic load and the presets.
class BuiltInControls final : public QWidget {
    Q_OBJECT

public:
    explicit BuiltInControls(Session& session);

Q_SIGNALS:
    /// A preset changed settings that may be folded out of sight.
    void presetApplied(bool isOfDisplay);

private:
    [[nodiscard]] QWidget* makePresets();
    [[nodiscard]] QWidget* makeDriver();
    [[nodiscard]] QWidget* makeLoad();
    void change(const QWidget* control, const std::function<void(LiveConfig&)>& edit);
    void display();

    Session& m_session;
    QComboBox* m_presets = nullptr;
    QLabel* m_presetText = nullptr;
    QComboBox* m_driver = nullptr;
    Section* m_load = nullptr;
    std::vector<std::pair<NumberBox*, Duration SyntheticLoad::*>> m_loadBoxes;
};

} // namespace stepscope
