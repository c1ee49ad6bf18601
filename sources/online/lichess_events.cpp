#include "online/lichess_events.hpp"

#include "core/text.hpp"
#include "notation/fen_reader.hpp"
#include "notation/move_reader.hpp"
#include "online/http.hpp"
#include "rules/game.hpp"

namespace heatmate::online {

namespace {

/// Correspondence games have clocks of weeks, and those without a limit the largest `int`.
constexpr std::int64_t most_milliseconds = std::int64_t{1} << 40;

OnlinePlayer player_in(const Json& json) {
    constexpr std::size_t widest_name = 30;
    const auto rating = json["rating"].integer(1, most_rating_points);
    OnlinePlayer player{
        json[json["name"].raw_text().empty() ? "username" : "name"].text(widest_name),
        rating ? std::optional(Rating{static_cast<int>(*rating)}) : std::nullopt};
    if (const auto level = json["aiLevel"].integer(1, 8))
        player.name = "lichess AI level " + std::to_string(*level);
    if (player.name.empty())
        player.name = "Anonymous";
    return player;
}

/// `event` holds the flags, and `game` the variant.
bool is_playable(const Json& game, const Json& event) {
    const bool is_refused = event["compat"]["board"].is_false() ||
                            is_one_of(game["speed"].raw_text(), {"bullet", "ultraBullet"});
    return !is_refused && is_one_of(game["variant"]["key"].raw_text(),
                                    {"standard", "chess960", "fromPosition", ""});
}

std::string terms_of(const Json& challenge) {
    const Json& control = challenge["timeControl"];
    const auto days = control["daysPerTurn"].integer(1, 1000);
    const auto limit = control["limit"].integer(0, 100'000);
    const std::chrono::seconds increment{control["increment"].integer(0, 1000).value_or(0)};
    const std::string time = days ? counted(*days, "day") + " a move"
                             : limit
                                 ? to_string(TimeControl{std::chrono::seconds{*limit}, increment})
                                 : "no clock";
    const std::string variant = challenge["variant"]["key"].raw_text() == "standard"
                                    ? ""
                                    : ", " + challenge["variant"]["name"].text(20);
    return time + (challenge["rated"].is_true() ? ", rated" : ", casual") +
           (variant == ", " ? "" : variant);
}

/// Only two statuses mean that the game goes on. `cheat`, and any that is not known, count as the
/// server's adjudication.
std::optional<Outcome> outcome_in(const Json& state, const Board& board) {
    const std::string_view status = state["status"].raw_text();
    const std::optional<Color> winner = side_named(state["winner"].raw_text());
    if (is_one_of(status, {"created", "started"}))
        return std::nullopt;
    if (status == "aborted" || (status == "noStart" && !winner))
        return Outcome{Termination::aborted};
    if (status == "resign")
        return Outcome{Termination::resignation, winner};
    if (status == "outoftime")
        return Outcome{winner ? Termination::time_forfeit
                              : Termination::timeout_vs_insufficient_material,
                       winner};
    if (status == "insufficientMaterialClaim")
        return Outcome{Termination::insufficient_material};
    if (const auto on_board = outcome_on(board);
        on_board && is_one_of(status, {"mate", "stalemate", "draw"}))
        return on_board;
    if (is_one_of(status, {"timeout", "noStart"}))
        return Outcome{Termination::abandonment, winner};
    return Outcome{status == "draw" ? Termination::agreement : Termination::adjudication, winner};
}

} // namespace

std::optional<AccountEvent> account_event_in(const Json& json) {
    const std::string_view type = json["type"].raw_text();
    const Json& game = json["game"];
    const Json& challenge = json["challenge"];
    const std::string id((type.starts_with("game")
                              ? game[game["gameId"].raw_text().empty() ? "id" : "gameId"]
                              : challenge["id"])
                             .raw_text());
    if (!is_plain_name(id))
        return std::nullopt;
    if (const auto side = side_named(game["color"].raw_text()); side && type == "gameStart")
        return GameStarted{id, *side, player_in(game["opponent"]),
                           game["speed"].raw_text() != "correspondence", is_playable(game, game)};
    if (type == "gameFinish")
        return GameFinished{id};
    if (type == "challenge")
        return ChallengeMade{id, player_in(challenge["challenger"]), terms_of(challenge),
                             is_playable(challenge, json)};
    if (is_one_of(type, {"challengeCanceled", "challengeDeclined"}))
        return ChallengeGone{id};
    return std::nullopt;
}

Expected<GameFacts> game_facts_in(const Json& json) {
    if (!is_playable(json, json))
        return Error{"Heatmate cannot play " + json["variant"]["name"].text(30)};
    const Variant variant =
        json["variant"]["key"].raw_text() == "chess960" ? Variant::chess960 : Variant::standard;
    const std::string_view fen = json["initialFen"].raw_text();
    const Expected<Board> board =
        read_fen(fen.empty() || fen == "startpos" ? Board().fen() : fen, variant);
    if (!board)
        return Error{"Lichess sent a position that makes no sense"};
    GameFacts facts{.start = board->setup(),
                    .players = {player_in(json["white"]), player_in(json["black"])},
                    .is_rated = json["rated"].is_true(),
                    .speed = json["speed"].text(20),
                    .created = std::chrono::sys_seconds{std::chrono::seconds{
                        json["createdAt"].integer(0, 4 * most_milliseconds).value_or(0) / 1000}}};
    if (const auto initial = json["clock"]["initial"].integer(0, most_milliseconds))
        facts.clock = {
            Milliseconds{*initial},
            Milliseconds{json["clock"]["increment"].integer(0, most_milliseconds).value_or(0)}};
    return facts;
}

Expected<GameState> game_state_in(const Json& json, const PositionSetup& start) {
    const Error nonsense{"Lichess sent a state of the game that makes no sense"};
    const std::vector<std::string> words = split_words(json["moves"].raw_text());
    if (words.size() > longest_game || json["status"].raw_text().empty())
        return nonsense;
    Board board = *Board::from_setup(start);
    GameState state;
    for (const std::string& word : words) {
        // Castling comes as e1g1 or as e1h1, and the reader knows both.
        const auto move = read_written_move(board, word);
        if (!move || !parse_uci(word))
            return nonsense;
        board.play(state.moves.emplace_back(*move));
    }
    for (const Color side : both_colors) {
        const std::string letter = adjective_of(side).substr(0, 1);
        state.clocks[side] =
            Milliseconds{json[letter + "time"].integer(0, most_milliseconds).value_or(0)};
        state.offers_draw[side] = json[letter + "draw"].is_true();
        state.asks_takeback[side] = json[letter + "takeback"].is_true();
    }
    if (const auto allowed = json["expiration"]["millisToMove"].integer(0, most_milliseconds))
        state.first_move_within = Milliseconds{
            *allowed - json["expiration"]["idleMillis"].integer(0, *allowed).value_or(0)};
    state.outcome = outcome_in(json, board);
    return state;
}

} // namespace heatmate::online
