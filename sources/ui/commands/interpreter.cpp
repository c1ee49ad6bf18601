
#include "ui/commands/interpreter.hpp"

#include "core/text.hpp"
#include "ui/commands/command.hpp"
#include "ui/commands/move_entry.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace heatmate::ui {
namespace {

std::optional<std::string> obstacle_to(const Command& command, const GameController& controller) {
    if (command.when != When::in_play && command.when != When::between_bots)
        return std::nullopt;
    if (controller.is_over() && !controller.timeline().is_looking_back())
        return "The game is over.";
    if (command.when == When::between_bots && controller.seats().has_person())
        return "That command is for a game between two bots.";
    return std::nullopt;
}

void run_command(GameController& controller, const Command& command, std::string_view argument) {
    const std::string name(command.name);
    Context& context = controller.context();
    if (command.argument.empty() && !argument.empty())
        context.tell(Refused{{Refusal::Kind::not_understood, name + " takes nothing after it"}});
    else if (argument.empty() && !command.argument.empty() && !command.argument.starts_with('['))
        context.say("Type it as: " + name + " " + std::string(command.argument));
    else if (const auto obstacle = obstacle_to(command, controller))
        context.say(*obstacle);
    else
        command.run(controller, argument);
}

void take_empty_line(GameController& controller) {
    const Timeline& timeline = controller.timeline();
    if (timeline.is_looking_back())
        controller.view(timeline.sheet().shown + 1);
    else if (controller.is_over())
        controller.context().go(ToHome{});
    else if (controller.is_paused())
        controller.step();
    else if (!controller.seats().has_person())
        controller.pause();
}

} // namespace

void interpret(GameController& controller, std::string_view line) {
    const auto [word, argument] =
        split_first_word(to_lower(trim(line)) == "take back" ? "undo" : line);
    const Command* command = find_command(word);
    // "q" is quit, but "q h5" is the queen's move.
    const bool is_piece_letter = word.size() == 1 && parse_kind(word.front()) && !argument.empty();
    if (word.empty())
        take_empty_line(controller);
    else if (command != nullptr && !is_piece_letter)
        run_command(controller, *command, argument);
    else
        enter_move(controller, trim(line));
}

Urgency urgency_of(std::string_view line) {
    const auto [word, argument] = split_first_word(line);
    const Command* command = find_command(word);
    if (word.empty())
        return Urgency::keeps_its_place;
    if (command == nullptr || command->when == When::on_a_persons_turn ||
        (command->argument.empty() && !argument.empty()))
        return Urgency::waits_for_turn;
    return command->when == When::at_once ? Urgency::overtakes : Urgency::keeps_its_place;
}

bool only_looks(std::string_view line) {
    const Command* command = find_command(split_first_word(line).first);
    const auto lists_it = [&](const CommandGroup& group) {
        return std::ranges::count(group.commands, command->name, &Command::name) > 0;
    };
    return command != nullptr && (lists_it(showing_commands()) || lists_it(asking_commands()) ||
                                  is_one_of(command->name, {"help", "eval"}));
}

} // namespace heatmate::ui
