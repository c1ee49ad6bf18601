#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace heatmate {

using SocketHandle = int;

constexpr int send_flags = MSG_NOSIGNAL;

SocketHandle open_socket() {
    return ::socket(AF_INET, SOCK_STREAM, 0);
}

void close_socket(SocketHandle handle) {
    ::close(handle);
}

} // namespace heatmate

#include "support/berkeley_socket.hpp"
