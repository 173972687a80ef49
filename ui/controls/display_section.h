#pragma once

#include "display/display_options.h"
#include "ui/style/widgets.h"

class QCheckBox;

namespace stepscope {

class Session;

/// Low latency for any loop that has it, and the modelled GPU and display for the built-in one.
class DisplaySection final : public QWidget {
    Q_OBJECT

public:
    explicit DisplaySection(Session& session);

    void setUnfolded(bool isUnfolded) { m_section->setUnfolded(isUnfolded); }

private:
    void change(const QWidget& control, const std::function<void(DisplayOptions&)>& edit);
    void display();

    Session& m_session;
    Section* m_section;
    NumberBox* m_refreshRate;
    QComboBox* m_sync;
    NumberBox* m_queue;
    NumberBox* m_gpuLoad;
    QCheckBox* m_lowLatency;
};

/// Its first item is `none`, and the sync modes follow in order.
[[nodiscard]] QComboBox* syncBox(const QString& explanation, const QString& none);
[[nodiscard]] std::optional<SyncMode> chosenSync(const QComboBox& box);
void showSync(QComboBox& box, std::optional<SyncMode> sync);

} // namespace stepscope
