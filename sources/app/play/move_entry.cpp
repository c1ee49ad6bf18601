#include "app/play/move_entry.hpp"

#include "app/dialogs/move_input.hpp"
#include "app/play/commands.hpp"
#include "app/shared/wording.hpp"
#include "coach/move_analysis.hpp"
#include "coach/wording/explanations.hpp"
#include "notation/move_text.hpp"
#include "notation/san.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::app {

namespace {

MoveError with_advice(MoveError refusal, const Board& board, std::string_view text) {
    const auto [first, rest] = split_first_word(text);
    // "e4 e5" is a move from e4, but was most likely meant as two moves.
    if (!rest.empty() && std::holds_alternative<Move>(read_typed_move(board, first)))
        return {refusal.kind, refusal.reason + ". Type one move at a time."};
    return with_nearest_command(std::move(refusal), text, play_commands().commands());
}

/// The blunder check's warning about a move. Empty unless the move is a blunder.
std::optional<Text> warning_of(const Game& game, Move move, const std::stop_token& stop) {
    coach::CoachEngine coach_engine(coach::NodeBudget::check, stop);
    coach::MoveAnalysis in_hand = quick_analysis_of(coach_engine, game.line(), move);
    // The guard is asked at every move of the game.
    in_hand.moves_to_analyse = longest_game;
    const coach::MoveVerdict verdict = examine(coach_engine, in_hand);

    if (verdict.judgement != coach::MoveClassification::blunder)
        return std::nullopt;
    const std::string summary = summary_of(*verdict.reason);
    const Text harm = harm_of(game.board(), verdict);
    const bool adds_to_harm = !summary.empty() && (harm.empty() || verdict.reason->is_a_miss());
    return join_texts({"Careful: " + move_text(game.board(), move) + " " +
                           (adds_to_harm ? summary : "is a blunder") + ".",
                       harm},
                      " ");
}

} // namespace

void MoveInputHandler::enter(std::string_view text) {
    TypedMove typed = read_typed_move(view_.board(), text, view_.context.settings().letters);
    if (auto* refusal = std::get_if<MoveError>(&typed))
        *refusal = with_advice(*refusal, view_.board(), text);
    take(typed);
}

std::optional<std::string> MoveInputHandler::reason_to_refuse() const {
    if (view_.is_over())
        return "the game is over";
    if (view_.is_looking_back() && game_.is_strictly_rated())
        return "you are looking back in a rated game. Type end to go on with it";
    const Color mover = view_.board().side_to_move();
    if (!game_.seats().is_person(mover))
        return "a bot plays " + name_of(mover) +
               (view_.is_looking_back() && game_.seats().has_person()
                    ? ", and back only looks. To take your move back, type end and then undo"
                    : "");
    return std::nullopt;
}

std::optional<Question> MoveInputHandler::question() const {
    if (view_.is_over() || (!selected_ && !suspected_blunder_))
        return std::nullopt;
    return selected_ ? Question{.prompt = "Where to? (Enter for another piece)",
                                .kind = Question::Kind::move}
                     : yes_or_no("Play it anyway?");
}

bool MoveInputHandler::is_answered_by(const Intent& intent, std::optional<CommandEffect> effect) {
    const bool is_asked = question().has_value();
    const bool is_dismissed = intent == Intent(intent::DismissQuestion{});
    if (const auto piece = std::exchange(selected_, std::nullopt); piece && is_asked) {
        const auto* typed = std::get_if<intent::TypedLine>(&intent);
        return is_dismissed ||
               (typed != nullptr && (typed->line.empty() || puts_down(*piece, typed->line)));
    }
    if (is_asked && effect == CommandEffect::looks)
        return false;
    const auto move = std::exchange(suspected_blunder_, std::nullopt);
    if (!is_asked || !(is_dismissed || std::holds_alternative<intent::ChooseAnswer>(intent)))
        return false;
    if (intent == Intent(intent::ChooseAnswer{"y"}))
        game_.play(*move);
    else
        view_.context.say("It is still your move.");
    view_.highlight = {};
    return true;
}

void MoveInputHandler::take(const TypedMove& typed) {
    const auto* refusal = std::get_if<MoveError>(&typed);
    const bool is_understood =
        refusal == nullptr || refusal->kind != MoveError::Kind::not_understood;
    take_move(view_.context,
              is_understood && reason_to_refuse()
                  ? MoveError{MoveError::Kind::illegal, *reason_to_refuse()}
                  : typed,
              {[this](Move move) { play(move); },
               [this](const SelectedPiece& piece) { pick_up(piece); }});
}

void MoveInputHandler::pick_up(const SelectedPiece& piece) {
    view_.show_destinations(piece);
    selected_ = piece;
}

/// Moves the selected piece to the typed square. Returns false if the answer is no square, or is
/// that of another piece to select.
bool MoveInputHandler::puts_down(const SelectedPiece& piece, std::string_view answer) {
    const auto to = parse_square(replace_all(answer, " ", ""));
    const Piece* occupant = to ? view_.board().at(*to) : nullptr;
    if (!to || (occupant != nullptr && occupant->color() == view_.board().side_to_move() &&
                std::ranges::count(piece.moves, *to, &Move::to) == 0))
        return false;
    enter(Move{piece.square, *to});
    return true;
}

/// A move in an earlier position begins a new game, and leaves the current one as it is.
void MoveInputHandler::play(Move move) {
    if (view_.is_looking_back()) {
        NewGameOptions plan = plan_from_here(game_);
        plan.players = game_.seats().players();
        plan.first_move = move;

        plan.greeting = "Playing on from here, as a new game.";
        view_.context.go(std::move(plan));
    } else if (view_.context.settings().guard == OnOff::on && !game_.is_strictly_rated()) {
        consult_guard(move);
    } else {
        game_.play(move);
    }
}

void MoveInputHandler::consult_guard(Move move) {
    view_.coach_state.job.start(
        {"Checking the move"},
        [this, move, game = game_.game()](const JobControl& control, const auto&) -> Action {
            return [this, move, warning = warning_of(game, move, control.stop)] {
                if (!warning)
                    return game_.play(move);
                view_.highlight = {.wrong_move = move};
                view_.context.say(*warning);
                game_.note_help();
                suspected_blunder_ = move;
            };
        });
}

NewGameOptions plan_from_here(LiveGame& game) {
    Cursor cursor = game.view().cursor;
    cursor.take_branches();
    NewGameOptions plan = game.plan_for_another();
    plan.game = game_after(game.game(), cursor.ply());
    plan.document = cursor.game();
    if (game.seats().is_person(Color::white) && game.seats().is_person(Color::black))
        plan.names = game.seats().names();
    return plan;
}

} // namespace heatmate::app
