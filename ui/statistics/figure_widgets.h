#pragma once

#include "analysis/statistics/table.h"
#include "session/session.h"

class QTreeWidget;
class QWidget;

namespace stepscope {

/// Shows it in place of what `view` had. A row with one cell spans the columns.
void showTable(QTreeWidget& view, const Table& table);

/// A labelled box that picks the session's definition of the lows.
[[nodiscard]] QWidget* lowChooser(Session& session);

} // namespace stepscope
