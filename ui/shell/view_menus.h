#pragma once

class QMenu;
class QWidget;

namespace stepscope {

struct Preferences;

void addThemeMenu(QMenu& menu, Preferences& preferences);
void addHelpActions(QMenu& menu, QWidget& window);

} // namespace stepscope
