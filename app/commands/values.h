#pragma once

#include "loop/enum_words.h"

#include <span>
#include <string>

namespace stepscope {

/// The text given for one option. Each reading throws an Error that names the option, its range and
/// the likely intent.
struct OptionValue {
    enum class BareNumber : std::uint8_t { Refused, Seconds };

    std::string option;
    std::string text;

    /// "20ms", "500us", "0.02s", "1/60s" or "50hz", in any letter case.
    [[nodiscard]] Duration duration(Duration least, Duration most,
                                    BareNumber bare = BareNumber::Refused) const;
    /// 0, or from 0.1 to 10,000. It may be a fraction, such as "60000/1001".
    [[nodiscard]] double rate() const;
    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] std::int64_t whole(std::int64_t least, std::int64_t most) const;
    template <typename Enum>
    [[nodiscard]] Enum choice() const
    {
        return static_cast<Enum>(indexAmong(enumWords<Enum>));
    }
    /// Refuses 0 and -1, which mean "off" elsewhere.
    [[nodiscard]] bool isOff() const;

    [[noreturn]] void refuse(const std::string& reason) const;

private:
    [[nodiscard]] std::size_t indexAmong(std::span<const char* const> words) const;
};

} // namespace stepscope
