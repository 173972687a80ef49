#include "perf_ring.h"

#include "sources.h"

#include <atomic>
#include <cerrno>
#include <cstring>
#include <system_error>

#include <linux/perf_event.h>
#include <sys/mman.h>
#include <sys/syscall.h>

namespace stepscope::profiler {
namespace {

/// The general registers and the instruction, without the flags and the segments.
constexpr std::uint64_t wantedRegisters = 0xff01ff;
/// DWARF's number for each, in the kernel's order.
constexpr std::array<std::size_t, 17> dwarfNumbers{0, 3, 2, 1, 4, 5, 6, 7, 16, 8, 9, 10, 11, 12, 13, 14, 15};

/// Takes a record's fields in turn.
struct Fields {
    std::span<const std::byte> bytes;

    std::span<const std::byte> take(std::size_t size)
    {
        size = std::min(size, bytes.size());
        return std::exchange(bytes, bytes.subspan(size)).first(size);
    }
    template <typename Value>
    Value next()
    {
        Value value{};
        const std::span<const std::byte> taken = take(sizeof(value));
        std::memcpy(&value, taken.data(), taken.size());
        return value;
    }
    [[nodiscard]] std::string text() const
    {
        const auto* first = reinterpret_cast<const char*>(bytes.data());
        return {first, strnlen(first, bytes.size())};
    }
    /// The fields that begin a sample, and end every other record.
    Event stamp()
    {
        const auto process = next<pid_t>();
        const auto thread = next<pid_t>();
        return {TimePoint(Duration(next<std::int64_t>())), process, thread, Death()};
    }
};

std::optional<Event> decodeSample(const perf_event_header& header, Fields fields)
{
    Event event = fields.stamp();
    const auto abi = fields.next<std::uint64_t>();
    if (abi == PERF_SAMPLE_REGS_ABI_NONE)
        return std::nullopt;
    Sample& sample = event.what.emplace<Sample>();
    sample.isInKernel = (header.misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_KERNEL;
    for (const std::size_t number : dwarfNumbers)
        sample.stack.registers[number] = fields.next<std::uint64_t>();
    const std::span<const std::byte> room = fields.take(fields.next<std::uint64_t>());
    const auto filled = room.first(std::min<std::size_t>(fields.next<std::uint64_t>(), room.size()));
    if (abi == PERF_SAMPLE_REGS_ABI_64)
        sample.stack.bytes.assign(filled.begin(), filled.end());
    return event;
}

std::optional<Event> decode(const perf_event_header& header, Fields fields)
{
    constexpr std::size_t stampBytes = 16;
    if (header.type == PERF_RECORD_SAMPLE)
        return decodeSample(header, fields);
    Event event = Fields{fields.bytes.last(std::min(stampBytes, fields.bytes.size()))}.stamp();
    const auto hasFlag = [&](unsigned flag) { return (header.misc & flag) != 0; };
    switch (header.type) {
    case PERF_RECORD_SWITCH:
        event.what = hasFlag(PERF_RECORD_MISC_SWITCH_OUT) ? Switch::ToSleep : Switch::In;
        if (hasFlag(PERF_RECORD_MISC_SWITCH_OUT_PREEMPT))
            event.what = Switch::Preempted;
        return event;
    case PERF_RECORD_MMAP2: {
        const auto [ids, begin, size, offset, device, inode, generation, flags] =
            fields.next<std::array<std::uint64_t, 8>>();
        event.what = Mapping{begin, begin + size, offset, inode, fields.text()};
        return event;
    }
    case PERF_RECORD_COMM:
        event.process = fields.next<pid_t>();
        event.thread = fields.next<pid_t>();
        event.what = Renaming{fields.text(), hasFlag(PERF_RECORD_MISC_COMM_EXEC)};
        return event;
    case PERF_RECORD_FORK:
    case PERF_RECORD_EXIT: {
        const auto [process, parent, thread, parentThread] = fields.next<std::array<pid_t, 4>>();
        event.process = process;
        event.thread = thread;
        if (header.type == PERF_RECORD_FORK)
            event.what = Birth{parent};
        return event;
    }
    case PERF_RECORD_LOST: event.what = Overflow{fields.next<std::array<std::int64_t, 2>>()[1]}; return event;
    default: return std::nullopt;
    }
}

} // namespace

PerfRing::PerfRing(pid_t process, int core, Kernel kernel, std::size_t bytes)
{
    // A clock, so that no hardware counter is needed.
    perf_event_attr wanted{};
    wanted.size = sizeof(wanted);
    wanted.type = PERF_TYPE_SOFTWARE;
    wanted.config = PERF_COUNT_SW_CPU_CLOCK;
    wanted.sample_period = static_cast<std::uint64_t>(samplePeriod.count());
    wanted.sample_type = PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
    wanted.sample_regs_user = wantedRegisters;
    wanted.sample_stack_user = StackCopy::mostBytes;
    wanted.clockid = CLOCK_MONOTONIC;
    wanted.disabled = wanted.enable_on_exec = wanted.inherit = wanted.use_clockid = wanted.sample_id_all = 1;
    wanted.mmap = wanted.mmap2 = wanted.comm = wanted.comm_exec = wanted.task = wanted.context_switch = 1;
    wanted.exclude_hv = 1;
    if (kernel == Kernel::LeftOut)
        wanted.exclude_kernel = 1;
    m_event = Descriptor(
        static_cast<int>(syscall(SYS_perf_event_open, &wanted, process, core, -1, PERF_FLAG_FD_CLOEXEC)));
    const auto page = static_cast<std::size_t>(getpagesize());
    void* memory = m_event ? mmap(nullptr, page + bytes, PROT_READ | PROT_WRITE, MAP_SHARED, m_event.get(), 0)
                           : MAP_FAILED;
    if (memory == MAP_FAILED)
        throw std::system_error(errno, std::generic_category());
    m_memory.reset(static_cast<std::byte*>(memory),
                   [size = page + bytes](std::byte* at) { munmap(at, size); });
    m_records = {m_memory.get() + page, bytes};
}

void PerfRing::drain(std::vector<Event>& events)
{
    auto& positions = *reinterpret_cast<perf_event_mmap_page*>(m_memory.get());
    const std::uint64_t head = std::atomic_ref(positions.data_head).load(std::memory_order_acquire);
    if (head != positions.data_tail)
        m_wasFull = head - positions.data_tail + StackCopy::mostBytes > m_records.size();
    for (std::uint64_t tail = positions.data_tail; tail < head;) {
        std::span<const std::byte> record = m_records.subspan(tail % m_records.size());
        const auto header = Fields{record}.next<perf_event_header>();
        if (header.size < sizeof(header))
            break;
        if (header.size > record.size()) {
            const std::span<const std::byte> rest = m_records.first(header.size - record.size());
            m_wrapped.assign(record.begin(), record.end());
            m_wrapped.insert(m_wrapped.end(), rest.begin(), rest.end());
            record = m_wrapped;
        }
        if (auto event = decode(header, {record.first(header.size).subspan(sizeof(header))}))
            events.push_back(std::move(*event));
        tail += header.size;
    }
    std::atomic_ref(positions.data_tail).store(head, std::memory_order_release);
}

} // namespace stepscope::profiler
