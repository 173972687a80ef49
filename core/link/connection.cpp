#include "connection.h"

// Renamed, so that a game's own copy of Asio cannot clash with ours.
#define asio stepscope_asio
#define asio_detail_posix_thread_function stepscope_asio_posix_thread_function
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>

#include "platform/socket.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <thread>

namespace stepscope {
namespace {

using asio::ip::tcp;

constexpr std::chrono::milliseconds sendPeriod{10};
constexpr std::chrono::milliseconds retryPeriod{500};
constexpr std::chrono::milliseconds farewellTime{250};
constexpr std::size_t mostWaitingReplyBytes = 4096;

tcp::endpoint endpointOf(std::string_view hostAndPort)
{
    const std::size_t colon = hostAndPort.rfind(':');
    const std::string_view host = hostAndPort.substr(0, colon);
    const std::string_view digits = colon == std::string_view::npos ? "" : hostAndPort.substr(colon + 1);
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), port);
    if (error != std::errc() || end != digits.data() + digits.size() || port == 0)
        throw std::invalid_argument("the link's address must look like 127.0.0.1:PORT/TOKEN");
    if (host != "127.0.0.1" && host != "localhost")
        throw std::invalid_argument("the link connects only to 127.0.0.1");
    return {asio::ip::address_v4::loopback(), port};
}

std::string helloLine(std::string_view address, std::string_view gameName)
{
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    const std::size_t slash = address.find('/');
    const std::string_view token = slash == std::string_view::npos ? "" : address.substr(slash + 1);
    if (token.empty() || token.find(' ') != std::string_view::npos || std::ranges::any_of(token, isControl))
        throw std::invalid_argument("the link's address must end in /TOKEN");
    constexpr std::size_t longestName = 100;
    std::string name(gameName.substr(0, longestName));
    std::ranges::replace_if(name, isControl, ' ');
    return "stepscope " + std::to_string(wire::version) + " " + std::string(token) + " " + name + "\n";
}

wire::Settings settingsOf(const FrameRecord& record)
{
    return {.values = SettingOverrides::allOf(record.settings),
            .paused = record.events.has(FrameEvent::Pause)};
}

wire::Settings settingsOf(const LinkMailbox::OwnRecord& record)
{
    const LoopSettings& settings = record.settings;
    return {.values = {.targetFps = settings.targetFps,
                       .fixedTime = settings.fixedTime,
                       .timeScale = settings.timeScale}};
}

wire::Frame frameOf(const FrameRecord& record)
{
    return {.number = record.frame,
            .delta = record.delta,
            .time = record.time,
            .fixedSteps = record.fixedSteps,
            .updateDelta = record.updateDelta,
            .alpha = record.alpha,
            .remainder = record.remainder,
            .dropped = record.dropped,
            .adjusted = record.adjusted,
            .fixedCost = record.fixedCost,
            .updateCost = record.updateCost,
            .lateCost = record.lateCost,
            .renderCost = record.renderCost,
            .events = record.events};
}

/// The inspector refuses a whole frame for one value out of range, so such a value is left out.
template <typename Value>
std::optional<Value> upTo(Value most, std::optional<Value> value)
{
    return value >= Value() && value <= most ? value : std::nullopt;
}

wire::Frame frameOf(const LinkMailbox::OwnRecord& record)
{
    constexpr Duration longest = limits::maxDuration;
    const OwnFrame& frame = record.frame;
    return {.number = record.number,
            .delta = frame.delta,
            .time = record.time,
            .fixedSteps = upTo<std::int64_t>(longest / limits::minFixedTime, frame.fixedSteps),
            .updateDelta = upTo(longest, frame.updateDelta),
            .alpha = upTo(wire::mostAlpha, frame.alpha),
            .dropped = upTo(longest, frame.dropped),
            .fixedCost = upTo(longest, frame.fixedCost),
            .updateCost = upTo(longest, frame.updateCost),
            .lateCost = upTo(longest, frame.lateCost),
            .renderCost = upTo(longest, frame.renderCost)};
}

} // namespace

class LinkConnection::Session {
public:
    Session(std::string_view address, std::string_view gameName, LinkMailbox& mailbox)
        : m_mailbox(mailbox),
          m_endpoint(endpointOf(address.substr(0, address.find('/')))),
          m_hello(helloLine(address, gameName))
    {
        m_thread = std::thread([this] { run(); });
    }

    ~Session()
    {
        m_closing = true;
        m_thread.join();
    }

    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

private:
    enum class Stage : std::uint8_t { Closed, Connecting, Open };

    void run()
    {
        const auto keepAlive = asio::make_work_guard(m_io);
        try {
            connect();
            while (!m_closing) {
                if (m_stage == Stage::Closed)
                    reconnectWhenDue();
                send();
                m_io.run_for(sendPeriod);
            }
            sayGoodbye();
        } catch (const std::exception&) {
            drop(); // whatever goes wrong here, the game runs on
        }
    }

    void reconnectWhenDue()
    {
        m_mailbox.reports.drain([](const LinkMailbox::Report&) {}); // nobody is there to want them
        if (Clock::now() >= m_retryAt)
            connect();
    }

    void connect()
    {
        std::error_code failure;
        if (m_socket.open(m_endpoint.protocol(), failure)) {
            drop();
            return;
        }
        platform::keepFromChildren(m_socket.native_handle());
        m_stage = Stage::Connecting;
        m_socket.async_connect(m_endpoint, [this](const std::error_code& error) {
            // Linux can connect a socket to itself when nothing listens on a high port.
            std::error_code ignored;
            if (error || m_socket.local_endpoint(ignored) == m_endpoint
                || m_socket.set_option(tcp::no_delay(true), ignored)) {
                drop();
                return;
            }
            m_stage = Stage::Open;
            m_waiting = m_hello;
            m_lines = {};
            m_sentSettings.reset();
            receive();
        });
    }

    void drop()
    {
        std::error_code ignored;
        m_socket.close(ignored); // NOLINT(bugprone-unused-return-value): nothing is left to do about it
        m_stage = Stage::Closed;
        m_retryAt = Clock::now() + retryPeriod;
        m_mailbox.connected = false;
    }

    /// While a write is stuck, the queue is left to fill, and that bounds the memory.
    void send()
    {
        if (m_stage != Stage::Open || !m_writing.empty())
            return;
        m_mailbox.reports.drain([this](const LinkMailbox::Report& report) {
            std::visit(
                [&](const auto& record) { appendLines(settingsOf(record), frameOf(record), report.answers); },
                report.record);
        });
        if (m_waiting.empty())
            return;
        m_writing.swap(m_waiting);
        asio::async_write(m_socket, asio::buffer(m_writing),
                          [this](const std::error_code& error, std::size_t /*count*/) {
                              m_writing.clear();
                              if (error && error != asio::error::operation_aborted)
                                  drop();
                          });
    }

    void appendLines(const wire::Settings& settings, const wire::Frame& frame, bool answers)
    {
        if (answers || settings != m_sentSettings) {
            m_waiting += wire::settingsLine(answers ? "applied" : "settings", settings);
            m_sentSettings = settings;
        }
        wire::appendFrameLine(frame, m_waiting);
    }

    void receive() // NOLINT(misc-no-recursion): the handler runs later, not inside this call
    {
        m_socket.async_read_some(asio::buffer(m_incoming),
                                 [this](const std::error_code& error, std::size_t count) {
                                     if (error == asio::error::operation_aborted)
                                         return;
                                     if (error || !take({m_incoming.data(), count}))
                                         drop();
                                     else
                                         receive();
                                 });
    }

    bool take(std::string_view bytes)
    {
        try {
            m_lines.feed(bytes, [this](std::string_view line) { handle(line); });
            return true;
        } catch (const wire::BadLine&) {
            return false;
        }
    }

    void handle(std::string_view line)
    {
        const std::string_view verb = wire::takeWord(line);
        if (verb == "ok")
            m_mailbox.connected = true;
        if (verb != "set" || !m_mailbox.connected)
            return;
        try {
            const wire::Settings asked = wire::parseSettings(line);
            const std::scoped_lock lock(m_mailbox.requestMutex);
            wire::Settings& request = m_mailbox.request;
            request.values.merge(asked.values);
            request.paused = asked.paused ? asked.paused : request.paused;
            request.singleSteps += asked.singleSteps;
            m_mailbox.hasRequest = true;
        } catch (const wire::BadLine& error) {
            if (m_waiting.size() < mostWaitingReplyBytes)
                m_waiting.append("refused ").append(error.what()).append("\n");
        }
    }

    /// Closing with unread input would reset the connection and lose our last lines, so the
    /// inspector closes first.
    void sayGoodbye()
    {
        const TimePoint deadline = Clock::now() + farewellTime;
        const auto runWhile = [&](auto condition) {
            while (m_stage != Stage::Closed && condition() && Clock::now() < deadline)
                m_io.run_one_until(deadline);
        };
        runWhile([this] { return m_stage == Stage::Connecting || !m_writing.empty(); });
        send();
        runWhile([this] { return !m_writing.empty(); });
        m_waiting += "bye n=" + std::to_string(m_mailbox.newestFrame) + "\n";
        send();
        runWhile([] { return true; });
    }

    LinkMailbox& m_mailbox;
    tcp::endpoint m_endpoint;
    std::string m_hello;

    std::string m_waiting;
    std::string m_writing;
    std::array<char, 4096> m_incoming{};
    wire::LineBuffer m_lines;
    std::optional<wire::Settings> m_sentSettings;

    asio::io_context m_io;
    tcp::socket m_socket{m_io};
    Stage m_stage = Stage::Closed;
    TimePoint m_retryAt;
    std::atomic<bool> m_closing = false;
    std::thread m_thread;
};

LinkConnection::LinkConnection(std::string_view address, std::string_view gameName, LinkMailbox& mailbox)
    : m_session(std::make_unique<Session>(address, gameName, mailbox))
{}

LinkConnection::~LinkConnection() = default;

} // namespace stepscope
