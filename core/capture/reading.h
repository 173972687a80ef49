#pragma once

#include "capture.h"
#include "errors.h"
#include "text/numbers.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace stepscope {

class InputFile;

struct ReadOptions {
    /// The frame-time or timestamp column, by name or by number from 1.
    std::optional<std::string> column = std::nullopt;
    std::optional<TimeUnit> unit = std::nullopt;
    /// The file's own name, for messages that point to a neighbour.
    std::string fileName{};
    /// Keeps only this many of each stream's newest frames, for input with no end.
    std::optional<std::size_t> history = std::nullopt;
};

/// The column or the unit cannot be told from the file. It carries a preview to ask the user with.
class AmbiguousInput : public Error {
public:
    struct Preview {
        std::vector<std::string> columns;
        std::vector<std::vector<std::string>> rows;
        std::optional<std::size_t> likelyColumn = std::nullopt;
    };

    /// `options` says how to answer on the command line. The message has both.
    AmbiguousInput(const std::string& cause, const std::string& options, Preview preview)
        : Error(cause + "; " + options),
          m_parts(std::make_shared<const Parts>(Parts{cause, options, std::move(preview)}))
    {}

    [[nodiscard]] const std::string& cause() const { return m_parts->cause; }
    [[nodiscard]] const Preview& preview() const { return m_parts->preview; }
    /// The same, with a cause that begins with the path.
    [[nodiscard]] AmbiguousInput in(const std::string& path) const
    {
        return {path + ": " + cause(), m_parts->options, preview()};
    }

private:
    struct Parts {
        std::string cause;
        std::string options;
        Preview preview;
    };

    std::shared_ptr<const Parts> m_parts; // so that copying cannot throw
};

/// Reads a capture of any format from bytes that arrive in pieces of any size.
/// Every function may throw Error, after which the reader is of no further use.
class CaptureReader {
public:
    explicit CaptureReader(ReadOptions options = {}, std::stop_token stop = {});
    ~CaptureReader();

    void feed(std::string_view bytes);
    /// Feeds the rest of a file, with a second thread's help if it is large. `progress` runs on the
    /// caller's thread.
    void feed(InputFile& file, const std::function<void(double)>& progress = {});
    /// For input that is still growing: the streams so far. There may be none yet.
    [[nodiscard]] std::vector<Capture> snapshot();
    /// One capture for each process in the input. There is at least one, and none is empty.
    [[nodiscard]] std::vector<Capture> finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Reads a file, or standard input for "-". `progress` gets a fraction from 0 to 1. Throws Cancelled,
/// or an Error that begins with the path.
[[nodiscard]] std::vector<Capture> readCaptureFile(const std::string& path, ReadOptions options = {},
                                                   const std::stop_token& stop = {},
                                                   const std::function<void(double)>& progress = {});

/// The stream with this program name, process id, swap chain or number from 1. Without a name, the
/// longest that is not the compositor's. Throws an Error that lists the streams.
[[nodiscard]] std::size_t chooseStream(std::span<const Capture> streams,
                                       const std::optional<std::string>& name = std::nullopt);

} // namespace stepscope
