#include "app/repertoire/repertoire_page.hpp"

#include "app/shared/command.hpp"
#include "app/shared/opening_words.hpp"
#include "notation/move_text.hpp"
#include "rules/game.hpp"

namespace heatmate::app {

MenuEntry RepertoirePage::entry_for(GameLine line, Text label, Text detail, Opens opens) {
    lines.push_back({std::move(line), opens});
    const std::string number = std::to_string(lines.size());
    return {number, std::move(label), intent::RunCommand{"open", number}, std::move(detail)};
}

std::vector<Widget> RepertoirePage::add_list(const std::string& heading, Menu menu) {
    if (menu.entries.empty())
        return {};
    std::vector<Widget> list{Prose{heading, Tone::strong}, std::move(menu), Prose{}};
    panels.back().widgets.insert(panels.back().widgets.end(), list.begin(), list.end());
    return list;
}

void RepertoirePage::add_gaps(const training::Coverage& coverage) {
    constexpr std::size_t most_gaps = 5;
    Menu menu;
    for (const auto& [line, chance] : coverage.gaps)
        if (menu.entries.size() < most_gaps)
            menu.entries.push_back(
                entry_for(line, short_line_text(line), training::frequency_text(chance)));
    add_list("Gaps: you have no answer to", std::move(menu));
    if (!coverage.gaps.empty())
        first_gap = coverage.gaps.front().line;
}

std::vector<Widget> RepertoirePage::add_unsound(const std::vector<training::UnsoundMove>& moves) {
    constexpr std::size_t most_moves = 8;
    Menu menu;
    for (const training::UnsoundMove& unsound :
         std::span(moves).first(std::min(moves.size(), most_moves))) {
        const GameLine line = line_with(unsound);
        const Text label = short_line_text(line) + Text("?", "");
        const Text better = "better is " + move_text(board_at_end(unsound.before),
                                                     unsound.verdict.best.moves.front());
        menu.entries.push_back(
            opponent.empty() ? entry_for(unsound.before, label, better)
                             : entry_for(line, label, "in " + counted(unsound.games, "game")));
    }
    return add_list(opponent.empty() ? "Unsound moves of yours"
                                     : "Habits: bad moves that they repeat",
                    std::move(menu));
}

std::string coverage_text(const training::Coverage& coverage) {
    std::vector<std::string> parts;
    for (std::size_t moves = 2; moves <= training::usual_coverage_moves; moves += 2)
        parts.push_back(percent_text(coverage.through(moves)) + (parts.empty() ? " of games" : "") +
                        " through move " + std::to_string(moves));
    return listed(parts);
}

ButtonRow side_buttons(Color side) {
    ButtonRow row{"You play", {}};
    for (const Color color : both_colors)
        row.buttons.push_back(
            button_for(name_of(color), adjective_of(color), "",
                       color == side ? Button::State::selected : Button::State::usual));
    return row;
}

} // namespace heatmate::app
