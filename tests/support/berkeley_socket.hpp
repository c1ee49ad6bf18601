#pragma once

#include "support/socket.hpp"

#include <array>

// The body of `Socket`, which is the same on all systems. The file that includes it has the
// system's headers, `SocketHandle`, `open_socket`, `close_socket` and `send_flags`.
// NOLINTBEGIN(misc-definitions-in-headers)
namespace heatmate {

sockaddr_in loopback_address(int port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<std::uint16_t>(port));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
}

Socket Socket::listening() {
    const SocketHandle handle = open_socket();
    const sockaddr_in address = loopback_address(0);
    if (::bind(handle, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0)
        ::listen(handle, SOMAXCONN);
    return Socket(static_cast<std::intptr_t>(handle));
}

Socket Socket::connected_to(int port) {
    Socket socket(static_cast<std::intptr_t>(open_socket()));
    const sockaddr_in address = loopback_address(port);
    const bool is_connected =
        ::connect(static_cast<SocketHandle>(socket.handle_),
                  reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    return is_connected ? std::move(socket) : Socket(-1);
}

/// A child process may have inherited the socket, so closing it would not be enough.
Socket::~Socket() {
    constexpr int both_ways = 2;
    if (handle_ == -1)
        return;
    ::shutdown(static_cast<SocketHandle>(handle_), both_ways);
    close_socket(static_cast<SocketHandle>(handle_));
}

int Socket::port() const {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    ::getsockname(static_cast<SocketHandle>(handle_), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

Socket Socket::accept() const {
    Socket client(
        static_cast<std::intptr_t>(::accept(static_cast<SocketHandle>(handle_), nullptr, nullptr)));
    const int on = 1;
    ::setsockopt(static_cast<SocketHandle>(client.handle_), IPPROTO_TCP, TCP_NODELAY,
                 reinterpret_cast<const char*>(&on), sizeof on);
    return client;
}

std::string Socket::receive() const {
    constexpr int most = 4096;
    std::array<char, most> bytes{};
    const auto count = ::recv(static_cast<SocketHandle>(handle_), bytes.data(), most, 0);
    return {bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

bool Socket::send(std::string_view bytes) const {
    const auto size = static_cast<int>(bytes.size());
    return ::send(static_cast<SocketHandle>(handle_), bytes.data(), size, send_flags) == size;
}

} // namespace heatmate
// NOLINTEND(misc-definitions-in-headers)
