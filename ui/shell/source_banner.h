#pragma once

#include "message_strip.h"

class QLineEdit;

namespace stepscope {

class Workspace;

/// What must be known of the current capture: its warnings, lost frames, and a link's state and address.
class SourceBanner final : public MessageStrip {
    Q_OBJECT

public:
    explicit SourceBanner(Workspace& workspace);

private:
    void display();

    Workspace& m_workspace;
    QLineEdit* m_address;
    QWidget* m_copy;
};

} // namespace stepscope
