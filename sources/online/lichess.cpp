#include "online/lichess.hpp"

#include "core/text.hpp"

namespace heatmate::online {

namespace {

using namespace std::chrono_literals;

std::optional<Error> failure_in(const Response& response) {
    if (response.status == HttpStatus::unauthorized)
        return Error{"Lichess does not accept your token (401); run heatmate login with a new one"};
    if (response.status == HttpStatus::forbidden)
        return Error{response.failure->message + "; your token needs the scope board:play"};
    return response.failure;
}

std::optional<GameEvent> news_of_opponent_in(const Json& json) {
    // Spectators could give advice, so their room is never read.
    if (json["type"].raw_text() == "chatLine" && json["room"].raw_text() == "player")
        return ChatLine{json["username"].text(30), json["text"].text(400)};
    if (json["type"].raw_text() == "opponentGone")
        return OpponentPresence{json["gone"].is_true(),
                                1s * json["claimWinInSeconds"].integer(0, 100'000).value_or(0)};
    return std::nullopt;
}

const Json& state_within(const Json& event) {
    return event["type"].raw_text() == "gameFull" ? event["state"] : event;
}

Request post_to(std::string path, FormFields form = {}) {
    return {.path = std::move(path), .form = std::move(form)};
}

Request in_game(const std::string& id, const std::string& action) {
    return {
        .path = "/api/board/game/" + id + "/" + action, .form = FormFields(), .is_urgent = true};
}

Request request_for(const GameTerms& terms) {
    const std::int64_t seconds = terms.clock.base / 1s;
    const std::string increment = std::to_string(terms.clock.increment / 1s);
    FormFields form{{"rated", terms.is_rated ? "true" : "false"},
                    {"variant", terms.variant == Variant::chess960 ? "chess960" : "standard"},
                    {"color", terms.side ? adjective_of(*terms.side) : "random"}};
    // A seek gives its time in minutes, such as "1.5". `seconds_text` serves to write that decimal.
    if (terms.opponent.empty())
        form.insert(form.end(), {{"time", seconds_text(Milliseconds{1000 * seconds / 60})},
                                 {"increment", increment}});
    else
        form.insert(form.end(), {{"clock.limit", std::to_string(seconds)},
                                 {"clock.increment", increment},
                                 {"keepAliveStream", "true"}});
    return post_to(terms.opponent.empty() ? "/api/board/seek" : "/api/challenge/" + terms.opponent,
                   std::move(form));
}

} // namespace

std::optional<Error> GameTerms::objection() const {
    // Lichess tells a clock's speed by the time for forty moves.
    const Milliseconds time = clock.base + 40 * clock.increment;
    const bool is_usual_base = clock.base % 1min == 0s ||
                               (clock.base % 15s == 0s && clock.base < 1min) || clock.base == 90s;
    // As a part of the address, these two would ask for other things than a challenge.
    if (is_one_of(to_lower(opponent), {"ai", "open"}))
        return Error{"Lichess has no player " + in_quotes(opponent)};
    if (!opponent.empty() && !is_plain_name(opponent))
        return Error{in_quotes(opponent) +
                     " is no name on Lichess: one has only letters, digits, - and _"};
    if (clock.moves > 0 || !clock.later.empty() || !is_usual_base || clock.increment % 1s != 0s ||
        clock.base > 3h || clock.increment > (opponent.empty() ? 3min : 1min))
        return Error{"a clock on Lichess has up to 180 whole minutes, and up to 180 whole seconds "
                     "a move, or 60 in a challenge"};
    if (time < 3min)
        return Error{"Lichess lets no other program play bullet; take 3+0 or slower"};
    if (time < 8min && opponent.empty())
        return Error{"Lichess lets other programs seek only rapid or slower games, such as 10+0; "
                     "blitz needs a challenge by name"};
    return std::nullopt;
}

Expected<std::string> Lichess::user_name(const std::stop_token& stop, Response* response) const {
    Json account;
    Response answer;
    int retries = 2;
    do
        answer = fetch_json(network_, {.path = "/api/account", .token = token_}, account, stop);
    while (answer.may_pass && answer.status != HttpStatus::too_many_requests && retries-- > 0 &&
           pause_for(network_.retry_pause, stop));
    if (response != nullptr)
        *response = answer;
    if (const auto error = failure_in(answer))
        return *error;
    if (!is_plain_name(account["username"].raw_text()))
        return Error{"Lichess sent an account without a name"};
    return account["username"].text();
}

std::optional<Error> Lichess::follow(
    const std::string& path, const std::function<std::optional<Error>(const Json&)>& on_json,
    const LinkHandler& on_link, const bool& is_done, const std::stop_token& stop) const {
    constexpr int longest_pause = 8;
    for (int pause = 1;; pause = std::min(2 * pause, longest_pause)) {
        const auto on_line = [&](const std::string& line) -> std::optional<Error> {
            // An empty line shows that the connection lives.
            const auto json = Json::parse(line);
            auto error = json ? on_json(*json) : std::nullopt;

            return is_done ? Error{} : error;
        };
        const Instant opened = steady_now();
        const Response response =
            ask(network_, {.path = path, .accept = "application/x-ndjson", .is_urgent = true},
                {on_line, [&] { on_link(LinkState::open); }}, stop);
        if (is_done || stop.stop_requested())
            return std::nullopt;
        if (response.status != HttpStatus::ok && !response.may_pass)
            return failure_in(response).value_or(Error{"Lichess sent no stream"});
        // The pauses grow while streams end at once.
        if (steady_now() - opened > longest_pause * network_.retry_pause)
            pause = 1;
        on_link(response.status == HttpStatus::ok && pause > 2 ? LinkState::contested
                                                               : LinkState::lost);
        if (!pause_for(response.status == HttpStatus::too_many_requests
                           ? network_.rate_limit_pause
                           : pause * network_.retry_pause,
                       stop))
            return std::nullopt;
    }
}

std::optional<Error> Lichess::follow_account(const std::function<void(AccountEvent)>& on_event,
                                             const LinkHandler& on_link,
                                             const std::stop_token& stop) const {
    const auto on_json = [&](const Json& json) {
        if (auto event = account_event_in(json))
            on_event(*std::move(event));
        return std::optional<Error>();
    };
    return follow("/api/stream/event", on_json, on_link, false, stop);
}

std::optional<Error> Lichess::follow_game(const std::string& id,
                                          const std::function<void(GameEvent)>& on_event,
                                          const LinkHandler& on_link,
                                          const std::stop_token& stop) const {
    std::optional<PositionSetup> start;
    std::optional<Error> refusal;
    bool is_done = false;
    constexpr int most_tries = 3;
    int tries = 0;
    const auto on_json = [&](const Json& json) -> std::optional<Error> {
        const std::string_view type = json["type"].raw_text();
        if (type == "gameFull" && !start) {
            const auto facts = game_facts_in(json);
            if ((is_done = !facts))
                return refusal = facts.error();
            start = facts->start;
            on_event(*facts);
        }
        if (start && (type == "gameFull" || type == "gameState")) {
            const auto state = game_state_in(state_within(json), *start);
            ++tries;
            is_done = state ? state->outcome.has_value() : tries == most_tries;
            if (!state)
                return state.error();
            tries = 0;
            on_event(*state);
        }
        if (const auto news = news_of_opponent_in(json))
            on_event(*news);
        return std::nullopt;
    };
    const std::optional<Error> error =
        follow("/api/board/game/stream/" + id, on_json, on_link, is_done, stop);
    if (tries == most_tries)
        return Error{
            "what Lichess sends of this game makes no sense; go on with it on its own pages"};
    return refusal ? refusal : error;
}

std::optional<Error> Lichess::look_for_game(const GameTerms& terms,
                                            const std::stop_token& stop) const {
    if (auto objection = terms.objection())
        return objection;
    Request request = request_for(terms);
    request.accept = "application/x-ndjson";
    const auto on_line = [&](const std::string& line) -> std::optional<Error> {
        const auto json = Json::parse(line);
        const std::string end = json ? (*json)["done"].text(20) : "";
        if (end.empty() || end == "accepted")
            return std::nullopt;
        return Error{end == "declined" ? terms.opponent + " has declined"
                                       : "the challenge was cancelled"};
    };
    // A challenge's stream is silent while it waits.
    Network patient = network_;
    patient.patience = terms.opponent.empty() ? patient.patience : 1h;
    const Response response = ask(patient, request, {on_line}, stop);
    if (response.status == HttpStatus::not_found && !terms.opponent.empty())
        return Error{"Lichess has no player " + in_quotes(terms.opponent)};
    return failure_in(response);
}

Request Lichess::accept_challenge(const std::string& id) {
    return post_to("/api/challenge/" + id + "/accept");
}

Request Lichess::decline_challenge(const std::string& id) {
    return post_to("/api/challenge/" + id + "/decline");
}

Request Lichess::cancel_challenge(const std::string& id) {
    return post_to("/api/challenge/" + id + "/cancel");
}

Request Lichess::play_move(const std::string& id, Move move) {
    return in_game(id, "move/" + to_uci(move));
}

Request Lichess::act(const std::string& id, GameAction action) {
    constexpr EnumArray<GameAction, const char*, 8> paths{
        "resign",       "abort",       "draw/yes",      "draw/no",
        "takeback/yes", "takeback/no", "claim-victory", "claim-draw"};
    return in_game(id, paths[action]);
}

Request Lichess::chat(const std::string& id, const std::string& text) {
    return post_to("/api/board/game/" + id + "/chat", {{"room", "player"}, {"text", text}});
}

std::optional<Error> Lichess::send(Request request, const std::stop_token& stop) const {
    return failure_in(ask(network_, std::move(request), {}, stop));
}

Response Lichess::ask(const Network& network, Request request, const ResponseHandlers& handlers,
                      const std::stop_token& stop) const {
    if (const Milliseconds left = time_between(steady_now(), *pause_end_);
        left > 0s && !request.is_urgent)
        return {.failure = Error{"Lichess has asked for a pause; try again in " +
                                 counted(left / 1s + 1, "second")}};
    request.token = token_;
    Response response = fetch(network, request, handlers, stop);
    if (response.status == HttpStatus::too_many_requests)
        *pause_end_ = steady_now() + network.rate_limit_pause;
    return response;
}

} // namespace heatmate::online
