#include "support/mock_server.hpp"

#include "core/text.hpp"
#include "platform/environment.hpp"

#include <algorithm>
#include <iostream>
#include <optional>
#include <sstream>

namespace heatmate {

namespace {

/// Reads a socket by lines, or by a count of bytes. Each gives nothing if the socket closes first.
struct SocketReader {
    const Socket& socket;
    std::string buffer{};

    std::optional<std::string> bytes(std::size_t count) {
        while (buffer.size() < count)
            if (!fill())
                return std::nullopt;
        std::string taken = buffer.substr(0, count);
        buffer.erase(0, count);
        return taken;
    }

    std::optional<std::string> line() {
        while (buffer.find('\n') == std::string::npos)
            if (!fill())
                return std::nullopt;
        return std::string(trim(*bytes(buffer.find('\n') + 1)));
    }

    bool fill() {
        const std::string more = socket.receive();
        buffer += more;
        return !more.empty();
    }
};

std::string percent_decoded_field(std::string text) {
    for (std::size_t at = 0; (at = text.find('%', at)) != std::string::npos; ++at)
        text.replace(at, 3, 1, static_cast<char>(std::stoi(text.substr(at + 1, 2), nullptr, 16)));
    return text;
}

MockRequest request_from(const Socket& socket) {
    SocketReader reader{socket};
    const std::vector<std::string> words = split_words(reader.line().value_or("") + " ? ?");
    const std::vector<std::string> target = split(words[1] + "?&", '?');
    MockRequest request{words[0], target[0]};
    for (std::string line; !(line = reader.line().value_or("")).empty();)
        request.headers[to_lower(line.substr(0, line.find(':')))] =
            trim(line.substr(line.find(':') + 1));
    const std::string form =
        reader.bytes(parse_integer(request.headers["content-length"]).value_or(0)).value_or("");
    for (const std::string& field : split(target[1] + "&" + form, '&'))
        if (const std::size_t sign = field.find('='); sign != std::string::npos)
            request.fields[field.substr(0, sign)] = percent_decoded_field(field.substr(sign + 1));
    return request;
}

} // namespace

void MockReply::begin(int status, const std::string& headers) const {
    socket_.send("HTTP/1.1 " + std::to_string(status) + " Mock\r\nTransfer-Encoding: chunked\r\n" +
                 headers + "\r\n");
}

bool MockReply::write(std::string_view text) {
    if (is_cut_)
        return false;
    if (fault_.kind == MockFault::Kind::cut || fault_.kind == MockFault::Kind::stall) {
        text = text.substr(0, fault_.number);
        is_cut_ = (fault_.number -= static_cast<int>(text.size())) == 0;
    }
    std::ostringstream chunk;
    chunk << std::hex << text.size() << "\r\n" << text << "\r\n";
    return (text.empty() || socket_.send(chunk.str())) && !is_cut_;
}

void MockReply::end() const {
    if (!is_cut_)
        socket_.send("0\r\n\r\n");
    else if (fault_.kind == MockFault::Kind::stall)
        socket_.receive();
}

MockServer::MockServer(Handler handler)
    : handler_(std::move(handler)), thread_([this] {
          std::vector<std::jthread> connections;
          while (!is_closing_)
              connections.emplace_back([this, client = listener_.accept()] { serve(client); });
      }) {}

MockServer::~MockServer() {
    is_closing_ = true;
    Socket::connected_to(listener_.port());
}

void MockServer::spoil(const std::string& part, MockFault fault) {
    const std::scoped_lock lock(mutex_);
    faults_.emplace_back(part, fault);
}

std::vector<MockRequest> MockServer::take_requests() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(requests_, {});
}

void MockServer::serve(const Socket& client) {
    MockRequest request = request_from(client);
    MockFault fault;
    {
        const std::scoped_lock lock(mutex_);
        requests_.push_back(request);
        const auto found = std::ranges::find_if(faults_, [&](const auto& one) {
            return request.path.find(one.first) != std::string::npos;
        });
        if (found != faults_.end()) {
            fault = found->second;
            faults_.erase(found);
        }
    }
    MockReply reply(client, fault);
    if (fault.kind == MockFault::Kind::status) {
        reply.begin(fault.number, "Location: " + address() + "/elsewhere\r\n");
        reply.write(R"({"error":"no \u001b[2J )" + request.headers["authorization"] + "\"}");
    } else if (fault.kind == MockFault::Kind::nonsense) {
        reply.begin(200);
        reply.write("<html>\x1b[2J\xff{{\n");
    } else {
        handler_(request, reply);
    }
    reply.end();
}

int act_as_curl() {
    constexpr int not_connected = 7;
    constexpr int partial_transfer = 18;
    const platform::StandardStreams streams;

    std::map<std::string, std::string> options;
    std::string headers;
    for (std::string line; std::getline(std::cin, line);)
        if (const std::size_t quote = line.find('"'); quote != std::string::npos) {
            const std::string name(split_first_word(line).first);
            options[name] =
                replace_all(line.substr(quote + 1, line.size() - quote - 2), "\\\"", "\"");
            headers += name == "header" ? options[name] + "\r\n" : "";
        }
    const std::string target = options["url"].substr(options["url"].find(':', 5) + 1);
    const Socket socket = Socket::connected_to(std::stoi(target));
    const std::string method = options.contains("data-raw") ? "POST " : "GET ";
    if (!socket.send(method + target.substr(target.find('/')) +
                     " HTTP/1.1\r\nUser-Agent: " + options["user-agent"] +
                     "\r\nContent-Length: " + std::to_string(options["data-raw"].size()) + "\r\n" +
                     headers + "\r\n" + options["data-raw"]))
        return not_connected;
    SocketReader reader{socket};
    for (std::string line = "?"; !line.empty();)
        std::cout << (line = reader.line().value_or("")) << "\r\n" << std::flush;
    while (const auto size = reader.line()) {
        if (*size == "0")
            return 0;
        std::cout << reader.bytes(std::stoul(*size, nullptr, 16)).value_or("") << std::flush;
        reader.line();
    }
    return partial_transfer;
}

} // namespace heatmate
