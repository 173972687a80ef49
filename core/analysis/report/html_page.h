#pragma once

#include <string>
#include <string_view>

namespace stepscope {

// A parameter named `html` is markup. Every other is plain text.

/// A whole page, which has no scripts and loads nothing else.
[[nodiscard]] std::string htmlPage(std::string_view title, std::string_view html);
/// An element that holds only text. `attributes` are markup.
[[nodiscard]] std::string htmlElement(std::string_view tag, std::string_view text,
                                      std::string_view attributes = {});
/// A paragraph in small print.
[[nodiscard]] std::string htmlCaption(std::string_view text);
// These two are empty if `html` is.
[[nodiscard]] std::string htmlSection(std::string_view title, std::string_view html);
[[nodiscard]] std::string htmlFolded(std::string_view title, std::string_view html);

} // namespace stepscope
