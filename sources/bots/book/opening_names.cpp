#include "bots/book/opening_book.hpp"

#include <string_view>

namespace heatmate {

// Positions that have a name, in the form of the book's lines, but that the bots do not aim for:
// odd first moves, and the crossroads at which other move orders meet.
constexpr std::string_view named_lines = R"(
A00 Anderssen Opening: a3
A00 Ware Opening: a4
A00 Polish Opening: b4
A00 Saragossa Opening: c3
A00 Mieses Opening: d3
A00 Van 't Kruijs Opening: e3
A00 Barnes Opening: f3
A00 Grob Opening: g4
A00 Clemenz Opening: h3
A00 Kadas Opening: h4
A00 Sodium Attack: Na3
A00 Van Geet Opening: Nc3
A00 Amar Opening: Nh3
A03 Bird Opening, Dutch Variation: f4 d5
A05 Zukertort Opening: Nf3 Nf6
A06 Zukertort Opening: Nf3 d5
A06 Tennison Gambit: Nf3 d5 e4
A06 Nimzo-Larsen Attack: Nf3 d5 b3
A05 King's Indian Attack: Nf3 Nf6 g3
A11 English, Caro-Kann System: c4 c6
A15 English, Anglo-Indian Defence: c4 Nf6 Nf3
A16 English, Anglo-Indian Defence: c4 Nf6 Nc3
A21 English, Reversed Sicilian: c4 e5 Nc3
A22 English, Two Knights: c4 e5 Nc3 Nf6
A25 English, Reversed Closed Sicilian: c4 e5 Nc3 Nc6
A34 English, Symmetrical: c4 c5 Nc3
A13 English, Agincourt Defence: c4 e6 Nf3
A30 English, Symmetrical: c4 c5 Nf3
A31 English, Symmetrical, Anti-Benoni: d4 Nf6 c4 c5 Nf3
A16 English, Anglo-Gruenfeld Defence: c4 Nf6 Nc3 d5

A40 Englund Gambit: d4 e5
A40 Horwitz Defence: d4 e6
A40 Modern Defence: d4 g6
A40 Mikenas Defence: d4 Nc6
A40 English Defence: d4 b6
A40 English Defence: d4 e6 c4 b6
A40 Polish Defence: d4 b5
A41 Queen's Pawn Opening, Rat Defence: d4 d6
A42 Modern Defence, Averbakh: d4 g6 c4 Bg7 Nc3 d6 e4
A43 Old Benoni Defence: d4 c5
A46 Indian Defence, Knights Variation: d4 Nf6 Nf3
A48 East Indian Defence: d4 Nf6 Nf3 g6
A50 Indian Defence, Normal: d4 Nf6 c4
A51 Budapest Gambit: d4 Nf6 c4 e5
A84 Dutch Defence: d4 f5 c4
A85 Dutch Defence, Queen's Knight: d4 f5 c4 Nf6 Nc3

B00 Owen Defence: e4 b6
B00 St George Defence: e4 a6
B00 Nimzowitsch Defence, Kennedy: e4 Nc6 d4 e5
B00 Pirc Defence: e4 d6 d4
B02 Alekhine Defence, Scandinavian: e4 Nf6 Nc3 d5
B03 Alekhine Defence: e4 Nf6 e5 Nd5 d4
B06 Modern Defence: e4 g6 d4 Bg7
B07 Pirc Defence: e4 d6 d4 Nf6
B07 Pirc Defence: e4 d6 d4 Nf6 Nc3 g6
B07 Czech Defence: e4 d6 d4 Nf6 Nc3 c6
B08 Pirc Defence, Classical: e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7
B09 Pirc Defence, Austrian Attack: e4 d6 d4 Nf6 Nc3 g6 f4
B11 Caro-Kann, Two Knights: e4 c6 Nc3 d5 Nf3 Bg4
B12 Caro-Kann Defence: e4 c6 d4
B15 Caro-Kann, Main Line: e4 c6 d4 d5 Nc3
B21 Sicilian, Smith-Morra Gambit: e4 c5 d4
B21 Sicilian, McDonnell Attack: e4 c5 f4
B27 Sicilian Defence: e4 c5 Nf3
B28 Sicilian, O'Kelly: e4 c5 Nf3 a6
B29 Sicilian, Nimzowitsch: e4 c5 Nf3 Nf6
B31 Sicilian, Rossolimo, Fianchetto: e4 c5 Nf3 Nc6 Bb5 g6
B32 Sicilian, Open: e4 c5 Nf3 Nc6 d4
B33 Sicilian, Open: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6
B34 Sicilian, Accelerated Dragon: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 Nc3
B40 Sicilian, French Variation: e4 c5 Nf3 e6 d4
B43 Sicilian, Kan: e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6 Nc3
B52 Sicilian, Moscow: e4 c5 Nf3 d6 Bb5+ Bd7
B54 Sicilian, Open: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6

C00 French Defence: e4 e6 d4
C00 French Defence: e4 e6 d4 d5
C00 French, Knight Variation: e4 e6 Nf3
C02 French, Advance: e4 e6 d4 d5 e5 c5 Nf3
C02 French, Advance, Paulsen Attack: e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3
C10 French, Paulsen Variation: e4 e6 d4 d5 Nc3
C20 Open Game, Leonardis Variation: e4 e5 d3
C20 Open Game, Whale Variation: e4 e5 c4
C20 Wayward Queen Attack: e4 e5 Qh5
C21 Centre Game: e4 e5 d4 exd4
C24 Bishop's Opening, Berlin Defence: e4 e5 Bc4 Nf6
C25 Vienna Game, Max Lange Defence: e4 e5 Nc3 Nc6
C26 Vienna Game, Falkbeer Variation: e4 e5 Nc3 Nf6
C26 Vienna Game, Stanley Variation: e4 e5 Nc3 Nf6 Bc4
C28 Vienna Game, Three Knights: e4 e5 Nc3 Nc6 Bc4 Nf6
C29 Vienna Gambit: e4 e5 Nc3 Nf6 f4
C34 King's Gambit Accepted, King's Knight: e4 e5 f4 exf4 Nf3
C40 Latvian Gambit: e4 e5 Nf3 f5
C40 Elephant Gambit: e4 e5 Nf3 d5
C41 Philidor Defence: e4 e5 Nf3 d6 d4
C41 Philidor Defence: e4 e5 Nf3 d6 Bc4
C41 Philidor Defence, Hanham: e4 d6 d4 Nf6 Nc3 Nbd7 Nf3 e5
C21 Centre Game: e4 e5 d4
C42 Petrov Defence, Italian Variation: e4 e5 Nf3 Nf6 Bc4
C42 Petrov Defence, Three Knights: e4 e5 Nf3 Nf6 Nc3
C43 Petrov Defence, Steinitz Attack: e4 e5 Nf3 Nf6 d4
C45 Scotch Game: e4 e5 Nf3 Nc6 d4 exd4 Nxd4
C47 Four Knights Game, Italian: e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4
C48 Four Knights Game, Spanish: e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5
C49 Four Knights Game, Double Spanish: e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4
C50 Italian Game, Four Knights: e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 Nf6
C50 Italian Game, Giuoco Pianissimo: e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6
C50 Italian Game, Paris Defence: e4 e5 Nf3 Nc6 Bc4 d6
C53 Italian Game, Classical: e4 e5 Nf3 Nc6 Bc4 Bc5 c3
C54 Italian Game, Centre Attack: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4
C58 Two Knights Defence, Polerio: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5
C61 Ruy Lopez, Bird Defence: e4 e5 Nf3 Nc6 Bb5 Nd4
C66 Ruy Lopez, Berlin, Improved Steinitz: e4 e5 Nf3 Nc6 Bb5 Nf6 O-O d6
C67 Ruy Lopez, Open Berlin: e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4
C69 Ruy Lopez, Exchange: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O
C77 Ruy Lopez, Morphy Defence: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6
C78 Ruy Lopez, Morphy Defence: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O

D00 Queen's Pawn Game: d4 d5 e3
D00 Queen's Pawn Game: d4 d5 e3 Nf6
D00 Queen's Pawn Game, Chigorin: d4 d5 Nc3
D00 Queen's Pawn Game, Mason Attack: d4 d5 f4
D00 Blackmar-Diemer Gambit: d4 d5 e4 dxe4
D02 Queen's Pawn Game, Zukertort: d4 d5 Nf3
D02 Queen's Pawn Game, Zukertort: d4 d5 Nf3 Nc6
D02 Queen's Pawn Game, Symmetrical: d4 d5 Nf3 Nf6
D03 Torre Attack: d4 d5 Nf3 Nf6 Bg5
D04 Colle System: d4 d5 Nf3 Nf6 e3
D05 Colle System: d4 d5 Nf3 Nf6 e3 e6
D06 Queen's Gambit, Marshall Defence: d4 d5 c4 Nf6
D11 Slav Defence, Modern: d4 d5 c4 c6 Nf3
D11 Slav Defence, Quiet Line: d4 d5 c4 c6 Nf3 Nf6 e3
D15 Slav Defence, Three Knights: d4 d5 c4 c6 Nf3 Nf6 Nc3
D21 Queen's Gambit Accepted: d4 d5 c4 dxc4 Nf3
D30 Queen's Gambit Declined: d4 d5 c4 e6 Nf3 Nf6
D31 Queen's Gambit Declined: d4 d5 c4 e6 Nc3
D31 Semi-Slav Defence, Triangle: d4 d5 c4 e6 Nc3 c6
D35 Queen's Gambit Declined: d4 d5 c4 e6 Nc3 Nf6
D37 Queen's Gambit Declined, Three Knights: d4 d5 c4 e6 Nc3 Nf6 Nf3
D40 Semi-Tarrasch Defence: d4 d5 c4 e6 Nc3 Nf6 Nf3 c5
D45 Semi-Slav Defence, Normal: d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 e3
D50 Queen's Gambit Declined, Modern: d4 d5 c4 e6 Nc3 Nf6 Bg5
D53 Queen's Gambit Declined, Modern: d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7
D55 Queen's Gambit Declined, Modern: d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3
D70 Neo-Gruenfeld Defence: d4 Nf6 c4 g6 g3 d5
D70 Neo-Gruenfeld Defence: d4 Nf6 c4 g6 f3 d5
D70 Neo-Gruenfeld Defence: d4 Nf6 c4 g6 Nf3 d5
D71 Neo-Gruenfeld Defence: d4 Nf6 c4 g6 g3 Bg7 Bg2 d5
D73 Neo-Gruenfeld Defence: d4 Nf6 c4 g6 g3 Bg7 Nf3 d5
D73 Neo-Gruenfeld Defence: d4 Nf6 c4 g6 g3 Bg7 Bg2 d5 Nf3
D73 Neo-Gruenfeld Defence: d4 Nf6 c4 g6 g3 Bg7 Bg2 O-O Nf3 d5
D77 Neo-Gruenfeld Defence, Classical: d4 Nf6 c4 g6 g3 Bg7 Bg2 d5 Nf3 O-O O-O
D78 Neo-Gruenfeld Defence, Classical: d4 Nf6 c4 g6 g3 Bg7 Bg2 d5 Nf3 O-O O-O c6
D91 Gruenfeld Defence, Three Knights: d4 Nf6 c4 g6 Nc3 Bg7 Nf3 O-O Bg5 d5
D93 Gruenfeld Defence, Three Knights: d4 Nf6 c4 g6 Nc3 Bg7 Nf3 O-O Bf4 d5
D94 Gruenfeld Defence, Three Knights: d4 Nf6 c4 g6 Nc3 Bg7 Nf3 O-O e3 d5
D90 Gruenfeld Defence, Three Knights: d4 Nf6 c4 g6 Nc3 d5 Nf3 Bg7

E00 Indian Defence: d4 Nf6 c4 e6
E01 Catalan Opening: d4 Nf6 c4 e6 g3 d5
E01 Catalan Opening: d4 Nf6 c4 e6 Nf3 d5 g3
E04 Catalan Opening, Open: d4 Nf6 c4 e6 g3 d5 Bg2 dxc4 Nf3
E06 Catalan Opening, Closed: d4 Nf6 c4 e6 g3 d5 Bg2 Be7 Nf3
E10 Indian Defence, Anti-Nimzo: d4 Nf6 c4 e6 Nf3
E60 King's Indian Defence: d4 Nf6 c4 g6 Nf3
E61 King's Indian Defence: d4 Nf6 c4 g6 Nc3
E70 King's Indian, Normal: d4 Nf6 c4 g6 Nc3 Bg7 e4
E70 King's Indian, Normal: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6
E90 King's Indian, Normal: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3
)";

std::string_view opening_names() {
    return named_lines;
}

} // namespace heatmate
