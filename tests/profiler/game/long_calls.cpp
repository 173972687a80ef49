#include "long_calls.h"

#include <array>
#include <chrono>
#include <iostream>
#include <thread>
#include <vector>

#include <sys/epoll.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

namespace {

using namespace std::chrono_literals;

void expect(const char* call, ssize_t result, ssize_t wanted)
{
    if (result != wanted)
        std::cout << call << " was cut short\n";
}

} // namespace

void makeLongCalls()
{
    static std::vector<char> bytes(std::size_t(2) << 20U);
    std::array<int, 2> ends{};
    expect("socketpair", socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
    {
        const std::jthread peer([&] {
            std::vector<char> block(65536);
            for (std::size_t left = bytes.size(); left > 0; std::this_thread::sleep_for(300us))
                left -= static_cast<std::size_t>(read(ends[0], block.data(), block.size()));
            for (int piece = 0; piece < 10; ++piece, std::this_thread::sleep_for(1ms))
                expect("write", write(ends[0], block.data(), 100), 100);
        });
        expect("write", write(ends[1], bytes.data(), bytes.size()), std::ssize(bytes));
        expect("recv", recv(ends[1], bytes.data(), 1000, MSG_WAITALL), 1000);
    }
    expect("getrandom", getrandom(bytes.data(), bytes.size(), 0), std::ssize(bytes));
    const int poller = epoll_create1(EPOLL_CLOEXEC);
    epoll_event event{};
    expect("epoll_wait", epoll_wait(poller, &event, 1, 10), 0);
    expect("usleep", usleep(10'000), 0);
    for (const int file : {ends[0], ends[1], poller})
        close(file);
}
