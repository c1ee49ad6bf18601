#pragma once

#include "app/shared/command.hpp"
#include "app/shared/context.hpp"
#include "core/setup.hpp"

#include <string>
#include <string_view>

namespace heatmate::app {

/// The subject of a question such as "where are my knights": a position, which may be illegal, and
/// the colour that "my" refers to.
struct BoardQuestion {
    PositionSetup position;
    Color own;
};

std::string square_answer(const BoardQuestion& query, std::string_view question);
std::string rank_answer(const BoardQuestion& query, std::string_view question);
std::string file_answer(const BoardQuestion& query, std::string_view question);
std::string piece_location_answer(const BoardQuestion& query, std::string_view question);
std::string attackers_answer(const BoardQuestion& query, std::string_view question);

/// Runs a question command: gets the subject's position from `QueryOf`, and prints what `Answer`
/// says about it.
template <typename Subject, auto QueryOf, auto Answer>
void tell_answer(Subject& subject, std::string_view question) {
    context_of(subject).say(Answer(QueryOf(subject), question));
}

/// The commands with which a user who cannot see the board asks what is on it, such as "what is on
/// e4".
template <typename Subject, BoardQuestion (*QueryOf)(const Subject&)>
CommandRows<Subject> position_questions() {
    using enum CommandEffect;
    return {
        {"what square what's whats", "SQUARE", "what is on a square: what is on e4", looks,
         tell_answer<Subject, QueryOf, square_answer>},
        {"rank", "N", "what is on a rank", looks, tell_answer<Subject, QueryOf, rank_answer>},
        {"file", "LETTER", "what is on a file", looks, tell_answer<Subject, QueryOf, file_answer>},
        {"where find", "[PIECE]", "where are my knights, where is the black king", looks,
         tell_answer<Subject, QueryOf, piece_location_answer>},
        {"attacks attackers", "SQUARE", "what attacks and defends a square", looks,
         tell_answer<Subject, QueryOf, attackers_answer>},
    };
}

} // namespace heatmate::app
