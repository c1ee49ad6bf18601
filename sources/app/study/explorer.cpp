#include "app/study/explorer.hpp"

#include "app/shared/wording.hpp"
#include "bots/book/opening_book.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace heatmate::app {

namespace {

std::string percent_with(const library::ExplorerMove& move, GameResult result) {
    return std::to_string((200 * move.games[result] / move.total() + 1) / 2);
}

Paragraph explorer_row(const library::ExplorerMove& move) {
    std::string figures = right_aligned(std::to_string(move.total()), 8);
    for (const GameResult result :
         {GameResult::white_won, GameResult::drawn, GameResult::black_won})
        figures += right_aligned(percent_with(move, result) + "%", 5);
    return {
        {{padded(move.san, 7) + figures, PanelWord::Emphasis::plain, intent::PlayMove{move.move}}}};
}

} // namespace

void OpeningExplorer::run_command(std::string_view argument) {
    AppContext& context = view_.context;
    const std::string word = to_lower(argument);
    if (!is_one_of(word, {"", "on", "off", "all", "mine", "white", "black"}))
        return context.say("Type explore, and all, mine, white or black for whose games; or off.");
    is_on_ = word != "off" && (context.config().is_watched || context.is_full_screen());
    scope_ = is_one_of(word, {"", "on", "off"}) ? scope_ : word;
    explored_.reset();
    if (word == "off")
        return context.say("The explorer is off.");
    if (library_)
        return tell();
    view_.coach_state.start(
        "Indexing",
        [this, folders = context.config().folders](const auto& stop, const auto&) -> Action {
            return [this, opened = std::make_shared<library::Library>(library::Library(
                              folders, {stop}, library::folders_without_studies))] {
                library_ = opened;
                tell();
            };
        });
}

const std::vector<library::ExplorerMove>& OpeningExplorer::continuations() const {
    if (const PositionKey key = key_of(view_.board()); std::exchange(explored_, key) != key) {
        library::Query query;
        add_words(query, scope_ == "all" ? "" : "my " + scope_, view_.context.settings().me);
        continuations_ = library_->explore(view_.board(), query);
    }
    return continuations_;
}

void OpeningExplorer::tell() {
    AppContext& context = view_.context;
    if (context.is_full_screen())
        return;
    if (const Opening* opening = OpeningBook::shared()->opening_at(key_of(view_.board())))
        context.say("Opening: " + opening->eco + " " + opening->name);
    for (const library::ExplorerMove& move : continuations())
        context.say({script_line_for(move),
                     with_moves(move.san).spoken + ": " + counted(move.total(), "game") +
                         "; White won " + std::to_string(move.games[GameResult::white_won]) +
                         ", Black " + std::to_string(move.games[GameResult::black_won]) + "."},
                    Notice::SentenceOrScriptLine::fixed);
    if (continuations().empty())
        context.say(scope_ == "all" ? "No game of the library goes on from here."
                                    : "No game of yours goes on from here.");
}

void OpeningExplorer::decorate(BoardState& board_state) const {
    const std::size_t most_moves = view_.context.is_full_screen() ? 5 : 4;
    if (!is_on_ || !library_)
        return;
    Paragraph scopes{{{"Games:", PanelWord::Emphasis::strong}}};
    for (const char* scope : {"all", "mine", "white", "black"})
        scopes.words.push_back(
            {scope, scope == scope_ ? PanelWord::Emphasis::present : PanelWord::Emphasis::plain,
             intent::RunCommand{"explore", scope}});
    std::vector<Paragraph> rows{scopes,
                                {{{continuations().empty() ? "None goes on from here."
                                                           : "move      games  1-0 draw  0-1"}}}};
    for (const library::ExplorerMove& move : continuations())
        rows.push_back(explorer_row(move));
    // The rows are kept while they are empty, so that the moves above do not jump.
    rows.resize(2 + most_moves);
    board_state.panels.emplace_back(Panel::Overflow::cut, std::move(rows));
}

} // namespace heatmate::app
