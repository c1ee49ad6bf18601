#include "training/stock.hpp"

#include "core/text.hpp"
#include "training/cards/game_phase.hpp"
#include "training/exercises/primers.hpp"
#include "training/insights/counsel.hpp"
#include "training/openings/repertoire_file.hpp"
#include "training/openings/steering.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace heatmate::training {

namespace {

Error unknown_theme(const std::string& theme) {
    std::vector<std::string> codes;
    for (std::size_t index = 0; index < coach::theme_count; ++index)
        codes.push_back(code_of(static_cast<coach::Theme>(index)));
    return {"no puzzle has the theme " + in_quotes(theme) +
            ". Lichess's file has all of its themes, and the built-in ones have " + listed(codes)};
}

} // namespace

Stock::Stock(Wish wish, const Premises& premises, Journal journal)
    : wish_(std::move(wish)), premises_(premises), journal_(std::move(journal)),
      random_(premises.seed), repertoires_{std::make_shared<Repertoire>(Color::white),
                                           std::make_shared<Repertoire>(Color::black)} {
    if (const auto theme = theme_named(wish_.theme);
        theme && (wants(Kind::puzzle) || wants(Kind::mistake)))
        wish_.theme = code_of(*theme);
}

Expected<Stock> Stock::open(const Wish& wish, const Premises& premises) {
    auto journal = Journal::open(premises.folders.progress(), premises.calendar);
    if (!journal)
        return journal.error();
    return open(wish, premises, *std::move(journal));
}

Expected<Stock> Stock::open(const Wish& wish, const Premises& premises, Journal journal) {
    Stock stock(wish, premises, std::move(journal));
    stock.wish_.file = lasting_name_of(wish.file);
    if (const auto error = stock.open_repertoires())
        return *error;
    return stock;
}

std::optional<Error> Stock::open_repertoires() {
    for (const KeptFile& file : files_of(Kind::opening)) {
        auto error = read_repertoire(
            file, wish_,
            file.letters == Letters::english ? premises_.dialect : Dialect{file.letters},
            {repertoires_[Color::white].get(), repertoires_[Color::black].get()}, teller());
        if (error && !wish_.file.empty())
            return with_causes(*error);
        complain(error ? Error{error->message + "; train --forget lets go of it"}
                       : journal_.keep(file));
    }
    return std::nullopt;
}

std::optional<Error> Stock::open_puzzles(const library::Watch& watch) {
    for (const KeptFile& file : files_of(Kind::puzzle)) {
        auto opened = Puzzles::open(file.path, premises_.folders.cache, watch, teller());
        if (!opened && (!wish_.file.empty() || watch.stop.stop_requested()))
            return with_causes(opened.error());
        complain(opened ? journal_.keep(file)
                        : Error{opened.error().message + "; train --forget lets go of it"});
        if (opened)
            puzzles_.push_back(*std::move(opened));
    }
    if (wants(Kind::puzzle) && wish_.file.empty())
        puzzles_.push_back(Puzzles::built_in());
    const auto has_theme = [this](const Puzzles& some) { return some.has_theme(wish_.theme); };
    if (wish_.theme.empty() || theme_named(wish_.theme) || phase_named(wish_.theme) ||
        std::ranges::any_of(puzzles_, has_theme) || !(wants(Kind::puzzle) || wants(Kind::mistake)))
        return std::nullopt;
    return unknown_theme(wish_.theme);
}

std::vector<KeptFile> Stock::files_of(Kind kind) const {
    std::vector<KeptFile> files = journal_.files();
    std::erase_if(files, [&](const KeptFile& file) {
        return file.kind != kind || (!wish_.file.empty() && file.path != wish_.file);
    });
    if (!wish_.file.empty() && (files.empty() || wish_.side))
        files = {{kind, wish_.file, kind == Kind::opening ? wish_.side : std::nullopt,
                  files.empty() ? Letters::english : files.front().letters}};
    for (KeptFile& file : files)
        if (kind == Kind::opening && file.path == wish_.file &&
            premises_.dialect.letters != Letters::english)
            file.letters = premises_.dialect.letters;
    return wants(kind) ? files : std::vector<KeptFile>();
}

std::vector<Card> Stock::cards_of(Kind kind) const {
    std::vector<Card> cards;
    if (!wants(kind))
        return cards;
    if (kind == Kind::opening) {
        for (const Color side : both_colors)
            if (wish_.side.value_or(side) == side)
                std::ranges::copy(cards_in(repertoire(side), journal_), std::back_inserter(cards));
    } else if (kind == Kind::ending || kind == Kind::lesson) {
        for (const Chapter& chapter : chapters_of(kind))
            for (const Exercise& step : chapter.steps)
                if (chapter.is_about(wish_.theme) &&
                    (!wish_.side ||
                     wish_.side == mover_after(step.first_ply, step.tree.start.side_to_move)))
                    cards.push_back(step.card);
    } else {
        std::copy_if(journal_.kept_cards().rbegin(), journal_.kept_cards().rend(),
                     std::back_inserter(cards), [&](const Card& card) {
                         return card.kind == kind && fits(*journal_.problem_of(card));
                     });
    }
    return cards;
}

std::vector<Card> Stock::due_at(Moment time) const {
    std::vector<std::pair<Moment, Card>> timed;
    for (const Kind kind : all_card_kinds)
        for (Card& card : cards_of(kind))
            if (journal_.is_due(card, time))
                timed.emplace_back(journal_.histories().at(card).memory.due(), std::move(card));
    std::ranges::stable_sort(timed, {}, &std::pair<Moment, Card>::first);
    std::vector<Card> due;
    for (auto& [moment, card] : timed)
        due.push_back(std::move(card));
    return due;
}

std::optional<Exercise> Stock::exercise_for(const Card& card) const {
    if (const Problem* problem = journal_.problem_of(card))
        return find_fault(*problem) || card_of(*problem) != card
                   ? std::nullopt
                   : std::optional(exercise_of(*problem));
    for (const auto& lines : repertoires_.values)
        if (const auto node = lines->find(card.position);
            card.kind == Kind::opening && node && lines->nodes()[*node].is_my_turn)
            return line_through(lines, card, journal_);
    for (const Chapter& chapter : chapters_of(card.kind))
        for (const Exercise& step : chapter.steps)
            if (step.card == card)
                return step;
    return std::nullopt;
}

std::optional<Exercise> Stock::new_puzzle(const std::set<Card>& barred) {
    constexpr int furthest_for_a_theme = 200;
    const Rating mine = journal_.puzzle_rating().rating();
    const auto draw = [&](const std::string& theme, const auto& is_barred) {
        std::optional<Problem> found;
        for (auto some = puzzles_.begin(); some != puzzles_.end() && !found; ++some)
            found = some->draw(
                mine, theme,
                [&](const Problem& puzzle) { return fits(puzzle) && !is_barred(card_of(puzzle)); },
                random_);
        return found;
    };
    const auto was_asked = [&](const Card& card) { return barred.contains(card); };
    const auto was_seen = [&](const Card& card) {
        return was_asked(card) || journal_.has_answered(card);
    };
    const std::string weak = wish_.theme.empty() ? weak_theme() : "";
    std::optional<Problem> puzzle = weak.empty() ? std::nullopt : draw(weak, was_seen);
    if (!puzzle || std::abs(points_of(puzzle->rating) - points_of(mine)) > furthest_for_a_theme)
        puzzle = draw(wish_.theme, was_seen);
    if (!puzzle)
        puzzle = draw(wish_.theme, was_asked);
    return puzzle ? std::optional(exercise_of(*puzzle)) : std::nullopt;
}

/// Each theme has a chance for each of my latest mistakes and failed puzzles that show it.
std::string Stock::weak_theme() {
    constexpr std::size_t latest = 60;
    const std::vector<Card>& cards = journal_.kept_cards();
    std::vector<coach::Theme> themes;
    for (const Card& card : std::span(cards).last(std::min(cards.size(), latest)))
        std::ranges::copy(journal_.problem_of(card)->known_themes(), std::back_inserter(themes));
    return themes.empty() || random_.below(2) == 0 ? "" : code_of(random_.pick(themes));
}

/// A theme with no kind is a drill, of mistakes and puzzles.
bool Stock::wants(Kind kind) const {
    return wish_.kind ? wish_.kind == kind
                      : wish_.theme.empty() || kind == Kind::mistake || kind == Kind::puzzle;
}

bool Stock::fits(const Problem& problem) const {
    const Color solver = mover_after(problem.posed.moves.size(), problem.posed.start.side_to_move);
    return problem.has_theme(wish_.theme) && wish_.side.value_or(solver) == solver;
}

Puzzles::Teller Stock::teller() const {
    return [complaints = complaints_](const std::string& text) { complaints->push_back(text); };
}

/// A file that gives nothing has told why, game by game or row by row.
Error Stock::with_causes(const Error& failure) {
    constexpr std::size_t most_causes = 3;
    std::vector<std::string> causes = take_complaints();
    causes.resize(std::min(causes.size(), most_causes));
    causes.insert(causes.begin(), failure.message);
    return {join(causes, "; ")};
}

void Stock::complain(const std::optional<Error>& error) const {
    if (error)
        complaints_->push_back(error->message);
}

std::vector<std::string> Stock::take_complaints() {
    return std::exchange(*complaints_, {});
}

std::optional<coach::Theme> theme_named(std::string_view word) {
    for (std::size_t index = 0; index < coach::theme_count; ++index)
        if (const auto theme = static_cast<coach::Theme>(index);
            theme_key(code_of(theme)) == theme_key(word) ||
            (counted_as(theme) == theme && theme_key(plural_of(theme)) == theme_key(word)))
            return theme;
    return std::nullopt;
}

} // namespace heatmate::training
