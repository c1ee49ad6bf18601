#include "app/online/online_game.hpp"

#include "app/dialogs/move_input.hpp"
#include "app/shared/premoves.hpp"
#include "app/shared/wording.hpp"
#include "bots/book/opening_book.hpp"
#include "library/found_game.hpp"
#include "library/import.hpp"
#include "notation/pgn/clock_times.hpp"
#include "notation/pgn/writer.hpp"

#include <algorithm>

namespace heatmate::app {

using namespace std::chrono_literals;

OnlineGame::OnlineGame(AppContext& context, const online::Lichess& lichess,
                       online::GameStarted started)
    : view_{context, Cursor()}, started_(std::move(started)), outbox_(context, lichess) {
    if (started_.has_clock)
        mark_.emplace(context.config().folders, started_.id);
    view_.scores_positions = view_.shows_score = false;
    view_.learner = view_.bottom = side();
    view_.decorate = [this](BoardState& board_state) {
        // Even the name of the opening is outside knowledge.
        board_state.opening.clear();
        for (const Color color : both_colors)
            board_state.players[color].clock = time_left(color);
        if (phase() == Phase::over && !view_.is_looking_back())
            board_state.status = outcome_in_words(*state_->outcome);
    };
    stream_.start({},
                  [this, lichess, id = started_.id](const JobControl& control,
                                                    const Job::Post& post) -> Action {
                      const auto on_event = [&](online::GameEvent event) {
                          post([this, event = std::move(event)] {
                              std::visit([this](const auto& news) { take(news); }, event);
                          });
                      };
                      const auto on_link = [&](online::LinkState link) {
                          post([this, link] { take(link); });
                      };
                      return
                          [this, error = lichess.follow_game(id, on_event, on_link, control.stop)] {
                              if (!error)
                                  return;
                              view_.context.warn(error->message);
                              has_failed_ = true;
                              mark_.reset();
                          };
                  });
}

OnlineGame::Phase OnlineGame::phase() const {
    if (has_failed_ || !state_)
        return has_failed_ ? Phase::failed : Phase::connecting;
    return state_->outcome       ? Phase::over
           : sent_move_          ? Phase::sending
           : to_move() == side() ? Phase::my_turn
                                 : Phase::their_turn;
}

Color OnlineGame::to_move() const {
    return mover_after(state_ ? state_->moves.size() : 0, facts_.start.side_to_move);
}

std::optional<Milliseconds> OnlineGame::time_left(Color color) const {
    if (!facts_.clock || !state_)
        return std::nullopt;
    const bool is_ticking = is_clock_running() && color == to_move();
    return std::max(state_->clocks[color] -
                        (is_ticking ? time_between(state_time_, view_.context.now()) : 0ms),
                    0ms);
}

void OnlineGame::take(const online::GameFacts& facts) {
    facts_ = facts;
    for (const Color color : both_colors) {
        view_.names[color] = facts.players[color].name;
        view_.ratings[color] = facts.players[color].rating;
    }
    const online::OnlinePlayer& opponent = facts.players[opposite(side())];
    view_.context.narrate(
        "You have " + name_of(side()) + " against " + users_text(opponent.name) +
        (opponent.rating ? ", rated " + std::to_string(points_of(*opponent.rating)) : "") +
        ", in a " + (facts.is_rated ? "rated" : "casual") + " game" +
        (facts.clock ? " of " + to_string(*facts.clock) : "") + ".");
}

void OnlineGame::take(const online::GameState& state) {
    const std::optional<online::GameState> before = std::exchange(state_, state);
    state_time_ = view_.context.now();
    is_ending_ = false;
    if (!before || before->moves != state.moves || state.outcome)
        follow_moves(before);
    if (state.outcome)
        return finish();
    tell_offers(before.value_or(online::GameState()));
    if (state.first_move_within && phase() == Phase::my_turn && !premove_)
        view_.context.say("Make your first move within " +
                          counted(*state.first_move_within / 1s, "second") + ".");
    if (premove_ && phase() == Phase::my_turn)
        if (const auto move =
                due_premove(view_.context, view_.board(), *std::exchange(premove_, std::nullopt)))
            play(*move);
}

/// After a cut there may be several new moves, and after a takeback fewer.
void OnlineGame::follow_moves(const std::optional<online::GameState>& before) {
    constexpr Milliseconds long_wait = 5s;
    AppContext& context = view_.context;
    const MoveList& moves = state_->moves;
    const std::size_t known =
        before ? std::ranges::mismatch(before->moves, moves).in1 - before->moves.begin()
               : moves.size() - std::min<std::size_t>(moves.size(), 1);
    if (before && known < before->moves.size()) {
        premove_.reset();
        context.say(counted(static_cast<std::int64_t>(before->moves.size() - known), "half-move") +
                    " taken back.");
    }
    times_after_.resize(known);
    times_after_.resize(moves.size());
    if (before && known < moves.size() && facts_.clock)
        times_after_.back() = state_->clocks[opposite(to_move())];
    sent_move_.reset();
    show_moves();
    for (std::size_t ply = known + 1; ply <= moves.size(); ++ply) {
        view_.cursor.go_to(ply);
        context.say({name_of(opposite(view_.board().side_to_move())) + " plays " +
                         view_.cursor.last_move()->san,
                     last_move_in_words(view_.cursor)},
                    Notice::Kind::move);
    }
    if (!before || before->moves != moves)
        view_.show();
    if (phase() == Phase::my_turn && context.now() - waiting_since_ >= long_wait &&
        context.settings().sound == OnOff::on)
        context.tell(RingBell{});
    waiting_since_ = context.now();
}

void OnlineGame::show_moves() {
    view_.cursor = cursor_after({facts_.start, state_->moves});
    if (sent_move_)
        view_.cursor.play(sent_move_);
    view_.highlight = {};
}

void OnlineGame::tell_offers(const online::GameState& before) {
    const Color them = opposite(side());
    if (state_->offers_draw[them] && !before.offers_draw[them])
        view_.context.say(name_of(them) + " offers a draw. Type draw to accept, or decline.");
    if (state_->asks_takeback[them] && !before.asks_takeback[them])
        view_.context.say(name_of(them) +
                          " asks to take a move back. Type takeback to allow it, or decline.");
    if (state_->offers_draw[side()] && !before.offers_draw[side()])
        view_.context.say("You offer a draw.");
    if (state_->asks_takeback[side()] && !before.asks_takeback[side()])
        view_.context.say("You ask to take your move back.");
    if (before.offers_draw[side()] && !state_->offers_draw[side()])
        view_.context.say("Your offer of a draw is declined.");
    if (before.asks_takeback[side()] && !state_->asks_takeback[side()] &&
        state_->moves.size() >= before.moves.size())
        view_.context.say("The takeback is declined.");
}

void OnlineGame::take(const online::ChatLine& line) {
    constexpr std::size_t most_unread = 10;
    if (chat_ == OnOff::on)
        return view_.context.say(users_text(line.name) + " says: " + users_text(line.text),
                                 Notice::Kind::lasting);
    unread_chat_.push_back(line);
    if (unread_chat_.size() > most_unread)
        unread_chat_.pop_front();
}

void OnlineGame::take(const online::OpponentPresence& presence) {
    if (presence.is_gone != claimable_at_.has_value())
        view_.context.say(presence.is_gone ? "Your opponent has left. In " +
                                                 counted(presence.claim_after / 1s, "second") +
                                                 " you can claim the win."
                                           : "Your opponent is back.");
    claimable_at_ =
        presence.is_gone ? std::optional(view_.context.now() + presence.claim_after) : std::nullopt;
    has_told_of_claim_ = has_told_of_claim_ && presence.is_gone;
}

void OnlineGame::take(online::LinkState link) {
    // The opponent may come back unseen.
    if (link != online::LinkState::open) {
        link = online::LinkState::lost;
        claimable_at_.reset();
        has_told_of_claim_ = false;
    }
    if (std::exchange(link_, link) != link)
        view_.context.say(link == online::LinkState::lost ? "The connection is lost. Trying again."
                                                          : "Connected again.");
}

void OnlineGame::enter(const TypedMove& typed) {
    const auto* refusal = std::get_if<MoveError>(&typed);
    const char* hindrance = phase() == Phase::over      ? "the game is over"
                            : view_.is_looking_back()   ? "you are looking back. Type end to go on"
                            : phase() != Phase::my_turn ? "it is not your turn"
                                                        : nullptr;
    if (refusal != nullptr && refusal->is_no_move)
        return view_.context.say(fixed_line_for(
            {refusal->kind,
             "in an online game there are only moves, and the commands that help lists"}));
    take_move(view_.context,
              hindrance != nullptr ? MoveError{MoveError::Kind::illegal, hindrance} : typed,
              {[this, position = view_.board().setup()](Move move) {
                   // The game may have gone on while the promotion was being asked for.
                   if (phase() == Phase::my_turn && view_.board().setup() == position)
                       play(move);
               },
               [this](const SelectedPiece& piece) { view_.show_destinations(piece); }});
}

/// A move that may not have arrived is never sent again unasked: the game may have changed since.
void OnlineGame::play(Move move) {
    sent_move_ = move;
    show_moves();
    outbox_.send(online::Lichess::play_move(started_.id, move),
                 [this, move](const std::optional<Error>& error) {
                     if (!error || sent_move_ != move)
                         return;
                     sent_move_.reset();
                     premove_.reset();
                     show_moves();
                     view_.context.say("Your move is not confirmed: " + error->message + ".");
                 });
}

void OnlineGame::act(online::GameAction action) {
    if (phase() == Phase::over)
        return view_.context.say("The game is over.");
    using enum online::GameAction;
    const bool ends = action == resign || action == abort || action == claim_victory ||
                      action == claim_draw ||
                      (action == offer_draw && state_ && state_->offers_draw[opposite(side())]);
    outbox_.send(online::Lichess::act(started_.id, action),
                 [this, ends](const std::optional<Error>& error) {
                     if (error)
                         view_.context.complain(*error);
                     is_ending_ = ends && !error;
                 });
}

void OnlineGame::say_in_chat(const std::string& text) {
    outbox_.send(online::Lichess::chat(started_.id, text),
                 [this](const std::optional<Error>& error) {
                     if (error)
                         view_.context.complain(*error);
                     else if (chat_ == OnOff::off)
                         view_.context.say("Sent. Type chat on to see what is said.");
                 });
}

void OnlineGame::show_chat(OnOff chat) {
    chat_ = chat;
    view_.context.say(chat == OnOff::on ? "The chat is on. Type say and your words to write."
                                        : "The chat is hidden.");
    for (const online::ChatLine& line : std::exchange(unread_chat_, {}))
        take(line);
}

void OnlineGame::tick() {
    if (can_claim_win() && phase() != Phase::over && !std::exchange(has_told_of_claim_, true))
        view_.context.say("You can now claim the win: type claim, or claim draw.");
}

platform::Timeout OnlineGame::next_tick() const {
    if (!claimable_at_ || can_claim_win())
        return std::nullopt;
    return time_between(view_.context.now(), *claimable_at_) + 1ms;
}

/// Its address makes the game one with the copy that a sync brings.
PgnGame OnlineGame::record() const {
    const std::chrono::sys_days day = std::chrono::floor<std::chrono::days>(facts_.created);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss time(facts_.created - day);
    const std::string date_text = std::to_string(static_cast<int>(date.year())) + "." +
                                  two_digits(static_cast<unsigned>(date.month())) + "." +
                                  two_digits(static_cast<unsigned>(date.day()));
    PgnGame game = cursor_after({facts_.start, state_->moves}).game();
    const Termination reason = state_->outcome->reason;
    game.result = state_->outcome->result();
    game.tags = {
        {"Event", std::string(facts_.is_rated ? "Rated " : "Casual ") + facts_.speed + " game"},
        {"Site", "https://lichess.org/" + started_.id},
        {"Date", date_text},
        {"UTCDate", date_text},
        {"UTCTime", join({two_digits(time.hours().count()), two_digits(time.minutes().count()),
                          two_digits(time.seconds().count())},
                         ":")},
        {"TimeControl", facts_.clock ? time_control_tag(*facts_.clock) : "-"},
        {"Termination", reason == Termination::time_forfeit || reason == Termination::abandonment
                            ? "Time forfeit"
                        : reason == Termination::adjudication ? "Adjudication"
                                                              : "Normal"}};
    for (const Color color : both_colors) {
        set_tag(game.tags, name_of(color), facts_.players[color].name);
        if (const auto rating = facts_.players[color].rating)
            set_tag(game.tags, name_of(color) + "Elo", std::to_string(points_of(*rating)));
    }
    for (std::size_t ply = 0; ply < times_after_.size(); ++ply)
        if (times_after_[ply])
            set_clock(game.main_line.moves[ply],
                      std::chrono::round<std::chrono::seconds>(*times_after_[ply]));
    name_opening(game);
    return game;
}

/// Only a finished game enters the library, so that no running one can be analysed from there.
void OnlineGame::finish() {
    AppContext& context = view_.context;
    mark_.reset();
    premove_.reset();
    context.dialog().withdraw();
    context.say(fixed_line_for(*state_->outcome), Notice::Kind::fixed);
    if (state_->outcome->reason == Termination::aborted)
        return;
    const std::string name = facts_.players[side()].name;
    if (!library::is_among(name, context.settings().me) && online::is_plain_name(name))
        context.add_my_name(name);
    saving_.start(
        {},
        [&context, folders = context.config().folders,
         games = library::ImportSource::of_text("lichess:" + to_lower(name), to_pgn(record()), {})](
            const JobControl&, const Job::Post& post) -> Action {
            library::import_games(folders, {games}, {}, [&](const std::string& message) {
                post([&context, message] { context.warn(message); });
            });
            return [] {};
        });
}

} // namespace heatmate::app
