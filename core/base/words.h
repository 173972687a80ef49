#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stepscope {

/// A name's words in lower case. They end at punctuation, at digits, and where a capital begins a new one.
[[nodiscard]] std::vector<std::string> wordsInName(std::string_view name);
[[nodiscard]] bool hasWord(const std::vector<std::string>& words,
                           std::initializer_list<std::string_view> wanted);

} // namespace stepscope
