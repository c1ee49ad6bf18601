#include "online/http.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/child_process.hpp"
#include "platform/event_waiter.hpp"

#include <algorithm>

namespace heatmate::online {

namespace {

std::string percent_encoded(std::string_view text) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string encoded;
    for (const char letter : text)
        if (const auto byte = static_cast<unsigned char>(letter);
            is_letter(letter) || is_digit(letter) || letter == '.')
            encoded += letter;
        else
            encoded += {'%', digits[byte / 16], digits[byte % 16]};
    return encoded;
}

/// The request as a configuration for `curl`. It is passed on standard input, so that no list of
/// processes shows the token.
std::string curl_config_for(const std::string& address, const Request& request) {
    std::string config = "silent\ninclude\nno-buffer\ngloboff\nsuppress-connect-headers\n";
    const auto add = [&config](const std::string& option, const std::string& value) {
        config += option + " = \"" +
                  replace_all(replace_all(printable(value), "\\", "\\\\"), "\"", "\\\"") + "\"\n";
    };
    add("url", address + request.path);
    add("user-agent", "Heatmate/" HEATMATE_VERSION);
    add("header", "Accept: " + request.accept);
    if (address.starts_with("http://127.0.0.1") || address.starts_with("http://localhost"))
        add("noproxy", "*");
    if (!request.token.secret.empty() && request.site == Site::lichess)
        add("header", "Authorization: Bearer " + request.token.secret);
    if (!request.etag.empty())
        add("header", "If-None-Match: " + request.etag);
    std::vector<std::string> fields;
    for (const auto& [name, value] : request.form.value_or(FormFields()))
        fields.push_back(name + "=" + percent_encoded(value));
    if (request.form)
        add("data-raw", join(fields, "&"));
    return config;
}

Error error_of_curl(int exit_status, const std::string& site) {
    switch (exit_status) {
    case 5:
    case 6: return {site + " cannot be found: there seems to be no network"};
    case 7: return {site + " cannot be reached: there seems to be no network"};
    case 35:
    case 60: return {"no secure connection to " + site + " could be made"};
    case 2: return {"this curl is too old; version 7.54 or later is needed"};
    default: return {"the connection to " + site + " was cut"};
    }
}

/// Reads what `curl` prints: the status line, the headers, a blank line and the body.
class ResponseReader {
public:
    ResponseReader(const Request& request, const ResponseHandlers& handlers)
        : request_(request), handlers_(handlers), site_(name_of(request.site)) {}

    Response read(platform::ChildProcess& curl, Milliseconds patience,
                  const std::stop_token& stop) {
        const platform::EventWaiter waiter;
        platform::LineReader& output = curl.output();
        for (Instant deadline = steady_now() + patience; !output.at_end();) {
            if (stop.stop_requested())
                return failed({"stopped"});
            if (steady_now() >= deadline)
                return interrupted({site_ + " has stopped answering"});
            if (!waiter.wait(&output.source(), platform::stop_check_interval))
                continue;
            output.fill();
            while (const auto line = output.take_line(longest_json))
                if (const auto error = line->is_too_long ? nonsense() : take(line->text))
                    return failed(*error);
            deadline = steady_now() + patience;
        }
        if (const int status = curl.exit_status(); !is_in_body_ || (status != 0 && is_success()))
            return interrupted(error_of_curl(status, site_));
        return is_success() || response_.status == HttpStatus::not_modified ? response_ : refused();
    }

private:
    bool is_success() const { return index_of(response_.status) / 100 == 2; }
    Error nonsense() const { return {site_ + " sent something that makes no sense"}; }

    std::optional<Error> take(const std::string& line) {
        constexpr std::size_t longest_preamble = 100'000;
        if (is_in_body_ && is_success())
            return handlers_.on_line(line);
        if ((preamble_size_ += line.size() + 1) > longest_preamble)
            return is_in_body_ ? refused().failure : nonsense();
        const auto [first, rest] = split_first_word(line);
        if (is_in_body_)
            error_body_ += line;
        else if (line.starts_with("HTTP/"))
            response_.status = static_cast<HttpStatus>(
                parse_in_range(split_first_word(rest).first, 100, 599).value_or(0));
        else if (to_lower(first) == "etag:" && rest.size() < 200 && split_words(rest).size() == 1)
            response_.etag = printable(rest);
        // A status of 1xx is followed by the real one.
        else if (line.empty() && (is_in_body_ = index_of(response_.status) >= 200) && is_success())
            handlers_.on_open();
        return std::nullopt;
    }

    Response failed(Error error) {
        response_.failure = std::move(error);
        return response_;
    }

    Response interrupted(Error error) {
        response_.may_pass = true;
        return failed(std::move(error));
    }

    Response refused() {
        if (response_.status == HttpStatus::too_many_requests)
            return interrupted({site_ + " asks for a minute's pause (429)"});
        const auto json = Json::parse(request_.token.secret.empty()
                                          ? error_body_
                                          : replace_all(error_body_, request_.token.secret, "..."));
        // The error of a form is an object, with a list of texts for each field.
        const Json* error = json ? &(*json)["error"] : nullptr;
        while (error != nullptr && !error->items().empty())
            error = &error->items().front();
        const std::string reason = error != nullptr ? error->text() : "";
        response_.may_pass = index_of(response_.status) >= 500;
        return failed({site_ + " answered " + std::to_string(index_of(response_.status)) +
                       (reason.empty() ? "" : ": " + reason)});
    }

    const Request& request_;
    const ResponseHandlers& handlers_;
    std::string site_;
    Response response_;
    bool is_in_body_ = false;
    /// The size of the headers, and of an error's body.
    std::size_t preamble_size_ = 0;
    std::string error_body_;
};

} // namespace

Network Network::from(const platform::Environment& environment) {
    const auto address = [&](const char* variable, const char* usual) {
        const std::string given = environment.value_of(variable);
        return given.empty() ? usual : given.substr(0, given.find_last_not_of('/') + 1);
    };
    return {{address("HEATMATE_LICHESS_URL", "https://lichess.org"),
             address("HEATMATE_CHESSCOM_URL", "https://api.chess.com")}};
}

Response fetch(const Network& network, const Request& request, const ResponseHandlers& handlers,
               const std::stop_token& stop) try {
    const std::string& address = network.addresses[request.site];
    if (!address.starts_with("https://") && !address.starts_with("http://"))
        return {.failure =
                    Error{in_quotes(address) + " is no address for " + name_of(request.site)}};
    // -q keeps the user's own settings for curl out, which might follow redirects or write a log.
    platform::ChildProcess curl({"curl", "-q", "--config", "-"});
    curl.send(curl_config_for(address, request), network.patience);
    curl.end_input();
    return ResponseReader(request, handlers).read(curl, network.patience, stop);
} catch (const std::system_error& error) {
    return {.failure = Error{error.code() == std::errc::no_such_file_or_directory
                                 ? "the program curl is needed to reach " + name_of(request.site) +
                                       ", and is not installed"
                                 : "curl cannot be started: " + error.code().message()}};
}

Response fetch_json(const Network& network, const Request& request, Json& json,
                    const std::stop_token& stop) {
    const Error nonsense{name_of(request.site) + " sent something that makes no sense"};
    std::string text;
    const auto gather = [&](const std::string& line) {
        return (text += line + "\n").size() > longest_json ? std::optional(nonsense) : std::nullopt;
    };
    Response response = fetch(network, request, {gather}, stop);
    if (auto parsed = Json::parse(text))
        json = *std::move(parsed);
    else if (!response.failure)
        response.failure = nonsense;
    return response;
}

bool is_plain_name(std::string_view text) {
    constexpr std::size_t longest = 50;
    return !text.empty() && text.size() <= longest && std::ranges::all_of(text, [](char letter) {
        return is_letter(letter) || is_digit(letter) || letter == '-' || letter == '_';
    });
}

bool pause_for(Milliseconds time, const std::stop_token& stop) {
    const platform::EventWaiter waiter;
    for (const Instant end = steady_now() + time; !stop.stop_requested() && steady_now() < end;)
        waiter.wait(nullptr, platform::stop_check_interval);
    return !stop.stop_requested();
}

} // namespace heatmate::online
