#pragma once

#include "app/shared/command.hpp"
#include "app/shared/context.hpp"
#include "core/setup.hpp"

#include <string>
#include <string_view>

namespace heatmate::app {

/// A position that need not be sound, and whose side "my" is.
struct PositionQuery {
    Setup position;
    Color own;
};

std::string square_answer(const PositionQuery& sight, std::string_view question);
std::string rank_answer(const PositionQuery& sight, std::string_view question);
std::string file_answer(const PositionQuery& sight, std::string_view question);
std::string whereabouts_answer(const PositionQuery& sight, std::string_view question);
std::string attackers_answer(const PositionQuery& sight, std::string_view question);

template <typename Subject, auto SightOf, auto Answer>
void tell_answer(Subject& subject, std::string_view question) {
    context_of(subject).say(Answer(SightOf(subject), question));
}

/// What someone who cannot see the board asks about it.
template <typename Subject, PositionQuery (*SightOf)(const Subject&)>
CommandRows<Subject> position_questions() {
    using enum CommandEffect;
    return {
        {"what square what's whats", "SQUARE", "what is on a square: what is on e4", looks,
         tell_answer<Subject, SightOf, square_answer>},
        {"rank", "N", "what is on a rank", looks, tell_answer<Subject, SightOf, rank_answer>},
        {"file", "LETTER", "what is on a file", looks, tell_answer<Subject, SightOf, file_answer>},
        {"where find", "[PIECE]", "where are my knights, where is the black king", looks,
         tell_answer<Subject, SightOf, whereabouts_answer>},
        {"attacks attackers", "SQUARE", "what attacks and defends a square", looks,
         tell_answer<Subject, SightOf, attackers_answer>},
    };
}

} // namespace heatmate::app
