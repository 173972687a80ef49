#pragma once

#include <functional>

class QMenu;
class QToolBar;

namespace stepscope {

class Workspace;

/// Start, pause, step and the like, for the current source. `mayClear` is asked before frames go.
void addLoopActions(QMenu& menu, QToolBar& toolBar, Workspace& workspace,
                    const std::function<bool()>& mayClear);

} // namespace stepscope
