#pragma once

#include "loop/enum_words.h"

class QLocale;

namespace stepscope {

enum class Language : std::uint8_t { System, English, SimplifiedChinese };
template <>
inline constexpr auto enumWords<Language> = std::array{"system", "en", "zh_CN"};

[[nodiscard]] QLocale localeOf(Language language);

/// Translates the application's text from now on, with stepscope_LANGUAGE.qm from stepscope/translations
/// in a data folder, or else with the built-in one. It needs a QCoreApplication.
void installTranslation(Language language);

} // namespace stepscope
