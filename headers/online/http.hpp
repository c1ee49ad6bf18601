#pragma once

#include "core/enum_array.hpp"
#include "core/site.hpp"
#include "core/time.hpp"
#include "online/json.hpp"
#include "platform/environment.hpp"

#include <functional>
#include <stop_token>

// HTTP through the program `curl`, since the standard library has no TLS.
namespace heatmate::online {

/// How the sites are reached. Without an address a site is out of reach, so that nothing goes to
/// the network by accident.
struct Network {
    EnumArray<Site, std::string, 2> addresses{};
    /// How long a connection may be silent. Lichess's streams send a line every seven seconds.
    Milliseconds patience{30'000};
    /// The first pause before a lost stream is opened again, and the pause after a status of 429.
    Milliseconds retry_pause{1000};
    Milliseconds rate_limit_pause{60'000};

    /// The real sites, or those of `HEATMATE_LICHESS_URL` and `HEATMATE_CHESSCOM_URL`.
    static Network from(const platform::Environment& environment);
};

/// A Lichess access token. It is a type of its own, so that it does not slip into a message.
struct Token {
    std::string secret{};
};

using FormFields = std::vector<std::pair<std::string, std::string>>;

struct Request {
    Site site = Site::lichess;
    /// The path and the query. Whatever is put into it must have passed `is_plain_name`.
    std::string path;
    std::string accept = "application/json";
    /// With a form, even an empty one, the request is a POST.
    std::optional<FormFields> form{};
    Token token{};
    std::string etag{};
    /// Whether the user's clock runs until it has been made, as with a move.
    bool is_urgent = false;
};

enum class HttpStatus : std::uint16_t {
    none = 0,
    ok = 200,
    not_modified = 304,
    unauthorized = 401,
    forbidden = 403,
    not_found = 404,
    too_many_requests = 429
};

struct Response {
    HttpStatus status = HttpStatus::none;
    std::string etag{};
    /// Why the request failed: no `curl`, no network, a cut, or an error status.
    std::optional<Error> failure{};
    /// Whether the same request may well succeed a little later.
    bool may_pass = false;
};

struct ResponseHandlers {
    /// Gets each line of a successful response as it arrives. An error ends the request.
    std::function<std::optional<Error>(const std::string&)> on_line = [](const std::string&) {
        return std::nullopt;
    };
    std::function<void()> on_open = [] {};
};

/// Makes a request, and returns when it has ended or is stopped. No redirect is followed.
Response fetch(const Network& network, const Request& request, const ResponseHandlers& handlers,
               const std::stop_token& stop);
/// The same for an answer that is one JSON value, which is put into `json`.
Response fetch_json(const Network& network, const Request& request, Json& json,
                    const std::stop_token& stop);

/// Whether a text has only the letters, digits, `-` and `_` of a name or an id, and so can be a
/// part of a path as it is.
bool is_plain_name(std::string_view text);

/// Sleeps. Returns false if it was stopped first.
bool pause_for(Milliseconds time, const std::stop_token& stop);

} // namespace heatmate::online
