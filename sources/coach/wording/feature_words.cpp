// The words for what a move does to the position.

#include "coach/wording/narrator.hpp"

namespace heatmate::coach {

namespace {

std::string file_text(Square square) {
    return std::string("the ") + letter_of(square.file()) + "-file";
}

} // namespace

Text Narrator::feature(const Feature& feature, Color side) const {
    using enum Feature::Kind;
    const std::vector<PlacedPiece>& pieces = feature.pieces;
    const Text piece = pieces.empty() ? Text() : the(pieces.front());
    const Text square = square_text(feature.square);
    const std::string file = file_text(feature.square);
    const std::string us = name_of(side);
    const std::string them = name_of(opposite(side));
    switch (feature.kind) {
    case checks_for_ever: return "draws by perpetual check";
    case outruns_king: return "runs with a pawn that " + them + "'s king cannot catch";
    case takes_opposition: return "takes the opposition, so that " + them + "'s king must give way";
    case wins_pawn_ending: return "leads to a pawn ending that " + us + " wins";
    case trades_queens: return "ends the danger to " + us + "'s king, as the queens come off";
    case trades_attacker: return "removes an attacker of " + us + "'s king";
    case trades_when_ahead: return "simplifies while " + us + " is ahead in material";
    case spoils_castling:
        return "forces the king to " + square + ", so that " + them + " cannot castle";
    case drives_king: return "drives the king into the open";
    case breaks_shelter: return "breaks up the pawns in front of " + them + "'s king";
    case storms_king: return "opens lines against " + them + "'s king";
    case opens_centre: return "opens the centre while " + them + "'s king is still there";
    case makes_passed_pawn: return "gives " + us + " a passed pawn";
    case pushes_passed_pawn: return "pushes the passed pawn";
    case stops_passed_pawn: return "holds up " + them + "'s passed pawn";
    case drives_back: return "drives it back to " + square;
    case dislodges: return "drives it from its strong post";
    case breaks_pin: return "breaks the pin on " + piece;
    case gains_time: return "so gains time";
    case centralises: return "brings " + piece + " to the centre";
    case seeks_opposition: return "brings the king forward to fight for the opposition";
    case pins: return "pins " + piece + " to " + the(pieces[1]);
    case opens_file: return "opens " + file + " for the rook";
    case shuts_in: return "shuts in " + piece;
    case joins_attack: return "brings another piece into the attack on " + them + "'s king";
    case takes_outpost: return "puts the knight where no pawn can drive it off";
    case takes_seventh_rank: return "gets the rook to the seventh rank";
    case activates_king: return "brings the king into play";
    case doubles_pawns:
        return "doubles " + them + "'s pawns" +
               (piece.empty() ? Text() : ", as " + piece + " is pinned");
    case wins_bishop_pair: return "leaves " + us + " the pair of bishops";
    case castles: return "gets the king to safety";
    case adds_pressure: return "adds pressure on " + piece;
    case develops: return "develops " + piece;
    case takes_open_file: return "puts the rook on " + file;
    case frees_piece: return "frees " + piece;
    case challenges: return "challenges " + piece;
    case takes_centre: return "takes space in the centre";
    case activates_piece: return "gives " + piece + " more scope";
    default: return concession(feature, side);
    }
}

Text Narrator::concession(const Feature& feature, Color side) const {
    using enum Feature::Kind;
    const std::vector<PlacedPiece>& pieces = feature.pieces;
    const std::string us = name_of(side);
    switch (feature.kind) {
    case gives_up_castling: return "gives up castling";
    case loosens_king: return "loosens the pawns in front of the king";
    case doubles_own_pawns: return "doubles " + us + "'s pawns on " + file_text(feature.square);
    case loses_time: return "spends a move while " + us + "'s development is not finished";
    case trades_good_piece:
        return "trades an active " + name_of(pieces[0].piece.kind) + " for a passive " +
               name_of(pieces[1].piece.kind);
    case blocks_own_piece: return "gets in the way of " + the(pieces[0]);
    case sidelines_piece:
        return "puts " + the(pieces[0]) + " out of play on " + square_text(feature.square);
    case leaves_pawns: return "takes the king away from the pawns";
    default: return "";
    }
}

} // namespace heatmate::coach
