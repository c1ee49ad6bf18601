#include "app/study/explorer.hpp"

#include "bots/book/opening_book.hpp"
#include "notation/move_text.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

using Scope = OpeningExplorer::Scope;

constexpr std::size_t most_games = 8;
constexpr EnumArray<Scope, const char*, 4> scope_words{"all", "mine", "white", "black"};

library::Query query_for(Scope scope, const std::vector<std::string>& my_names) {
    if (scope == Scope::all)
        return {};
    return {.mine = {{my_names,
                      scope == Scope::mine
                          ? std::nullopt
                          : std::optional(scope == Scope::white ? Color::white : Color::black)}}};
}

Text explorer_line(const library::ExplorerMove& move) {
    return {script_line_for(move),
            san_in_words(move.san) + ": " + counted(move.total(), "game") + "; White won " +
                std::to_string(move.games[GameResult::white_won]) + ", Black " +
                std::to_string(move.games[GameResult::black_won]) + "."};
}

Table moves_table(std::vector<library::ExplorerMove> moves, std::size_t most_rows) {
    constexpr auto right = TableColumn::Alignment::right;
    const std::size_t rows = std::min(moves.size(), most_rows);
    return {{{"Move", 7},
             {"Games", 7, 9, right},
             {"1-0", 4, 6, right},
             {"Draw", 4, 6, right},
             {"0-1", 4, 6, right}},
            rows,
            [moves = std::move(moves)](std::size_t index) {
                const library::ExplorerMove& move = moves[index];
                TableRow row{{{move.san, Tone::strong}, {std::to_string(move.total())}},
                             explorer_line(move).spoken(),
                             intent::PlayMove{move.move}};
                for (const GameResult result :
                     {GameResult::white_won, GameResult::drawn, GameResult::black_won})
                    row.cells.push_back(
                        {std::to_string((200 * move.games[result] / move.total() + 1) / 2) + "%"});
                return row;
            }};
}

} // namespace

void OpeningExplorer::run_command(std::string_view argument) {
    AppContext& context = view_.context;
    const std::string word = to_lower(argument);
    const auto* scope = std::ranges::find(scope_words, word);
    if (const auto [first, number] = split_first_word(word); first == "game")
        return open_game(number);
    if (!is_one_of(word, {"", "on", "off"}) && scope == scope_words.end())
        return context.say("Type explore, and all, mine, white or black for whose games; or off.");
    is_on_ = word != "off" && context.config().is_watched;
    if (word == "off")
        return context.say("The explorer is off.");
    scope_ = scope != scope_words.end() ? static_cast<Scope>(scope - scope_words.begin()) : scope_;
    context.tell(RevealPanel{PanelId::explorer});
    look_up(Telling::all_moves);
}

void OpeningExplorer::tick() {
    const bool is_shown = view_.context.is_shown(PanelId::explorer);
    if (is_shown) {
        is_on_ = false;
        telling_ = Telling::nothing;
    }
    if ((is_shown || is_on_) && explored_ != key_of(view_.board()))
        look_up(is_on_ ? Telling::top_moves : Telling::nothing);
}

void OpeningExplorer::look_up(Telling telling) {

    telling_ = telling;
    explored_ = key_of(view_.board());
    job_.start({"Looking through the games"},
               [this, board = view_.board(), folders = view_.context.config().folders,
                query = query_for(scope_, view_.context.settings().me)](const JobControl& control,
                                                                        const auto&) -> Action {
                   if (!library_) {
                       library::Library opened(folders, control, library::folders_without_studies);
                       if (control.stop.stop_requested())
                           return [] {};
                       library_.emplace(std::move(opened));
                   }
                   library::Query reaching = query;
                   reaching.positions = {key_of(board)};
                   return [this, found = Lookup{library_->explore(board, query),
                                                library_->find(reaching, 0, most_games)}] {
                       found_ = found;
                       tell();
                   };
               });
}

void OpeningExplorer::tell() const {
    constexpr std::size_t moves_after_a_step = 4;
    AppContext& context = view_.context;
    if (telling_ == Telling::nothing)
        return;
    if (telling_ == Telling::top_moves && !found_.moves.empty())
        return context.tell(Narration{{moves_table(found_.moves, moves_after_a_step)}});
    if (const Opening* opening = OpeningBook::shared()->opening_at(key_of(view_.board())))
        context.narrate("Opening: " + opening->eco + " " + opening->name);
    for (const library::ExplorerMove& move : found_.moves)
        context.say(explorer_line(move), Notice::Kind::fixed);
    if (found_.moves.empty())
        context.narrate(nothing_found());
}

std::string OpeningExplorer::nothing_found() const {
    return scope_ == Scope::all ? "No game of the library goes on from here."
                                : "No game of yours goes on from here.";
}

void OpeningExplorer::open_game(std::string_view number) {
    const auto index = parse_in_range(number, 1, static_cast<int>(found_.games.games.size()));
    if (!index || explored_ != key_of(view_.board()))
        return view_.context.say("The explorer has no game " + in_quotes(number) + " here.");
    const library::FoundGame& found = found_.games.games[*index - 1];
    const auto game = library::GameReader().read(found);
    if (!game)
        return view_.context.complain(game.error());
    view_.context.go(StudyOptions{
        .picked = {*game}, .place = path_to_position(*game, {*explored_}), .bottom = view_.bottom});
}

Panel OpeningExplorer::panel() const {
    constexpr std::size_t most_moves = 8;
    ButtonRow scopes;
    for (const char* word : scope_words)
        scopes.buttons.push_back(button_for(capitalized(word), "explore", word,
                                            word == scope_words[scope_] ? Button::State::selected
                                                                        : Button::State::usual));
    Panel panel{.title = "Explorer",
                .widgets = {std::move(scopes)},
                .place = Panel::Place::tabbed,
                .height = Panel::Height::fills,
                .id = PanelId::explorer};
    // The moves of the position before must not be clicked in this one.
    if (job_.is_busy() || explored_ != key_of(view_.board())) {
        if (job_.progress().percent)
            panel.widgets.emplace_back(job_.progress());
        return panel;
    }
    panel.widgets.push_back(found_.moves.empty() ? Widget(Prose{nothing_found(), Tone::faint})
                                                 : moves_table(found_.moves, most_moves));
    Menu games;
    for (const library::FoundGame& game : found_.games.games)
        games.entries.push_back(
            {"",
             {shortened(game.name(Color::white), 12) + " - " +
                  shortened(game.name(Color::black), 12),
              spoken_caption_of(game)},
             intent::RunCommand{"explore", "game " + std::to_string(games.entries.size() + 1)},
             {game.row.result == GameResult::drawn ? "draw" : to_string(game.row.result), ""}});
    if (!games.entries.empty())
        panel.widgets.insert(
            panel.widgets.end(),
            {Prose{},
             Prose{"The latest of " +
                       counted(static_cast<std::int64_t>(found_.games.count), "game"),
                   Tone::faint},
             std::move(games)});
    return panel;
}

} // namespace heatmate::app
