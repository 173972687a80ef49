#pragma once

namespace stepscope {

/// Installs stepscope_LANGUAGE.qm from stepscope/translations in a data folder, if there is one, and
/// then Qt's own texts to go with it. Call it before any text is made.
void installTranslation();

} // namespace stepscope
