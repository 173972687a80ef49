#pragma once

#include <stdexcept>
#include <stop_token>

namespace stepscope {

/// Bad usage, bad input or a failed write. The message is for the user, and names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Long work ended because its owner no longer wants the result.
class Cancelled : public std::exception {};

inline void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Cancelled();
}

/// Runs `work`, and puts a file's or a run's name in front of any Error that it throws.
template <typename Work>
auto naming(const std::string& name, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(name + ": " + error.what());
    }
}

} // namespace stepscope
