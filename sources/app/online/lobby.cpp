#include "app/online/lobby.hpp"

#include "core/text.hpp"
#include "online/fair_play.hpp"
#include "online/token_file.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

using Start = OpenOnline::Start;

constexpr std::size_t most_listed = 100;
constexpr std::chrono::seconds time_for_game_to_come{4};

Text player_text(const online::OnlinePlayer& player) {
    return users_text(player.name) +
           (player.rating ? " (" + std::to_string(points_of(*player.rating)) + ")" : "");
}

} // namespace

Lobby::Lobby(AppContext& context, const OpenOnline& to)
    : context_(context),
      lichess_(context.config().network, online::stored_token(context.config().folders)),
      start_(to.start), terms_(to.terms) {
    if (online::stored_token(context.config().folders).secret.empty())
        fail({"to play on Lichess, first run heatmate login, which says where to get a token"});
    else
        connect();
}

const CommandTable<Lobby>& Lobby::command_table() {
    using enum CommandEffect;
    static const auto table = CommandTable<Lobby>().add(
        "Lichess",
        {{"seek", "", "look for any opponent", adjusts,
          [](Lobby& lobby, std::string_view) { lobby.look_for(""); }},
         {"challenge", "[NAME]", "challenge a player", adjusts,
          [](Lobby& lobby, std::string_view name) {
              if (!name.empty())
                  return lobby.look_for(std::string(name));
              lobby.context_.dialog().ask({.prompt = "The player's name on Lichess",
                                           .default_answer = "back",
                                           .takes_own_words = true},
                                          [&lobby](const std::string& answer) {
                                              lobby.look_for(answer);
                                              return std::optional<Error>();
                                          });
          }},
         {"terms", "WORDS",
          "of the next game: 15+10, rated or casual, white, black or either, chess960 or standard",
          adjusts, [](Lobby& lobby, std::string_view words) { lobby.change_terms(words); }},
         {"cancel", "", "stop looking", overrules,
          [](Lobby& lobby, std::string_view) { lobby.stop_search(); }},
         {"accept", "[N]", "accept a challenge", adjusts,
          [](Lobby& lobby, std::string_view number) { lobby.answer_challenge(number, true); }},
         {"decline", "[N]", "decline one", adjusts,
          [](Lobby& lobby, std::string_view number) { lobby.answer_challenge(number, false); }},
         {"continue", "[N]", "go back to a game that is running", adjusts,
          [](Lobby& lobby, std::string_view number) { lobby.go_back_to(number); }},
         {"back done", "", "leave Lichess", overrules,
          [](Lobby& lobby, std::string_view) { lobby.context_.go(GoToMenuOrQuit{}); }}});
    return table;
}

void Lobby::connect() {
    if (has_failed_ || stream_.is_busy())
        return;
    stream_.start({}, [this](const JobControl& control, const Job::Post& post) -> Action {
        const Expected<std::string> name = lichess_.user_name(control.stop);
        if (!name)
            return [this, error = name.error()] { fail(error); };
        post([this, name] { user_ = *name; });
        const auto on_event = [&](online::AccountEvent event) {
            post([this, event = std::move(event)] {
                std::visit([this](const auto& news) { take(news); }, event);
            });
        };
        const auto on_link = [&](online::LinkState link) { post([this, link] { take(link); }); };
        return [this, error = lichess_.follow_account(on_event, on_link, control.stop)] {
            if (error)
                fail(*error);
        };
    });
}

/// A seek ends with its connection, but a challenge would stay open for a while.
void Lobby::withdraw_search() {
    if (const auto id = std::exchange(own_challenge_, std::nullopt); id && search_.is_busy())
        outbox_.send(online::Lichess::cancel_challenge(*id));
    search_.cancel();
    awaited_.reset();
}

void Lobby::disconnect() {
    withdraw_search();
    stream_.cancel();
    is_connected_ = false;
}

void Lobby::fail(const Error& error) {
    context_.warn(error.message);
    has_failed_ = true;
}

/// Lichess tells all open challenges and running games again when the stream opens.
void Lobby::take(online::LinkState link) {
    is_connected_ = link == online::LinkState::open;
    challenges_.clear();
    if (link == online::LinkState::contested && !std::exchange(has_told_of_contest_, true))
        context_.say("Lichess keeps closing the connection, as it does when another program uses "
                     "the same token.");
    if (is_connected_)
        games_.clear();
    if (!is_connected_ || std::exchange(has_greeted_, true))
        return;
    context_.narrate("You are on Lichess as " + users_text(user_) + ".");
    if (start_ == Start::new_game)
        look_for(terms_.opponent);
    else if (start_ == Start::running_game)
        awaited_ = context_.now() + time_for_game_to_come;
    else
        context_.narrate(
            "The next game is " + to_string(terms_.clock) +
            ", casual. Type seek, or challenge and a name; terms changes the clock and the rest.");
}

/// A game with a clock is opened at once, whoever began it. One without waits until it is asked
/// for.
void Lobby::take(const online::GameStarted& game) {
    if (std::ranges::count(games_, game.id, &online::GameStarted::id) > 0 ||
        games_.size() >= most_listed)
        return;
    if (game.is_playable)
        games_.push_back(game);
    if (!known_games_.insert(game.id).second)
        return;
    if (!game.is_playable)
        context_.say("Your game against " + player_text(game.opponent) +
                     " can be played only on Lichess's own pages.");
    else if (game.has_clock)
        to_open_ = game;
    else
        context_.narrate("Game " + std::to_string(games_.size()) +
                         " is by correspondence, against " + player_text(game.opponent) +
                         ". Type continue " + std::to_string(games_.size()) + " to open it.");
}

void Lobby::take(const online::GameFinished& game) {
    std::erase_if(games_, [&](const online::GameStarted& one) { return one.id == game.id; });
    if (to_open_ && to_open_->id == game.id)
        to_open_.reset();
}

/// The user's own challenges come in the stream too.
void Lobby::take(const online::ChallengeMade& challenge) {
    const bool is_own = to_lower(challenge.challenger.name) == to_lower(user_);
    if (is_own && search_.is_busy() && !terms_.opponent.empty())
        own_challenge_ = challenge.id;
    if (is_own || !challenge.is_playable || challenges_.size() >= most_listed)
        return;
    challenges_[++challenges_seen_] = challenge;
    const std::string number = std::to_string(challenges_seen_);
    if (!online::is_game_running(context_.config().folders))
        context_.narrate(player_text(challenge.challenger) +
                         " challenges you: " + users_text(challenge.terms) +
                         ". In the lobby, type accept " + number + " or decline " + number + ".");
}

void Lobby::take(const online::ChallengeGone& challenge) {
    std::erase_if(challenges_, [&](const auto& one) { return one.second.id == challenge.id; });
}

std::optional<online::GameStarted> Lobby::take_game_to_open() {
    if (to_open_) {
        // To cancel the challenge that has become this game would abort it.
        own_challenge_.reset();
        withdraw_search();
        start_ = Start::lobby;
        take(online::ChallengeGone{to_open_->id});
    }
    return std::exchange(to_open_, std::nullopt);
}

void Lobby::look_for(const std::string& opponent) {
    terms_.opponent = opponent.substr(opponent.starts_with('@') ? 1 : 0);
    if (const auto objection =
            is_connected_ ? terms_.objection() : Error{"there is no connection to Lichess yet"})
        return context_.complain(*objection);
    withdraw_search();
    const std::string doing =
        opponent.empty() ? "Looking for an opponent" : "Waiting for " + terms_.opponent;
    context_.narrate(doing + ". Type cancel to stop.");
    search_.start({doing},
                  [this, terms = terms_](const JobControl& control, const auto&) -> Action {
                      return [this, error = lichess_.look_for_game(terms, control.stop)] {
                          if (!error)
                              awaited_ = context_.now() + time_for_game_to_come;
                          else if (start_ != Start::lobby)
                              fail(*error);
                          else
                              context_.complain(*error);
                      };
                  });
}

bool Lobby::stop_search() {
    if (!search_.is_busy())
        return false;
    withdraw_search();
    start_ = Start::lobby;
    context_.say("The search is cancelled.");
    return true;
}

void Lobby::change_terms(std::string_view words) {
    online::GameTerms terms = terms_;
    for (const std::string& word : split_words(to_lower(words))) {
        if (is_one_of(word, {"rated", "casual"}))
            terms.is_rated = word == "rated";
        else if (is_one_of(word, {"white", "black", "either", "random"}))
            terms.side = side_named(word);
        else if (is_one_of(word, {"chess960", "960", "standard"}))
            terms.variant = word == "standard" ? Variant::standard : Variant::chess960;
        else if (const auto clock = parse_time_control(word))
            terms.clock = *clock;
        else
            return context_.say(
                in_quotes(word) +
                " is not a clock, rated, casual, a colour, either, chess960 or standard.");
    }
    terms_ = terms;
    context_.narrate("The next game is " + to_string(terms.clock) +
                     (terms.is_rated ? ", rated" : ", casual") +
                     (terms.side ? ", as " + name_of(*terms.side) : "") +
                     (terms.variant == Variant::chess960 ? ", Chess960." : "."));
}

void Lobby::answer_challenge(std::string_view number, bool accepts) {
    const auto found =
        number.empty() && challenges_.size() == 1
            ? challenges_.begin()
            : challenges_.find(parse_in_range(number, 1, challenges_seen_).value_or(0));
    if (found == challenges_.end())
        return context_.say(challenges_.empty()
                                ? "Nobody has challenged you."
                                : "Type the number of a challenge that is still open.");
    const std::string id = found->second.id;
    take(online::ChallengeGone{id});
    outbox_.send(accepts ? online::Lichess::accept_challenge(id)
                         : online::Lichess::decline_challenge(id));
}

void Lobby::go_back_to(std::string_view number) {
    if (const auto index =
            parse_in_range(number.empty() ? "1" : number, 1, static_cast<int>(games_.size())))
        to_open_ = games_[*index - 1];
    else
        context_.say(games_.empty() ? "No game of yours is running."
                                    : "Type continue and the number of a game.");
}

void Lobby::tick() {
    if (!awaited_ || context_.now() < *awaited_)
        return;
    awaited_.reset();
    const Error error{start_ == Start::running_game ? "no game of yours is running"
                                                    : "no opponent was found"};
    if (start_ == Start::running_game && !games_.empty())
        go_back_to("");
    else
        start_ == Start::lobby ? context_.complain(error) : fail(error);
}

platform::Timeout Lobby::next_tick() const {
    return awaited_
               ? std::optional(std::max(time_between(context_.now(), *awaited_) + Milliseconds{1},
                                        Milliseconds{}))
               : std::nullopt;
}

Panel Lobby::terms_panel() const {
    const auto row = [](std::string label, const std::vector<std::string>& words,
                        const std::string& chosen) {
        ButtonRow buttons{std::move(label), {}};
        for (const std::string& word : words)
            buttons.buttons.push_back(
                button_for(capitalized(word), "terms", word,
                           word == chosen ? Button::State::selected : Button::State::usual));
        return buttons;
    };
    std::vector<std::string> clocks{"5+3", "10+5", "15+10", "30+0"};
    const auto chosen = std::ranges::find_if(clocks, [this](const std::string& clock) {
        return *parse_time_control(clock) == terms_.clock;
    });
    const std::string clock =
        chosen == clocks.end() ? clocks.emplace_back(to_string(terms_.clock)) : *chosen;
    return {"A new game",
            {row("Clock ", clocks, clock),
             row("Game  ", {"casual", "rated"}, terms_.is_rated ? "rated" : "casual"),
             row("I play", {"either", "white", "black"},
                 terms_.side ? adjective_of(*terms_.side) : "either"),
             row("Pieces", {"standard", "chess960"},
                 terms_.variant == Variant::chess960 ? "chess960" : "standard"),
             Prose{},
             search_.is_busy()
                 ? Widget(search_.progress())
                 : Menu{{{"",
                          "Find an opponent",
                          intent::RunCommand{"seek"},
                          "rapid or slower",
                          {},
                          Button::State::suggested},
                         {"", "Challenge a friend", intent::RunCommand{"challenge"}}}}},
            Panel::Place::left,
            Panel::Height::fills};
}

Scene Lobby::scene() const {
    if (!is_connected_)
        return {.panels = {{"Lichess", {ProgressBar{"Connecting"}}}},
                .buttons = {{"Back", intent::DismissQuestion{}}},
                .prompt = "Connecting to Lichess"};
    Panel challenges{"Challenges to you", {}};
    for (const auto& [number, challenge] : challenges_)
        challenges.widgets.insert(
            challenges.widgets.end(),
            {Prose{player_text(challenge.challenger) + ": " + users_text(challenge.terms)},
             ButtonRow{"",
                       {button_for("Accept", "accept", std::to_string(number)),
                        button_for("Decline", "decline", std::to_string(number))}}});
    if (challenges_.empty())
        challenges.widgets = {Prose{
            "None. Friends can challenge " + users_text(user_) + " on Lichess.", Tone::faint}};
    Menu games;
    for (const online::GameStarted& game : games_)
        games.entries.push_back(
            {"", player_text(game.opponent),
             intent::RunCommand{"continue", std::to_string(games.entries.size() + 1)},
             game.has_clock ? "the clock runs" : "correspondence"});
    return {.panels = {terms_panel(),
                       challenges,
                       {"Your running games",
                        {games_.empty() ? Widget(Prose{"None.", Tone::faint}) : games},
                        Panel::Place::right,
                        Panel::Height::fills}},
            .buttons = {{search_.is_busy() ? "Cancel" : "Back", intent::DismissQuestion{}}},
            .prompt = search_.is_busy() ? search_.status()
                                        : "Lichess: seek, challenge NAME, terms, or back"};
}

} // namespace heatmate::app
