#include "app/dialogs/loading.hpp"
#include "core/text.hpp"

#include <limits>
#include <utility>

namespace heatmate::app {

namespace {

std::optional<Error> show_page(const GameChooser& chooser, AppContext& context, std::int64_t first,
                               const std::string& wanted) {
    const auto games = chooser.source.list(first, GameChooser::games_per_page + 1, wanted);
    if (!games)
        return games.error();
    if (wanted.empty() && first == 1 && games->size() <= 1)
        return chooser.take(context, 1);
    if (games->empty())
        return Error{"no game has " + in_quotes(wanted) + " in its tags"};

    std::vector<AnswerChoice> choices;
    for (const auto& [number, caption, spoken] : *games)
        choices.push_back({.key = std::to_string(number), .label = caption, .spoken = spoken});
    const bool has_more = choices.size() > GameChooser::games_per_page;
    if (has_more)
        choices.back() = {"m", "More", {"next"}};
    context.dialog().ask({.title = "The games in " + chooser.source.name,
                          .prompt = "Number of the game, a name to look for, or back",
                          .choices = choices,
                          .default_answer = choices.front().key},
                         [chooser, &context, wanted,
                          next = has_more ? games->back().number : 1](const std::string& answer) {
                             if (const auto number =
                                     parse_in_range(answer, 1, std::numeric_limits<int>::max()))
                                 return chooser.take(context, *number);
                             return answer == "m" ? show_page(chooser, context, next, wanted)
                                                  : show_page(chooser, context, 1, answer);
                         });
    return std::nullopt;
}

} // namespace

std::optional<Error> GameChooser::offer(AppContext& context, const std::string& wanted) const {
    return show_page(*this, context, 1, wanted);
}

std::optional<Error> GameChooser::take(AppContext& context, std::int64_t number,
                                       GameSource::OnUnreadableGame if_bad) const {
    auto picked = source.pick(number, if_bad);
    if (!picked)
        return Error{"cannot open the game: " + picked.error().message};
    for (const PgnError& warning : picked->warnings)
        context.warn(warning.message(source.name));
    return on_game(*std::move(picked));
}

} // namespace heatmate::app
