#include "app/play/live_game.hpp"

#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "notation/board_words.hpp"
#include "notation/move_text.hpp"
#include "notation/move_words.hpp"
#include "notation/san.hpp"
#include "storage/player_rating.hpp"

#include <filesystem>
#include <span>

namespace heatmate::app {

namespace {

constexpr Milliseconds little_time{10'000};

/// Who stands better, in words. Mate scores are capped, since "Black mates in 2" would sound like a
/// move.
std::string assessment_of(Score score) {
    constexpr int decisive = 1000;
    return verdict_on(Score::of_centipawns(std::clamp(score.centipawns(), -decisive, decisive)));
}

} // namespace

LiveGame::LiveGame(AppContext& context, const NewGameOptions& plan)
    : context_(context),
      referee_(plan.game), view_{context, Cursor(document_for(plan, context)), &referee_},
      pacing_{plan.show.pace, plan.show.starts_paused,
              std::ranges::any_of(plan.players, &PlayerSpec::is_person)},
      seats_({context, referee_, pacing_,
              [this](Color color, const SeatEvent& event) { take(color, event); }},
             plan),
      autosave_(view_, seats_, plan), series_{plan.show.games}, rating_rule_(plan.rating_rule),
      returns_to_caller_(plan.returns_to_caller) {
    if (!plan.greeting.empty())
        context_.say(plan.greeting);
    view_.cursor.go_to(longest_game);
    show_players();
    view_.learner = seats_.lone_person() ? seats_.lone_person() : plan.learner;
    view_.recorded_result = view_.cursor.game().result;
    if (winner_of(view_.recorded_result))
        referee_.waive_claim();
    view_.bottom = view_.learner.value_or(Color::white);
    view_.shows_thinking = !seats_.has_person();
    view_.shows_score =
        !is_strictly_rated() && (context.settings().score == OnOff::on ||
                                 !context.config().is_watched || !seats_.has_person());
    if (plan.first_move)
        play(*plan.first_move);
    else
        start();
}

LiveGame::~LiveGame() {
    halt();
    autosave_.keep_clocks();
}

LiveGameStatus LiveGame::phase() const {
    if (view_.is_looking_back())
        return LiveGameStatus::looking_back;
    if (referee_.outcome())
        return LiveGameStatus::over;
    if (pacing_.is_paused)
        return LiveGameStatus::paused;
    if (!seats_.is_person(referee_.to_move()))
        return seats_.has_person() ? LiveGameStatus::bot_thinks : LiveGameStatus::bots_play;
    return view_.recorded_result == GameResult::unfinished ? LiveGameStatus::person_to_move
                                                           : LiveGameStatus::ended_on_record;
}

void LiveGame::tick() {
    if (referee_.call_flag(context_.now()))
        return end_off_the_board();
    if (warns_of_time_ && referee_.time_left(referee_.to_move(), context_.now()) <= little_time) {
        warns_of_time_ = false;
        context_.say(speech_only("Ten seconds left."));
    }
    for (const Color color : both_colors)
        seats_[color].tick();
    break_.tick();
}

platform::Timeout LiveGame::next_tick() const {
    const platform::Timeout timer =
        platform::sooner_of(seats_[referee_.to_move()].next_tick(), break_.next_tick());
    if (!referee_.is_clock_running())
        return timer;
    const Milliseconds until_alarm = referee_.time_left(referee_.to_move(), context_.now()) -
                                     (warns_of_time_ ? little_time : Milliseconds{});
    return platform::sooner_of(timer, until_alarm);
}

NewGameOptions LiveGame::plan_for_another() const {
    return {.show = {.pace = pacing_.pace},
            .rating_rule = rating_rule_,
            .returns_to_caller = returns_to_caller_};
}

void LiveGame::take(Color color, const SeatEvent& event) {
    if (const auto* moved = std::get_if<seat_event::Moved>(&event)) {
        play(moved->move);
    } else if (const auto* offered = std::get_if<seat_event::Offered>(&event)) {
        seats_[opposite(color)].consider(offered->offer);
    } else if (const auto* accepted = std::get_if<seat_event::Accepted>(&event)) {
        accepted->offer == Offer::draw ? declare({Termination::agreement}) : take_back();
    } else if (const auto* declined = std::get_if<seat_event::Declined>(&event)) {
        context_.say(name_of(color) + " declines the " +
                     (declined->offer == Offer::draw ? "draw." : "takeback."));
    } else if (const auto* gone = std::get_if<seat_event::Gone>(&event)) {
        context_.warn(gone->reason);
        end_off_the_board();
    } else {
        if (!seats_.is_person(color))
            context_.say(name_of(color) + " resigns. If you would rather give mate, type undo.");
        declare({Termination::resignation, opposite(color)});
    }
}

void LiveGame::play(Move move) {
    if (game().turns().size() >= longest_game) {
        context_.say("The game has reached the limit of " + std::to_string(longest_game) +
                     " plies.");
        return;
    }
    const engine::Report* thoughts = seats_[referee_.to_move()].thoughts();
    const Text expectation = thoughts != nullptr && view_.shows_thinking
                                 ? thoughts_text(game().board(), *thoughts)
                                 : Text();
    const std::string earlier_assessment = assessment_of(view_.score.value_or(Score()));
    const std::string mover = name_of(referee_.to_move());
    const std::string spoken = mover + " " + move_in_words(game().board(), move) + ".";
    halt();
    view_.cursor.go_to(longest_game);
    write_down(move);
    referee_.play(move, context_.now());
    note_change();
    const auto score = view_.shows_score ? view_.score : std::nullopt;
    context_.say({mover + " plays " + view_.cursor.last_move()->san +
                      (score ? " (" + score_text(*score) + ")" : ""),
                  spoken},
                 Notice::Kind::move);
    if (score && assessment_of(*score) != earlier_assessment)
        context_.say(speech_only("Now " + assessment_of(*score)));
    if (!expectation.empty())
        context_.say("The bot's own view: " + expectation);
    view_.show();
    proceed();
}

void LiveGame::undo() {
    if (plies_to_undo(game(), seats_) == 0 && !game().ended_off_the_board())
        return context_.say("There is no move to take back.");
    take(seats_.lone_person().value_or(referee_.to_move()), seat_event::Offered{Offer::takeback});
}

void LiveGame::take_back() {
    const int plies = plies_to_undo(game(), seats_);
    halt();
    note_help();
    if (!seats_.has_person())
        pacing_.is_paused = true;
    context_.say(plies == 0 ? "The game goes on." : "Took back " + last_moves(plies) + ".");
    for (int ply = 0; ply < plies; ++ply) {
        view_.cursor.back();
        undone_.push_back(view_.cursor.take_branches());
    }
    if (plies > 0)
        undone_steps_.push_back(plies);
    referee_.undo(plies);
    go_on_from_change();
}

void LiveGame::redo() {
    if (undone_steps_.empty()) {
        context_.say("There is no move to play again.");
        return;
    }
    halt();
    const int plies = undone_steps_.back();
    undone_steps_.pop_back();
    for (int ply = 0; ply < plies; ++ply) {
        view_.cursor.put_branches(std::move(undone_.back()));
        undone_.pop_back();
        view_.cursor.forward();
        referee_.redo();
    }
    context_.say("Played again: " + last_moves(plies) + ".");
    go_on_from_change();
}

void LiveGame::declare(Outcome outcome) {
    referee_.declare(outcome, context_.now());
    end_off_the_board();
}

void LiveGame::note_help() {
    was_helped_ = was_helped_ || autosave_.is_rated();
    if (is_strictly_rated())
        view_.shows_score = context_.settings().score == OnOff::on;
    autosave_.end_rating();
}

void LiveGame::leave(const std::string& farewell) {
    after_advice_ = [this, farewell] {
        if (!farewell.empty() && !returns_to_caller_)
            context_.narrate(farewell);
        context_.go(returns_to_caller_ ? Destination(GoBack{}) : GoToMenuOrQuit{});
    };
    if (!referee_.outcome() || !view_.coach_state.job.is_busy())
        std::exchange(after_advice_, nullptr)();
}

void LiveGame::pause_bots() {
    halt();
    pacing_.is_paused = true;
}

void LiveGame::resume_bots() {
    pacing_.is_paused = false;
    if (!is_busy())
        seats_[referee_.to_move()].take_turn();
}

void LiveGame::step_bots() {
    pause_bots();
    seats_[referee_.to_move()].take_turn();
}

void LiveGame::replace_player(Color color, const PlayerSpec& player) {
    halt();
    if (player != seats_.players()[color])
        autosave_.note_new_players();
    seats_.seat(color, player);
    context_.say(name_of(color) + " is now " + seats_.name(color) + ".");
    show_players();
    if (!referee_.outcome())
        go_on_from_change();
}

void LiveGame::name_players(const ByColor<std::string>& names) {
    seats_.given_names() = names;
    show_players();
    autosave_.keep();
    view_.show();
    context_.say("White is " + names[Color::white] + ", and Black is " + names[Color::black] + ".");
}

void LiveGame::pause_clock() {
    referee_.stop_clock(context_.now());
    warns_of_time_ = false;
    autosave_.keep_clocks();
}

/// Adds a move to the game's tree. If `undo` has removed the same move, its notes come back.
void LiveGame::write_down(Move move) {
    std::vector<PgnLine> branches = undone_.empty() ? std::vector<PgnLine>() : undone_.back();
    const auto known = std::ranges::find(
        branches, move, [](const PgnLine& line) { return line.moves.front().move; });
    undone_.resize(known == branches.begin() && !branches.empty() ? undone_.size() - 1 : 0);
    undone_steps_.clear();
    if (known != branches.end()) {
        std::rotate(branches.begin(), known, known + 1);
        view_.cursor.put_branches(std::move(branches));
    }
    view_.cursor.play(move);
    if (view_.is_looking_back())
        undone_.push_back(view_.cursor.take_branches());
}

void LiveGame::start() {
    view_.update_score();
    view_.show();
    context_.say(speech_only("White is " + view_.names[Color::white] + ", and Black is " +
                             view_.names[Color::black] + ". " + view_.board_state().status));
    if (view_.cursor.last_move() != nullptr)
        context_.say(speech_only("The last move was " + last_move_in_words(view_.cursor)));
    else
        welcome();
    if (game().start().variant == Variant::chess960 && game().turns().empty())
        context_.say({"Chess960. To castle, type O-O or O-O-O, or move the king onto its rook.",
                      "This is Chess960. " + rank_in_words(game().start(), Rank::first)});
    proceed();
    if (phase() == LiveGameStatus::bots_play && context_.config().is_watched)
        context_.say(speech_only("Enter pauses the bots."));
}

/// Until a few games are stored, each begins by saying how to move.
void LiveGame::welcome() {
    constexpr int games_to_learn_it = 3;
    const SessionConfig& config = context_.config();
    if (!seats_.has_person() || !config.has_keyboard || !config.is_watched)
        return;
    int stored = 0;
    std::error_code error;
    for (std::filesystem::directory_iterator file(config.folders.games, error);
         file != end(file) && stored < games_to_learn_it; file.increment(error))
        stored += file->path().extension() == ".pgn" ? 1 : 0;
    if (stored == games_to_learn_it)
        return;
    context_.tell(HowToMove{view_.learner});
}

/// Stops the bot, the coach and the clock, as before any change.
void LiveGame::halt() {
    for (const Color color : both_colors)
        seats_[color].halt();
    break_.clear();
    after_advice_ = nullptr;
    referee_.stop_clock(context_.now());
    view_.coach_state.cancel();
    warns_of_time_ = false;
}

void LiveGame::show_players() {
    view_.names = seats_.names();
    view_.ratings = tagged_ratings(view_.cursor.game());
    for (const Color color : both_colors)
        if (!seats_.is_person(color))
            view_.ratings[color] = rating_of(seats_.players()[color]);
        else if (seats_.lone_person())
            view_.ratings[color] = context_.known_ratings().strength;
}

/// The game is stored before any view hears of the change.
void LiveGame::note_change() {
    view_.recorded_result = GameResult::unfinished;
    show_players();
    autosave_.keep();
    view_.update_score();
}

void LiveGame::go_on_from_change() {
    note_change();
    view_.show();
    proceed();
}

/// Hands the turn to whoever has it.
void LiveGame::proceed() {
    if (referee_.outcome())
        return finish();
    const bool is_persons_turn = seats_.is_person(referee_.to_move());
    if (is_persons_turn || (!pacing_.is_paused && !is_busy()))
        seats_[referee_.to_move()].take_turn();
    warns_of_time_ =
        is_persons_turn && referee_.time_left(referee_.to_move(), context_.now()) > little_time;
}

/// Ends the game by flag fall, forfeit, resignation or agreement. This may come at any moment, so
/// it closes any open dialog or overlay.
void LiveGame::end_off_the_board() {
    halt();
    context_.go(CloseOverlays{&view_});
    view_.cursor.go_to(longest_game);
    note_change();
    if (referee_.outcome()->reason != Termination::resignation)
        view_.show();
    finish();
}

void LiveGame::finish() {
    const Outcome outcome = *referee_.outcome();
    context_.say(fixed_line_for(outcome), Notice::Kind::fixed);
    const auto person = seats_.lone_person();
    const bool counts = person && counts_for(*person, game().board());
    result_remarks_.clear();
    if (autosave_.is_rated() && counts)
        remark_on_result(rate_game(context_, seats_, outcome));
    else if (autosave_.is_rated() && game().turns().size() >= 2)
        remark_on_result("A game in which you made under three moves is not rated.");
    else if (was_helped_)
        remark_on_result("Only games without undo or help are rated.");
    autosave_.end_rating();
    if (counts && autosave_.has_whole_game() &&
        seats_.players()[opposite(*person)].kind == PlayerKind::level)
        view_.coach_state.job.start(
            {},
            [this, outcome, person, bot = seats_.players()[opposite(*person)],
             folders = context_.config().folders](const JobControl&, const auto&) -> Action {
                return [this, advice = level_advice(folders, bot, *person, outcome)] {
                    remark_on_result(advice);
                    if (after_advice_)
                        std::exchange(after_advice_, nullptr)();
                };
            });
    if (series_.games > 1)
        context_.say(series_.tally(outcome, seats_.names()), Notice::Kind::lasting);
    if (series_.has_next())
        break_.set(context_.now() + 3 * pacing_.pace, [this] { start_next_of_series(); });
}

void LiveGame::remark_on_result(Text remark) {
    if (remark.empty())
        return;
    context_.narrate(remark);
    result_remarks_.push_back(std::move(remark));
}

bool LiveGame::start_next_of_series() {
    if (!series_.has_next())
        return false;
    halt();
    series_.earlier = series_.with(*referee_.outcome());
    const ByColor<PlayerSpec> players = seats_.players();
    for (const Color color : both_colors)
        seats_.seat(color, players[opposite(color)]);
    show_players();
    referee_ = Referee(Game(game().starting_board(), game().time_control()));
    view_.cursor = Cursor(document_for({.game = game()}, context_));
    undone_.clear();
    undone_steps_.clear();
    start();
    return true;
}

/// "3. Nf3 Nc6".
Text LiveGame::last_moves(int plies) const {
    const MoveList moves = game().line().moves;
    return line_text(game_after(game(), moves.size() - plies).board(),
                     std::span(moves).last(plies));
}

} // namespace heatmate::app
