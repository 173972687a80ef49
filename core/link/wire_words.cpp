#include "wire_words.h"

#include "loop/utf8.h"

#include <charconv>
#include <locale>
#include <sstream>

namespace stepscope::wire {

void Value::refuse() const
{
    constexpr std::size_t mostShown = 40;
    throw BadLine(std::string(cutUtf8(key, mostShown))
                      .append("=")
                      .append(cutUtf8(text, mostShown))
                      .append(" is malformed or out of range"));
}

double Value::number(double least, double most) const
{
    double result = 0;
#ifdef __cpp_lib_to_chars
    const std::string_view digits = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), result);
    const bool isNumber = error == std::errc() && end == digits.data() + digits.size();
#else // libc++ has no from_chars for floating point before version 20
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    const bool isNumber = stream >> std::noskipws >> result && stream.eof();
#endif
    if (isNumber && result >= least && result <= most)
        return result;
    refuse();
}

void endWithText(std::string& line, std::string_view text)
{
    line += ' ';
    for (const char c : text)
        line += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    line += '\n';
}

} // namespace stepscope::wire
