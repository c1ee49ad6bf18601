#include "training/insights/advice.hpp"

#include "core/enum_array.hpp"
#include "core/text.hpp"

#include <map>

namespace heatmate::training {

namespace {

using coach::Theme;

struct ThemeAdvice {
    const char* plural;
    /// The sign of the theme to look for, in either side's position.
    const char* sign;
    /// Titles for the themes that "Allowing ..." or "Missing ..." does not fit.
    const char* allowing = nullptr;
    const char* missing = nullptr;
};

using AdviceTable = std::map<Theme, ThemeAdvice>;

AdviceTable on_tactics() {
    return {
        {Theme::hanging_piece,
         {"hanging pieces",
          "a piece or pawn with more attackers than defenders, or attacked by a cheaper one",
          "Leaving pieces to be taken", "Not taking what is free"}},
        {Theme::fork,
         {"forks", "a square from which a knight, pawn or queen would attack two things at once"}},
        {Theme::pin,
         {"pins",
          "a piece on one line with its king or queen: it cannot leave, so it defends nothing"}},
        {Theme::skewer,
         {"skewers", "a king or queen with another piece behind it on an open line"}},
        {Theme::discovered_attack,
         {"discovered attacks", "a piece that can step out of the way of a bishop, rook or queen "
                                "with a threat of its own"}},
        {Theme::double_check,
         {"double checks", "a piece that can step off a line to the king with a check of its own"}},
        {Theme::trapped_piece,
         {"trapped pieces", "a piece far from home with no safe square to go back to",
          "Getting pieces trapped", "Not trapping pieces"}},
        {Theme::deflection,
         {"deflections",
          "a defender with two jobs, which a capture or a check would pull away from one"}},
        {Theme::attraction,
         {"decoys", "a sacrifice that would draw the king or queen onto a fork or a pin"}},
        {Theme::capturing_defender,
         {"captured defenders", "a piece whose only defender can be taken", "Losing defenders",
          "Not removing defenders"}},
        {Theme::intermezzo,
         {"in-between moves", "a check or a threat that could come before the recapture"}},
        {Theme::promotion,
         {"promotions", "a pawn near the last rank, and what is left to stop it"}},
        {Theme::mate,
         {"mates",
          "every check, even one that gives up a piece, and the squares that the king has left"}},
        {Theme::back_rank_mate,
         {"back-rank mates", "a king behind three unmoved pawns, on a rank that no rook guards"}},
    };
}

AdviceTable on_positional_themes() {
    return {
        {Theme::king_safety,
         {"king safety",
          "a king in the centre or without its pawns, and the pieces that can reach it",
          "Exposing your king", "Letting an exposed king off"}},
        {Theme::development,
         {"development",
          "the knights and bishops that are still at home, and a king that has not castled",
          "Falling behind in development", "Not developing"}},
        {Theme::pawn_structure,
         {"pawn structure",
          "a pawn that a move or a trade would leave doubled, or without a neighbour",
          "Spoiling your pawns", "Not spoiling their pawns"}},
        {Theme::passed_pawn,
         {"passed pawns", "a pawn that no other pawn can stop, or a trade that would make one"}},
        {Theme::activity,
         {"piece activity", "the piece with the fewest squares, and a better place for it",
          "Making pieces passive", "Not making pieces active"}},
        {Theme::bad_trade,
         {"bad trades",
          "what is left after all captures on a square, and whose pieces were the better ones",
          "Making bad trades", "Missing good trades"}},
        {Theme::opposition,
         {"the opposition",
          "the kings facing each other with one square between: who has to move must give way",
          "Giving up the opposition"}},
        {Theme::pawn_race,
         {"pawn races",
          "the number of moves that each pawn needs to queen, and whether a king can catch it",
          "Losing pawn races", "Not winning pawn races"}},
    };
}

const ThemeAdvice& advice_for_theme(Theme theme) {
    static const AdviceTable tactics = on_tactics();
    static const AdviceTable quiet = on_positional_themes();
    return (quiet.contains(theme) ? quiet : tactics).at(counted_as(theme));
}

} // namespace

std::string plural_of(Theme theme) {
    return advice_for_theme(theme).plural;
}

std::string title_of(MistakePattern pattern) {
    const ThemeAdvice& theme = advice_for_theme(pattern.theme);
    switch (pattern.kind) {
    case MistakePattern::Kind::allows:
        return theme.allowing != nullptr ? theme.allowing : "Allowing " + plural_of(pattern.theme);
    case MistakePattern::Kind::misses:
        return theme.missing != nullptr ? theme.missing : "Missing " + plural_of(pattern.theme);
    case MistakePattern::Kind::errs: return "Blunders in the " + name_of(pattern.phase);
    case MistakePattern::Kind::fails_to_convert: return "Letting won games go";
    case MistakePattern::Kind::loses_on_time: break;
    }
    return "Losing on time";
}

std::string advice_on(MistakePattern pattern) {
    constexpr EnumArray<GamePhase, const char*, all_phases.size()> in_phase{
        "Bring out each piece once and castle, before you attack or go after pawns.",
        "Give these moves more of your time: list both sides' checks, captures and threats.",
        "Bring your king to the centre, and count the moves of every passed pawn."};
    const std::string sign = advice_for_theme(pattern.theme).sign;
    switch (pattern.kind) {
    case MistakePattern::Kind::allows:
        return "Before you move, picture the move made, and look on your side for " + sign + ".";
    case MistakePattern::Kind::misses:
        return "After each move of your opponent, look on their side for " + sign + ".";
    case MistakePattern::Kind::errs: return in_phase[pattern.phase];
    case MistakePattern::Kind::fails_to_convert:
        return "When you are ahead, slow down, trade pieces, and ask at each move what your "
               "opponent still threatens.";
    case MistakePattern::Kind::loses_on_time: break;
    }
    return "Keep half of your time for the moves after the twentieth, or play with an increment.";
}

} // namespace heatmate::training
