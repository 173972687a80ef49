#include "words.h"

#include "strings.h"

#include <algorithm>

namespace stepscope {

std::vector<std::string> wordsInName(std::string_view name)
{
    const auto isSmall = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::vector<std::string> words(1);
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        const bool isLetter = isSmall(c) || isCapital(c) || static_cast<unsigned char>(c) >= 0x80;
        // "GPUTime" is two words, and "GPUs" one.
        const bool endsAcronym = i + 2 < name.size() && isSmall(name[i + 1]) && isSmall(name[i + 2]);
        if (!words.back().empty()
            && (!isLetter || (isCapital(c) && (isSmall(words.back().back()) || endsAcronym))))
            words.emplace_back();
        if (isLetter)
            words.back() += c;
    }
    std::erase(words, "");
    std::ranges::transform(words, words.begin(), lowered);
    return words;
}

bool hasWord(const std::vector<std::string>& words, std::initializer_list<std::string_view> wanted)
{
    return std::ranges::find_first_of(words, wanted) != words.end();
}

} // namespace stepscope
