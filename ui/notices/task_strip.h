#pragma once

#include "message_strip.h"

namespace stepscope {

class TaskQueue;

/// Shows the running task of a queue, with its progress and a Cancel button.
class TaskStrip final : public MessageStrip {
    Q_OBJECT

public:
    TaskStrip(const QString& name, TaskQueue& tasks);
};

} // namespace stepscope
