#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace heatmate {

/// A TCP socket that can reach nothing but loopback.
class Socket {
public:
    /// Listens on a free port.
    static Socket listening();
    static Socket connected_to(int port);
    Socket(Socket&& other) noexcept : handle_(std::exchange(other.handle_, -1)) {}
    Socket& operator=(Socket&&) = delete;
    ~Socket();

    int port() const;
    Socket accept() const;
    /// Waits for some bytes. There are none once the other end has closed.
    std::string receive() const;
    /// Returns false once the other end has closed.
    bool send(std::string_view bytes) const;

private:
    explicit Socket(std::intptr_t handle) : handle_(handle) {}

    std::intptr_t handle_;
};

} // namespace heatmate
