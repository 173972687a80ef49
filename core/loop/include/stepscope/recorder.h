#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace stepscope {

/// A 64-bit FNV-1a hash of integers that is the same on every machine. For a float, add the result
/// of `std::bit_cast`.
class StateHash {
public:
    template <std::integral Integer>
    constexpr void add(Integer value)
    {
        auto bits = static_cast<std::uint64_t>(value); // NOLINT(bugprone-signed-char-misuse): mended below
        // A plain char is signed on some machines and not on others.
        if constexpr (std::same_as<Integer, char>)
            bits &= 0xffU;
        for (int byte = 0; byte < 8; ++byte, bits >>= 8U)
            m_value = (m_value ^ (bits & 0xffU)) * 0x100000001b3U;
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0xcbf29ce484222325U;
};

/// Inputs and state hashes by fixed step, each in step order. Store it in any form you like.
template <typename Input>
struct Recording {
    struct StampedInput {
        std::int64_t step = 0;
        Input input{};
    };
    struct Checkpoint {
        std::int64_t step = 0;
        std::uint64_t hash = 0;
    };

    std::vector<StampedInput> inputs;
    std::vector<Checkpoint> checkpoints;

    /// For playback: the inputs that this step took.
    [[nodiscard]] std::span<const StampedInput> inputsAt(std::int64_t step) const
    {
        const auto found = std::ranges::equal_range(inputs, step, {}, &StampedInput::step);
        return {found.begin(), found.end()};
    }

    /// For playback: the hash of the state after this step, if one was kept.
    [[nodiscard]] std::optional<std::uint64_t> hashAt(std::int64_t step) const
    {
        const auto found = std::ranges::lower_bound(checkpoints, step, {}, &Checkpoint::step);
        if (found == checkpoints.end() || found->step != step)
            return std::nullopt;
        return found->hash;
    }
};

/// Stamps inputs with the step that takes them, so that they replay at any frame rate. It owns its
/// recording, which grows until `clear()`, and belongs to the loop's thread.
template <typename Input>
class Recorder {
public:
    /// Holds an input for the next step. Call it from Update or an event handler.
    void submit(Input input) { m_waiting.push_back(std::move(input)); }
    [[nodiscard]] bool hasWaitingInput() const { return !m_waiting.empty(); }

    /// Call first in FixedUpdate with `FrameTime::step`, and apply what it returns. The span is
    /// valid until the next `beginStep()` or `clear()`.
    std::span<const typename Recording<Input>::StampedInput> beginStep(std::int64_t step)
    {
        const std::size_t first = m_recording.inputs.size();
        for (Input& input : m_waiting)
            m_recording.inputs.push_back({step, std::move(input)});
        m_waiting.clear();
        return std::span(std::as_const(m_recording.inputs)).subspan(first);
    }

    /// Keeps the hash of the state after `step`. Not every step needs one.
    void checkpoint(std::int64_t step, std::uint64_t hash)
    {
        m_recording.checkpoints.push_back({step, hash});
    }

    [[nodiscard]] const Recording<Input>& recording() const { return m_recording; }

    /// Forgets what was recorded, once you have stored it. Waiting inputs stay.
    void clear()
    {
        m_recording.inputs.clear();
        m_recording.checkpoints.clear();
    }

private:
    std::vector<Input> m_waiting;
    Recording<Input> m_recording;
};

} // namespace stepscope
