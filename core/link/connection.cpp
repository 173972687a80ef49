#include "connection.h"

// Renamed, so that a game's own copy of Asio cannot clash with ours.
#define asio stepscope_asio
#define asio_detail_posix_thread_function stepscope_asio_posix_thread_function
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>

#include "../platform/socket.h"
#include "../platform/thread.h"
#include "outbox.h"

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

std::string_view tokenOf(std::string_view address)
{
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    const std::size_t slash = address.find('/');
    const std::string_view token = slash == std::string_view::npos ? "" : address.substr(slash + 1);
    if (token.empty() || token.find(' ') != std::string_view::npos || std::ranges::any_of(token, isControl))
        throw std::invalid_argument("the link's address must end in /TOKEN");
    return token;
}

} // namespace

class LinkConnection::Session {
public:
    Session(std::string_view address, const LinkOptions& options, LinkQueues& queues)
        : m_queues(queues),
          m_endpoint(endpointOf(address.substr(0, address.find('/')))),
          m_outbox(tokenOf(address), options, queues)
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

    /// Not through Asio, which would take the socket out of the poller that the parent shares.
    void closeInChild()
    {
        if (m_socket.is_open())
            platform::closeSocket(m_socket.native_handle());
    }

private:
    enum class Stage : std::uint8_t { Closed, Connecting, Open };

    void run()
    {
        platform::nameOwnThread(wire::threadName);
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
        m_outbox.discardFrames();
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
            m_outbox.open();
            m_lines = {};
            send();
            receive();
        });
    }

    void drop()
    {
        std::error_code ignored;
        m_socket.close(ignored); // NOLINT(bugprone-unused-return-value): nothing is left to do about it
        m_stage = Stage::Closed;
        m_retryAt = Clock::now() + retryPeriod;
        m_queues.connected = false;
        m_outbox.close();
    }

    void send()
    {
        if (m_stage != Stage::Open)
            return;
        m_outbox.collect();
        write();
    }

    void write() // NOLINT(misc-no-recursion): the handler runs later, not inside this call
    {
        if (m_stage != Stage::Open || !m_writing.empty())
            return;
        m_outbox.takeLines(m_writing);
        if (m_writing.empty())
            return;
        asio::async_write(m_socket, asio::buffer(m_writing),
                          [this](const std::error_code& error, std::size_t /*count*/) {
                              m_writing.clear();
                              if (!error)
                                  write();
                              else if (error != asio::error::operation_aborted)
                                  drop();
                          });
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
            m_queues.connected = true;
        if (verb == "want" && wire::takeWord(line) == "zones")
            m_outbox.sendZones();
        if (verb != "set" || !m_queues.connected)
            return;
        try {
            const wire::Settings asked = wire::parseSettings(line);
            const std::scoped_lock lock(m_queues.requestMutex);
            wire::Settings& request = m_queues.request;
            request.values.merge(asked.values);
            request.paused = asked.paused ? asked.paused : request.paused;
            request.singleSteps += asked.singleSteps;
            m_queues.hasRequest = true;
        } catch (const wire::BadLine& error) {
            m_outbox.refuse(error.what());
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
        const TimePoint lastCall = deadline - farewellTime / 2;
        while (m_stage != Stage::Closed && !m_queues.connected && Clock::now() < lastCall)
            m_io.run_one_until(lastCall);
        runWhile([this] { return m_stage == Stage::Connecting || !m_writing.empty(); });
        m_outbox.sayGoodbye();
        write();
        runWhile([] { return true; });
    }

    LinkQueues& m_queues;
    tcp::endpoint m_endpoint;
    Outbox m_outbox;

    std::string m_writing;
    std::array<char, 4096> m_incoming{};
    wire::LineBuffer m_lines;

    asio::io_context m_io;
    tcp::socket m_socket{m_io};
    Stage m_stage = Stage::Closed;
    TimePoint m_retryAt;
    std::atomic<bool> m_closing = false;
    std::thread m_thread;
};

LinkConnection::LinkConnection(std::string_view address, const LinkOptions& options, LinkQueues& queues)
    : m_session(std::make_unique<Session>(address, options, queues))
{}

LinkConnection::~LinkConnection() = default;

void LinkConnection::closeInChild()
{
    m_session->closeInChild();
}

} // namespace stepscope
