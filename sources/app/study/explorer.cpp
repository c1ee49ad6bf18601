#include "app/study/explorer.hpp"

#include "app/shared/my_rating.hpp"
#include "app/shared/opening_words.hpp"
#include "bots/book/opening_book.hpp"
#include "library/player_profile.hpp"
#include "notation/move_text.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

using Scope = OpeningExplorer::Scope;

constexpr std::size_t most_games = 8;
constexpr std::size_t most_explorer_rows = 8;
constexpr EnumArray<Scope, const char*, 4> scope_words{"all", "mine", "white", "black"};

std::optional<Color> side_in(Scope scope) {
    return scope == Scope::white || scope == Scope::black ? side_named(scope_words[scope])
                                                          : std::nullopt;
}

Text explorer_line(const library::ExplorerMove& move) {
    return {script_line_for(move),
            san_in_words(move.san) + ": " + counted(move.total(), "game") + "; White won " +
                std::to_string(move.games[GameResult::white_won]) + ", Black " +
                std::to_string(move.games[GameResult::black_won]) + "."};
}

TableRow explorer_row(const library::ExplorerMove& move, std::optional<library::Date> date) {
    TableRow row{{{move.san, Tone::strong}, {std::to_string(move.total())}},
                 explorer_line(move).spoken(),
                 intent::PlayMove{move.move}};
    for (const GameResult result :
         {GameResult::white_won, GameResult::drawn, GameResult::black_won})
        row.cells.push_back(
            {std::to_string((200 * move.games[result] / move.total() + 1) / 2) + "%"});
    if (const std::string month = date ? to_string(*date).substr(0, 7) : ""; !month.empty()) {
        row.cells.push_back({month.substr(0, 4), Tone::faint});
        row.spoken += " Last in " + month + ".";
    }
    return row;
}

Table moves_table(const std::vector<library::ExplorerMove>& moves,
                  const std::vector<library::Date>& dates, std::size_t most_rows) {
    constexpr auto right = TableColumn::Alignment::right;
    Table table{{{"Move", dates.empty() ? 7 : 5, 7},
                 {"Games", dates.empty() ? 7 : 5, 9, right},
                 {"1-0", 4, 6, right},
                 {"Draw", 4, 6, right},
                 {"0-1", 4, 6, right}},
                std::min(moves.size(), most_rows),
                [moves, dates](std::size_t index) {
                    return explorer_row(moves[index], index < dates.size()
                                                          ? std::optional(dates[index])
                                                          : std::nullopt);
                }};
    if (!dates.empty())
        table.columns.push_back({"Last", 4});
    return table;
}

} // namespace

void OpeningExplorer::run_command(std::string_view argument) {
    AppContext& context = view_.context;
    const std::string word = to_lower(argument);
    const auto* scope = std::ranges::find(scope_words, word);
    if (const auto [first, number] = split_first_word(word); first == "game")
        return open_game(number);
    if (split_first_word(word).first == "player")
        choose_player(std::string(split_first_word(argument).second), std::nullopt);
    else if (!is_one_of(word, {"", "on", "off"}) && scope == scope_words.end())
        return context.say(
            "Type explore, and all, mine, white, black or player NAME for whose games; or off.");
    if (word == "mine")
        player_.clear();
    is_on_ = word != "off" && context.config().is_watched;
    if (word == "off")
        return context.say("The explorer is off.");
    scope_ = scope != scope_words.end() ? static_cast<Scope>(scope - scope_words.begin()) : scope_;
    context.tell(RevealPanel{PanelId::explorer});
    look_up(Telling::all_moves);
}

void OpeningExplorer::choose_player(std::string name, std::optional<Color> side) {
    player_ = std::move(name);
    scope_ = !side ? Scope::mine : side == Color::white ? Scope::white : Scope::black;
    explored_.reset();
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

OpeningExplorer::Lookup OpeningExplorer::look_in_library(const GameLine& game, Scope scope,
                                                         const std::vector<std::string>& my_names,
                                                         const std::string& player, Rating rating) {
    const Board board = board_at_end(game);
    Lookup found;
    library::Query query;
    if (!player.empty()) {
        const auto profile = find_player(*library_, player);
        if (!profile)
            return {.player = profile.error()};
        found.player = profile->name;
        query = scope == Scope::all ? query : profile->games(side_in(scope));
    } else if (scope != Scope::all) {
        query.mine = {my_names, side_in(scope)};
    }
    found.moves = library_->explore(board, query);
    for (std::size_t index = 0;
         query.mine && index < std::min(found.moves.size(), most_explorer_rows); ++index)
        found.dates.push_back(library_->last_played(board, found.moves[index].move, query));
    query.positions = {key_of(board)};
    found.games = library_->find(query, 0, most_games);
    if (are_few(found.moves))
        found.expected = likely_moves_menu(game, rating);
    return found;
}

void OpeningExplorer::look_up(Telling telling) {
    AppContext& context = view_.context;
    telling_ = telling;
    explored_ = key_of(view_.board());
    if (!rating_)
        rating_ = my_rating_or_average(context);
    job_.start({"Looking through the games"},
               [this, game = view_.cursor.played(), folders = context.config().folders,
                scope = scope_, names = context.settings().me, player = player_,
                rating = *rating_](const JobControl& control, const auto&) -> Action {
                   if (!library_) {
                       library::Library opened(folders, control, library::folders_without_studies);
                       if (control.stop.stop_requested())
                           return [] {};
                       library_.emplace(std::move(opened));
                   }
                   return [this, found = look_in_library(game, scope, names, player, rating)] {
                       if (!found.player) {
                           view_.context.complain(found.player.error());
                           return choose_player("", std::nullopt);
                       }
                       player_ = *found.player;
                       found_ = found;
                       tell();
                   };
               });
}

std::vector<Widget> OpeningExplorer::expected_moves() const {
    if (found_.expected.entries.empty())
        return {};
    return {Prose{"A model expects of players rated " + std::to_string(points_of(*rating_)) + ":",
                  Tone::faint},
            found_.expected};
}

void OpeningExplorer::tell() const {
    constexpr std::size_t moves_after_a_step = 4;
    AppContext& context = view_.context;
    if (telling_ == Telling::nothing)
        return;
    // Another player's moves are told as a table, which has their dates.
    if ((telling_ == Telling::top_moves || !player_.empty()) && !found_.moves.empty())
        return context.tell(Narration{{moves_table(
            found_.moves, found_.dates,
            telling_ == Telling::top_moves ? moves_after_a_step : most_explorer_rows)}});
    if (const Opening* opening = OpeningBook::shared()->opening_at(key_of(view_.board())))
        context.narrate("Opening: " + opening->eco + " " + opening->name);
    for (const library::ExplorerMove& move : found_.moves)
        context.say(explorer_line(move), Notice::Kind::fixed);
    if (found_.moves.empty())
        context.narrate(nothing_found());
    context.tell(Narration{expected_moves()});
}

std::string OpeningExplorer::nothing_found() const {
    return scope_ == Scope::all
               ? "No game of the library goes on from here."
               : "No game of " + (player_.empty() ? "yours" : player_) + " goes on from here.";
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

    ButtonRow scopes;
    for (const char* word : scope_words)
        scopes.buttons.push_back(button_for(capitalized(word), "explore", word,
                                            word == scope_words[scope_] ? Button::State::selected
                                                                        : Button::State::usual));
    if (!player_.empty()) {
        scopes.buttons[index_of(Scope::mine)].label = shortened(player_, 12);
        scopes.buttons[index_of(Scope::mine)].intent =
            intent::RunCommand{"explore", "player " + player_};
    }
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
    panel.widgets.push_back(found_.moves.empty()
                                ? Widget(Prose{nothing_found(), Tone::faint})
                                : moves_table(found_.moves, found_.dates, most_explorer_rows));
    std::ranges::copy(expected_moves(), std::back_inserter(panel.widgets));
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
