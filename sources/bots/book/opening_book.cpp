#include "bots/book/opening_book.hpp"

#include "core/text.hpp"
#include "notation/move_reader.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <utility>

namespace heatmate {

namespace {

std::vector<Opening> openings_in(std::string_view lines) {
    std::vector<Opening> openings;
    for (const std::string& line : split(replace_all(lines, "\n    ", " "), '\n')) {
        if (line.empty())
            continue;
        const auto [eco, name] = split_first_word(std::string_view(line).substr(0, line.find(':')));
        Opening& opening = openings.emplace_back(Opening{std::string(eco), std::string(name), {}});
        Board board;
        for (const std::string& san : split_words(line.substr(line.find(':') + 1))) {
            const auto move = read_written_move(board, san);
            if (!move)
                throw std::logic_error("the book cannot play " + san + " in " + opening.name);
            opening.moves.push_back(*move);
            board.play(*move);
        }
    }
    return openings;
}

} // namespace

const std::shared_ptr<const OpeningBook>& OpeningBook::shared() {
    static const auto book = std::make_shared<const OpeningBook>(opening_lines(), opening_names());
    return book;
}

OpeningBook::OpeningBook(std::string_view lines, std::string_view names)
    : openings_(openings_in(lines)), names_(openings_in(names)) {
    for (std::size_t index = 0; index < openings_.size() + names_.size(); ++index) {
        Board board;
        for (const Move move : numbered(index).moves) {
            if (index < openings_.size())
                note_move(board, move);
            board.play(move);
        }
        std::optional<std::size_t>& known = positions_[key_of(board)].opening;
        known = known.value_or(index);
        may_be_named_.set(filter_slot_of(key_of(board)));
    }
}

std::vector<BookMove> OpeningBook::moves_for(const Board& board) const {
    const auto found = positions_.find(key_of(board));
    const bool is_known = found != positions_.end() && board.variant() == Variant::standard;
    return is_known ? found->second.moves : std::vector<BookMove>();
}

const Opening* OpeningBook::opening_of(const GameLine& game) const {
    BoardWithHashKey board(*Board::from_setup(game.start));
    const Opening* opening = nullptr;
    for (const Move move :
         std::span(game.moves).first(std::min(game.moves.size(), latest_named_ply))) {
        board.play(move);
        if (const Opening* named = opening_at(board.key()))
            opening = named;
    }
    return opening;
}

const Opening* OpeningBook::opening_at(PositionKey key) const {
    const auto found = may_be_named_[filter_slot_of(key)] ? positions_.find(key) : positions_.end();
    return found != positions_.end() && found->second.opening ? &numbered(*found->second.opening)
                                                              : nullptr;
}

void OpeningBook::note_move(const Board& board, Move move) {
    std::vector<BookMove>& known = positions_[key_of(board)].moves;
    if (const auto found = std::ranges::find(known, move, &BookMove::move); found != known.end())
        ++found->weight;
    else
        known.push_back({move, 1});
}

void name_opening(PgnGame& record) {
    const Opening* opening = OpeningBook::shared()->opening_of({record.start, record.moves()});
    if (opening == nullptr || !tag_value(record.tags, "Opening").empty())
        return;
    if (tag_value(record.tags, "ECO").empty())
        set_tag(record.tags, "ECO", opening->eco);
    set_tag(record.tags, "Opening", opening->name);
}

} // namespace heatmate
