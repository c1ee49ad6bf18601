#pragma once

#include "support/socket.hpp"

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace heatmate {

struct MockRequest {
    std::string method{};
    std::string path{};
    /// The fields of the query and of the form, decoded.
    std::map<std::string, std::string> fields{};
    /// The names are in lower case.
    std::map<std::string, std::string> headers{};
};

/// A way in which one request goes wrong.
struct MockFault {
    enum class Kind : std::uint8_t { none, status, cut, stall, nonsense };

    Kind kind = Kind::none;
    /// The status, or the number of bytes that are sent before a cut or a stall.
    int number = 0;
};

/// The answer to a request, sent in chunks.
class MockReply {
public:
    MockReply(const Socket& socket, MockFault fault) : socket_(socket), fault_(fault) {}

    void begin(int status, const std::string& headers = "") const;
    /// Returns false once nothing more gets through.
    bool write(std::string_view text);
    void cut() { is_cut_ = true; }
    void end() const;

private:
    const Socket& socket_;
    MockFault fault_;
    bool is_cut_ = false;
};

/// An HTTP server on loopback, with a thread for each request.
class MockServer {
public:
    using Handler = std::function<void(MockRequest&, MockReply&)>;

    explicit MockServer(Handler handler);
    MockServer(const MockServer&) = delete;
    MockServer& operator=(const MockServer&) = delete;
    ~MockServer();

    std::string address() const { return "http://127.0.0.1:" + std::to_string(listener_.port()); }
    /// Makes the next request whose path has `part` go wrong.
    void spoil(const std::string& part, MockFault fault);
    /// The requests since the last call.
    std::vector<MockRequest> take_requests();

private:
    void serve(const Socket& client);

    Handler handler_;
    Socket listener_ = Socket::listening();
    std::atomic<bool> is_closing_ = false;
    std::mutex mutex_;
    std::vector<std::pair<std::string, MockFault>> faults_;
    std::vector<MockRequest> requests_;
    std::jthread thread_;
};

/// Does what `curl -q --config -` does for Heatmate, on loopback alone. Wine has no `curl.exe`.
int act_as_curl();

} // namespace heatmate
