#include "function_names.h"

#include "launch/linux/processes.h"

#include <algorithm>
#include <memory>

#include <cxxabi.h>

namespace stepscope::profiler {
namespace {

constexpr std::string_view opening = "<([{";
constexpr std::string_view closing = ">)]}";

bool isAmong(std::string_view characters, char c)
{
    return characters.find(c) != std::string_view::npos;
}

/// The length of the brackets that begin the text, with all that is in them.
std::size_t bracketedLength(std::string_view text)
{
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        depth += isAmong(opening, text[i]) ? 1 : 0;
        depth -= isAmong(closing, text[i]) ? 1 : 0;
        if (depth == 0)
            return i + 1;
    }
    return text.size();
}

/// The length of what follows the word "operator" in its name.
std::size_t operatorLength(std::string_view text)
{
    if (text.starts_with("()") || text.starts_with("[]"))
        return 2;
    return std::min(text.starts_with(' ')
                        ? text.find_first_of("(<")
                        : text.find_first_not_of(">=!+-*/%&|^~,", text.find_first_not_of('<')),
                    text.size());
}

/// Without debug information, a lambda that is inlined into the thread or the std::function that runs it is
/// known only from their template arguments.
std::string_view lambdaRunBy(std::string_view name)
{
    const std::size_t lambda = name.find("::{lambda");
    if (lambda == std::string_view::npos)
        return name;
    std::size_t begin = lambda;
    for (int depth = 0; begin > 0 && (depth > 0 || !isAmong("<,", name[begin - 1])); --begin) {
        depth += isAmong(closing, name[begin - 1]) ? 1 : 0;
        depth -= isAmong(opening, name[begin - 1]) ? 1 : 0;
    }
    return name.substr(begin, lambda + 2 + bracketedLength(name.substr(lambda + 2)) - begin);
}

} // namespace

std::string plainName(std::string_view name)
{
    std::string plain;
    while (!name.empty()) {
        std::size_t taken = 1;
        if (name.starts_with("(anonymous namespace)::")) {
            taken = name.find("::") + 2;
        } else if (name.starts_with("::operator()") && plain.ends_with("lambda")) {
            taken = name.find(')') + 1;
        } else if (name.starts_with("operator") && (plain.empty() || plain.ends_with("::"))) {
            taken = 8 + operatorLength(name.substr(8));
            plain += name.substr(0, taken);
        } else if (name.starts_with("{lambda") || name.starts_with("$_")) { // GCC's, and Clang's
            taken = name.front() == '{' ? bracketedLength(name) : std::min(name.find("::"), name.size());
            plain += "lambda";
        } else if (isAmong(opening, name.front())) {
            taken = bracketedLength(name);
        } else if (name.starts_with(" const") || name.starts_with(" &")) {
            taken = std::min(name.find_first_of(": ", 1), name.size());
        } else if (name.front() != ' ') {
            plain += name.front();
        } else if (!name.starts_with(" <")) {
            plain.clear(); // that was the return type
        }
        name.remove_prefix(taken);
    }
    return plain;
}

std::string nameOfSymbol(std::string_view symbol)
{
    // Without a version, or the suffix of a part that the compiler split off.
    std::string whole(symbol.substr(0, symbol.find_first_of("@.", 1)));
    const std::unique_ptr<char, void (*)(void*)> demangled(
        whole.starts_with("_Z") ? abi::__cxa_demangle(whole.c_str(), nullptr, nullptr, nullptr) : nullptr,
        std::free);
    if (!demangled)
        return whole;
    std::string name = plainName(demangled.get());
    if (name == "std::thread::_State_impl::_M_run" || name == "std::_Function_handler::_M_invoke")
        name = plainName(lambdaRunBy(demangled.get()));
    // Rust ends a name with a hash.
    constexpr std::size_t hashLength = 19;
    if (const std::size_t hash = name.rfind("::h"); hash != std::string::npos
        && hash + hashLength == name.size()
        && name.find_first_not_of("0123456789abcdef", hash + 3) == std::string::npos)
        name.resize(hash);
    return name.empty() ? whole : name;
}

std::string nameOfHookSymbol(std::string_view symbol)
{
    // A wrapper's symbol has the name of its description, with the length of that name in front.
    constexpr std::string_view description = "Description";
    constexpr std::size_t lengthDigits = 2;
    if (const std::size_t at = symbol.find(description); at != std::string_view::npos && at >= lengthDigits)
        return std::string(
            symbol.substr(at, numberIn(symbol.substr(at - lengthDigits), 10)).substr(description.size()));
    if (symbol.find("queuePresent") != std::string_view::npos)
        return "vkQueuePresentKHR";
    return std::string(symbol.starts_with("gl") || symbol.starts_with("egl") ? symbol : "");
}

} // namespace stepscope::profiler
