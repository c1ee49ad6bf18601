#include "app/shared/phrases.hpp"

#include "core/text.hpp"
#include "notation/move_words.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace heatmate::app {

namespace {

struct PhraseRule {
    /// Any of these, parted by `|`, anywhere in the line; or with `=` in front as all of it. PIECE
    /// is any piece's name, and REST all further words.
    std::string_view sayings;
    /// Parted by `|`: a command or a choice, where `$` is that piece or those words. USUAL is what
    /// Enter would choose.
    std::string_view meanings;
};

// clang-format off
constexpr std::array phrases{
    PhraseRule{"=help me|=i need help|=im lost|=i am lost|what can i do|what do i do|what now|what can i type|supposed to|whats the difference|which one|=commands|"
           "=options|=instructions|how do i move|how to move|dont understand|confused|=h|=huh|=hello|=hi", "help"},
    PhraseRule{"how to play|how do i play|how do you play|rules|teach me|never played|beginner|tutorial|learn chess", "lessons|help rules"},
    PhraseRule{"does PIECE move|do PIECE move|can PIECE do|does PIECE do|=what is PIECE|=what is a PIECE|does a PIECE move|"
           "PIECE worth", "help $"},
    PhraseRule{"=can i castle|=can i castle now", "moves king"},
    PhraseRule{"do i castle|can i castle|to castle|is castling", "help castling"},
    PhraseRule{"en passant work|is en passant", "help en passant"},
    PhraseRule{"is stalemate|is checkmate|is a check|=what is check|do i win", "help rules"},
    PhraseRule{"=move PIECE|=PIECE|=move a PIECE|can PIECE go|can PIECE move|=PIECE moves|move PIECE where", "moves $"},
    PhraseRule{"legal moves|possible moves|my moves|my options|can i move|show moves|list moves|available moves", "moves"},
    PhraseRule{"winning|losing|ahead|who is better|whos better|how am i doing|is the score|whats the score|=evaluation", "ahead"},
    PhraseRule{"in check|is it check|is that check|a checkmate|it mate|it checkmate", "check"},
    PhraseRule{"material|captured|been taken|have i taken|have i lost|points|pieces left", "material"},
    PhraseRule{"my turn|whose move|whos turn|who moves|which colour|which color|what colour|what color|am i white|am i black", "whose"},
    PhraseRule{"last move|just happened|did you play|did you move|did it play|did black|did white|you just", "last"},
    PhraseRule{"say again|say that again|repeat that|pardon|=what|=sorry|come again|one more time", "again"},
    PhraseRule{"=why not REST|=what about REST|=what if i play REST|=what if REST", "consider $"},
    PhraseRule{"why did i lose|went wrong|go wrong|my mistakes|worst move|do wrong|well did i|analyse game|analyze game|review game|review my game|how did i do", "review"},
    PhraseRule{"good move|bad move|was that|a blunder|a mistake|why does|why is|why did|explain", "why|study"},
    PhraseRule{"threat|threats|threatening|danger|under attack|hanging|safe", "threats"},
    PhraseRule{"=show me answer|=show me solution|=tell me answer|the answer|the solution|show answer|show solution|reveal|just tell me|just show me|=show me|=i give up|=give up", "solution|resign ask"},
    PhraseRule{"=a hint|=give me a hint|hint|best move|should i|suggest|suggestion|advice|clue|=tip|stuck|dont know|no idea", "hint"},
    PhraseRule{"=undo that|=undo my move|=undo last move|=undo my last move|=take back my move|=take my move back|undo|take back|take that back|take it back|takeback|=oops|go back|didnt mean|never mind", "undo|back"},
    PhraseRule{"resign|give up|surrender|forfeit|you win|i lose", "resign ask"},
    PhraseRule{"offer draw|offer a draw|a draw|=tie", "draw"},
    PhraseRule{"not too hard|easy|easiest|weakest|rusty", "novice|level|play"},
    PhraseRule{"too hard|easier|harder|difficulty|too strong", "level|skip|play"},
    PhraseRule{"dont care|dont mind|whichever|whatever|=any|you choose|you pick|doesnt matter", "USUAL"},
    PhraseRule{"minutes|timer|time limit|no clock|with clock|blitz", "clock"},
    PhraseRule{"bigger|larger|too small|with mouse|use mouse", "full screen"},
    PhraseRule{"colors|colours|my name", "settings"},
    PhraseRule{"my rating|my elo|my record|my stats", "review"},
    PhraseRule{"old games|past games|my games|earlier games|saved games", "my games"},
    PhraseRule{"=save for later|=take a break|brb|a break|later|done with|for today|got to go", "menu|back"},
    PhraseRule{"from start|from beginning|replay", "start"},
    PhraseRule{"share|send|export|=save it|=save this game|=save game|=save my game|i save", "save"},
    PhraseRule{"=white|as white", "white"},
    PhraseRule{"=black|as black", "black"},
    PhraseRule{"=yes|=yeah|=yep|=sure", "yes"},
    PhraseRule{"=no|=nope|=no thanks", "no"},
    PhraseRule{"friend|two players|2 players|another person", "player vs player"},
    PhraseRule{"=a new game|=start a new game|new game|start over|start again|restart|play again|reset|another game", "new|play"},
    PhraseRule{"=start|=begin|=go|=game|lets play|to play|play chess|a game|computer|play bot|a bot|start game", "play"},
    PhraseRule{"show board|see board|draw board|=look|=show position|=redraw|read board|opening called|what opening|which opening", "board"},
    PhraseRule{"flip|rotate|turn board|other side", "flip"},
    PhraseRule{"moves so far|move list|move history", "history"},
    PhraseRule{"much time|time left|my time", "clock"},
    PhraseRule{"=back to menu|=back to main menu|=go to menu|main menu|=home|to menu", "menu|back"},
    PhraseRule{"=stop|=leave|=im done|=i am done|=enough", "done|menu|back"},
    PhraseRule{"bye|goodbye|=close|to quit|to exit|i quit|i exit|quit game|exit game", "quit"},
        PhraseRule{"next one|another one|next puzzle|next lesson|move on|=continue|=ok|=okay|=go on", "next"},
    PhraseRule{"puzzle|puzzles|tactics", "puzzles, openings, endings"},
    PhraseRule{"=play", "tab play"},
    PhraseRule{"=learn", "tab learn"},
    PhraseRule{"=games", "tab games"},
    PhraseRule{"=analyse|=analyze", "tab analyse"},
    PhraseRule{"=progress", "tab progress"},
    PhraseRule{"=play REST|=go REST|=i play REST|=i want to play REST|=i want to REST|=i move REST|=put REST", "$"},
};
// clang-format on

/// Without punctuation and the words that say nothing. Capitals stay, since Bxc3 is not bxc3.
std::vector<std::string> plain_words(std::string_view line) {
    std::string text(line);
    std::erase_if(text, [](char letter) {
        return std::string_view("'?!,.").find(letter) != std::string_view::npos;
    });
    std::vector<std::string> words = split_words(text);
    std::erase_if(words, [](const std::string& word) {
        return is_one_of(to_lower(word), {"the", "please", "pls"});
    });
    for (std::size_t index = 1; index < words.size(); ++index)
        if (to_lower(words[index - 1]) == "my" && words[index].size() > 1 &&
            parse_kind_word(words[index]))
            words.erase(words.begin() + static_cast<std::ptrdiff_t>(index) - 1);
    return words;
}

bool has_negation(std::span<const std::string> words) {
    return std::ranges::any_of(words, [](const std::string& word) {
        return is_one_of(to_lower(word), {"dont", "not", "never"});
    });
}

/// What PIECE or REST stood for, if the words begin with the saying.
std::optional<std::string> match_at(std::span<const std::string> words,
                                    const std::vector<std::string>& saying, bool is_whole) {
    std::string part;
    for (const std::string& wanted : saying) {
        if (words.empty())
            return std::nullopt;
        if (wanted == "REST")
            return join({words.begin(), words.end()}, " ");
        const auto kind = wanted == "PIECE" && words.front().size() > 1
                              ? parse_kind_word(words.front())
                              : std::nullopt;
        if (!kind && to_lower(words.front()) != wanted)
            return std::nullopt;
        part = kind ? name_of(*kind) : part;
        words = words.subspan(1);
    }
    return is_whole && !words.empty() ? std::nullopt : std::optional(part);
}

/// One pattern of a phrase rule, split into words.
struct PhrasePattern {
    std::vector<std::string> words;
    bool must_be_whole = false;
    std::vector<std::string> meanings;
};

const std::vector<PhrasePattern>& all_sayings() {
    static const std::vector<PhrasePattern> sayings = [] {
        std::vector<PhrasePattern> all;
        for (const PhraseRule& phrase : phrases)
            for (const std::string& text : split(phrase.sayings, '|'))
                all.push_back({plain_words(text.substr(text.starts_with('=') ? 1 : 0)),
                               text.starts_with('='), split(phrase.meanings, '|')});
        return all;
    }();
    return sayings;
}

/// The words after "I want to" and the like, which mean the same as the command alone.
std::span<const std::string> without_preamble(std::span<const std::string> words) {
    static const std::vector<std::vector<std::string>> preambles{
        {"i", "want", "to"}, {"i", "want"}, {"id", "like", "to"},
        {"i", "need"},       {"lets"},      {"let", "me"}};
    for (const std::vector<std::string>& preamble : preambles)
        if (match_at(words, preamble, /*is_whole=*/false))
            return words.subspan(preamble.size());
    return words;
}

/// What PIECE or REST stood for, and how well the saying fits.
std::optional<PhraseMeaning> match(std::span<const std::string> words,
                                   const PhrasePattern& saying) {
    if (const auto part = match_at(words, saying.words, /*is_whole=*/true))
        return PhraseMeaning{*part};
    if (const auto part = saying.must_be_whole && saying.words.back() == "REST"
                              ? std::nullopt
                              : match_at(without_preamble(words), saying.words, /*is_whole=*/true))
        return PhraseMeaning{*part};
    for (std::size_t start = 0; !saying.must_be_whole && start < words.size(); ++start)
        if (const auto part = match_at(words.subspan(start), saying.words, /*is_whole=*/false))
            return PhraseMeaning{*part, PhraseMeaning::WholeOrPartialMatch::loose};
    return std::nullopt;
}

} // namespace

std::vector<PhraseMeaning> meanings_of(std::string_view line) {
    // Anything longer, or with other signs in it, is movetext or a file's name.
    constexpr std::size_t longest_phrase = 80;
    std::vector<PhraseMeaning> meanings;
    if (line.size() > longest_phrase || line.find_first_of("{}()[]/\\~") != std::string_view::npos)
        return meanings;
    const std::vector<std::string> words = plain_words(line);
    const bool is_negated = has_negation(words);
    for (const PhrasePattern& saying : all_sayings())
        // "Don't tell me the answer" must not tell it.
        if (const auto part =
                is_negated && !has_negation(saying.words) ? std::nullopt : match(words, saying))
            for (const std::string& meaning : saying.meanings)
                meanings.push_back({replace_all(meaning, "$", part->typed), part->match});
    return meanings;
}

bool asks_how(std::string_view line) {
    const std::vector<std::string> words = plain_words(line);
    return !words.empty() && is_one_of(to_lower(words.front()), {"how", "what", "whats", "why",
                                                                 "when", "is", "does", "should"});
}

} // namespace heatmate::app
