#include <ws2tcpip.h>

namespace heatmate {

using SocketHandle = SOCKET;

constexpr int send_flags = 0;

SocketHandle open_socket() {
    WSADATA library{};
    ::WSAStartup(MAKEWORD(2, 2), &library);
    return ::socket(AF_INET, SOCK_STREAM, 0);
}

void close_socket(SocketHandle handle) {
    ::closesocket(handle);
}

} // namespace heatmate

#include "support/berkeley_socket.hpp"
