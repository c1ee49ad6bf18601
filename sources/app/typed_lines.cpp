#include "app/session.hpp"
#include "app/shared/phrases.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/move_pattern.hpp"
#include "notation/move_words.hpp"

// How a session tells what a typed line means.

namespace heatmate::app {

namespace {

/// What a line means as the answer to a question, if it means anything.
std::optional<Intent> answer_to(const Question& question, std::string_view line) {
    const std::string word = to_lower(line);
    if (const AnswerChoice* choice = question.choice_named(line))
        return intent::ChooseAnswer{choice->key};
    if (is_one_of(word, {"back", "cancel"}))
        return intent::DismissQuestion{};
    if (is_one_of(word, {"q", "quit", "exit"}))
        return intent::Quit{};
    return std::nullopt;
}

intent::RunCommand command_in(std::string_view line) {
    const auto [word, argument] = split_first_word(to_lower(line) == "take back" ? "undo" : line);
    // "q" is quit, but "q h5" is the queen's move; and "f 4" is a pawn's.
    const bool is_piece_letter = word.size() == 1 && is_letter(word.front()) && !argument.empty();
    // "save as game.pgn" names the file game.pgn.
    const auto [link, file] = split_first_word(argument);
    const bool has_link = is_one_of(to_lower(word), {"save", "load"}) && !file.empty() &&
                          is_one_of(link, {"as", "to", "from"});
    return {std::string(is_piece_letter ? line : word), std::string(has_link ? file : argument)};
}

bool is_typed_as_command(const CommandSpec& command, std::string_view argument,
                         const AvailableCommands& all) {
    if (argument.empty())
        return command.name() != "what";
    if (command.name() == "help")
        return command_named(all, split_first_word(argument).first) != nullptr ||
               is_one_of(argument, {"rules", "here"});
    const bool takes_text = !command.argument.empty() && command.effect != CommandEffect::looks &&
                            command.effect != CommandEffect::steps &&
                            command.effect != CommandEffect::overrules;
    // "save for later" is a wish to leave, and "save it" names no file either.
    return takes_text &&
           !(command.name() == "save" &&
             is_one_of(argument, {"for later", "it", "game", "my game", "the game", "this game"}));
}

/// In an online game a move cannot be taken back, so no guess may make one.
bool may_move(const std::optional<Question>& open, OnlineStatus status, bool is_guess) {
    return !(open && open->is_modal) && (!is_guess || status == OnlineStatus::offline);
}

bool is_a_move(std::string_view text) {
    const std::string notation = words_to_notation(text);
    return !parse_patterns(notation).empty() ||
           is_one_of(notation, {"O-O", "O-O-O", castling_on_either_wing});
}

} // namespace

/// The one place where a typed line is told apart: an answer, a command, or text for whoever asks.
Intent Session::interpret(const Intent& intent) const {
    const auto* typed = std::get_if<intent::TypedLine>(&intent);
    if (typed == nullptr)
        return intent;
    std::string line(without_blanks(typed->line));
    if (const auto open = question(); open && !open->takes_any_text) {
        line = line.empty() ? open->default_answer : line;
        if (const auto answer = answer_to(*open, line))
            return *answer;
    }
    if (const auto open = question(); open && open->takes_own_words)
        return intent::TypedLine{line};
    if (const auto meant = in_own_words(line))
        return *meant;
    return command_for(line).value_or(intent::TypedLine{line});
}

/// The command and the argument in a line. "engine deeper" is the command `deeper`, since that is a
/// form of `engine`.
intent::RunCommand Session::invocation_in(std::string_view line) const {
    const intent::RunCommand whole = command_in(line);
    const intent::RunCommand rest = command_in(whole.argument);
    const CommandSpec* head = command_of(whole).spec;
    const CommandSpec* form = command_of(rest).spec;
    return head != nullptr && form != nullptr && form->part_of == head->name() ? rest : whole;
}

/// The command in a line, if it can be used now. `help` and `again` work at every question.
std::optional<Intent> Session::command_for(const std::string& line) const {
    const intent::RunCommand invocation = invocation_in(line);
    if (is_about_question(invocation))
        return invocation;
    const CommandSpec* command = command_of(invocation).spec;
    const Question* dialog = context_.dialog_.question();
    if (command == nullptr || !dialog_allows(*command))
        return std::nullopt;
    // The menu explains the commands of a game, which are not in use there.
    if (dialog != nullptr && dialog->explains_topics && command->name() == "help" &&
        invocation.argument != "here")
        return std::nullopt;
    // At a dialog, any word may be the answer that it asks for: a name, a file, a search.
    const bool is_answer = dialog != nullptr &&
                           ((!invocation.argument.empty() && command->argument.empty()) ||
                            (dialog->choices.empty() && !dialog->form && !dialog->restates_panels));
    return is_answer ? std::nullopt : std::optional<Intent>(invocation);
}

bool Session::is_about_question(const intent::RunCommand& invocation) const {
    const std::optional<Question> open = question();
    if (!open || open->takes_any_text || !invocation.argument.empty())
        return false;
    const std::string command = to_lower(invocation.command);
    const bool has_own_help =
        (!open->is_modal || open->restates_panels) && !top().help().lead.empty();
    return command == "again" || (is_one_of(command, {"help", "?"}) && !has_own_help);
}

/// A command that is typed as it should be, or that takes a person's text, is left alone.
std::optional<Intent> Session::in_own_words(const std::string& line) const {

    const std::optional<Question> open = question();
    const intent::RunCommand typed = invocation_in(line);
    const CommandSpec* command = command_for(line) ? command_of(typed).spec : nullptr;
    // A question that takes free text, such as the next line of a paste, has no use for phrases.
    const bool wants_text =
        open && (open->takes_any_text || (open->is_modal && open->choices.empty()));
    if (wants_text ||
        (command != nullptr && is_typed_as_command(*command, typed.argument, available_commands())))
        return std::nullopt;
    for (const PhraseMeaning& meaning : meanings_of(line))
        if (auto intent = intent_for(meaning, line))
            return intent;
    return std::nullopt;
}

/// The intent for a phrase's meaning, if it is available now. A partial match, or a question about
/// how a thing is done, never changes anything: the user is told what to type instead.
std::optional<Intent> Session::intent_for(const PhraseMeaning& meaning,
                                          std::string_view line) const {
    const bool is_unsure =
        asks_how(line) || meaning.match == PhraseMeaning::WholeOrPartialMatch::loose;
    const std::optional<Question> open = question();
    if (open && !open->choices.empty()) {
        const bool is_usual = meaning.typed == usual_choice && open->is_modal;
        auto answer = answer_to(*open, is_usual ? open->default_answer : meaning.typed);
        const auto* chosen = answer ? std::get_if<intent::ChooseAnswer>(&*answer) : nullptr;
        // A wrong guess at a menu's choice is harmless, but at an exercise's choice it fails the
        // exercise.
        if (is_unsure && chosen != nullptr && open->kind == Question::Kind::move)
            return intent::RunCommand{"help", ""};
        if (answer && (chosen != nullptr || !is_unsure || (open->is_modal && !asks_how(line))))
            return answer;
    }
    std::optional<Intent> invocation = command_for(meaning.typed);
    const CommandSpec* command = invocation ? command_of(*invocation).spec : nullptr;
    if (command != nullptr && is_unsure) {
        const intent::RunCommand wanted = command_in(meaning.typed);
        if (!stack_.visible().back()->is_harmless(*command) &&
            (wanted.argument != "ask" || asks_how(line)))
            return intent::RunCommand{"help", wanted.command};
    }
    if (!invocation && may_move(open, top().online_status(), is_unsure) && is_a_move(meaning.typed))
        return intent::TypedLine{meaning.typed};
    return invocation;
}

} // namespace heatmate::app
