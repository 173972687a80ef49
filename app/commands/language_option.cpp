#include "language_option.h"

#include "output.h"

namespace stepscope {

std::optional<Language> readLanguage(const Arguments& arguments)
{
    const auto value = arguments.value(languageOption.name);
    return value ? std::optional(value->choice<Language>()) : std::nullopt;
}

ReportingApplication::ReportingApplication(const Arguments& arguments)
{
    installTranslation(readLanguage(arguments).value_or(arguments.has(jsonOption.name) ? Language::English
                                                                                       : Language::System));
}

} // namespace stepscope
