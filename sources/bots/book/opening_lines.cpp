#include "bots/book/opening_book.hpp"

#include <string_view>

namespace heatmate {

// An ECO code, the name of the position at the line's end, and its moves. An indented line goes on
// from the one above.
constexpr std::string_view book_lines = R"(
B00 King's Pawn Opening: e4
C20 Open Game: e4 e5
C21 Danish Gambit: e4 e5 d4 exd4 c3
C22 Centre Game: e4 e5 d4 exd4 Qxd4 Nc6
C23 Bishop's Opening: e4 e5 Bc4
C24 Bishop's Opening, Berlin Defence: e4 e5 Bc4 Nf6 d3 c6 Nf3 d5 Bb3
C25 Vienna Game: e4 e5 Nc3
C26 Vienna Game, Mieses Variation: e4 e5 Nc3 Nf6 g3 d5 exd5 Nxd5 Bg2
C29 Vienna Gambit: e4 e5 Nc3 Nf6 f4 d5 fxe5 Nxe4 Nf3 Be7
C30 King's Gambit: e4 e5 f4
C30 King's Gambit Declined, Classical: e4 e5 f4 Bc5 Nf3 d6 c3 Nf6
C31 King's Gambit, Falkbeer Countergambit: e4 e5 f4 d5 exd5
C33 King's Gambit Accepted: e4 e5 f4 exf4
C36 King's Gambit Accepted, Modern Defence: e4 e5 f4 exf4 Nf3 d5 exd5 Nf6
C40 King's Knight Opening: e4 e5 Nf3
C41 Philidor Defence: e4 e5 Nf3 d6
C41 Philidor Defence, Exchange: e4 e5 Nf3 d6 d4 exd4 Nxd4 Nf6 Nc3 Be7
C41 Philidor Defence, Hanham: e4 e5 Nf3 d6 d4 Nf6 Nc3 Nbd7 Bc4 Be7 O-O O-O
C42 Petrov Defence: e4 e5 Nf3 Nf6
C42 Petrov Defence, Classical: e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4 d5 Bd3 Nc6 O-O Be7
C42 Petrov Defence, Nimzowitsch Attack: e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 Nc3 Nxc3 dxc3 Be7
C43 Petrov Defence, Steinitz Attack: e4 e5 Nf3 Nf6 d4 Nxe4 Bd3 d5 Nxe5 Nd7
C44 King's Knight Opening, Normal: e4 e5 Nf3 Nc6
C44 Ponziani Opening: e4 e5 Nf3 Nc6 c3
C44 Scotch Game: e4 e5 Nf3 Nc6 d4
C44 Scotch Gambit: e4 e5 Nf3 Nc6 d4 exd4 Bc4
C45 Scotch Game, Classical: e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5 Be3 Qf6 c3 Nge7
C45 Scotch Game, Mieses: e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nxc6 bxc6 e5 Qe7 Qe2 Nd5 c4
C46 Three Knights Opening: e4 e5 Nf3 Nc6 Nc3
C47 Four Knights Game: e4 e5 Nf3 Nc6 Nc3 Nf6
C47 Four Knights Game, Scotch: e4 e5 Nf3 Nc6 Nc3 Nf6 d4 exd4 Nxd4 Bb4 Nxc6 bxc6 Bd3 d5
C48 Four Knights Game, Rubinstein: e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Nd4
C49 Four Knights Game, Double Spanish: e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4 O-O O-O d3 d6
C50 Italian Game: e4 e5 Nf3 Nc6 Bc4
C50 Italian Game, Hungarian Defence: e4 e5 Nf3 Nc6 Bc4 Be7
C50 Italian Game, Giuoco Piano: e4 e5 Nf3 Nc6 Bc4 Bc5
C51 Italian Game, Evans Gambit: e4 e5 Nf3 Nc6 Bc4 Bc5 b4
C52 Evans Gambit, Main Line: e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4 d6
C54 Italian Game, Giuoco Pianissimo: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O
C54 Italian Game, Centre Attack: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Bd2 Bxd2+ Nbxd2 d5
C55 Two Knights Defence: e4 e5 Nf3 Nc6 Bc4 Nf6
C55 Two Knights Defence, Quiet Line: e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Be7 O-O O-O Re1 d6
C57 Two Knights Defence, Knight Attack: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5
C58 Two Knights Defence, Polerio: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5 Bb5+ c6 dxc6 bxc6
C60 Ruy Lopez: e4 e5 Nf3 Nc6 Bb5
C62 Ruy Lopez, Steinitz Defence: e4 e5 Nf3 Nc6 Bb5 d6
C63 Ruy Lopez, Schliemann Defence: e4 e5 Nf3 Nc6 Bb5 f5
C64 Ruy Lopez, Classical Defence: e4 e5 Nf3 Nc6 Bb5 Bc5
C65 Ruy Lopez, Berlin Defence: e4 e5 Nf3 Nc6 Bb5 Nf6
C65 Ruy Lopez, Anti-Berlin: e4 e5 Nf3 Nc6 Bb5 Nf6 d3 Bc5 c3 O-O O-O
C67 Ruy Lopez, Berlin Endgame: e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 Nd6 Bxc6 dxc6 dxe5 Nf5 Qxd8+ Kxd8
C68 Ruy Lopez, Exchange: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6
C69 Ruy Lopez, Exchange, Gligoric: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5
C70 Ruy Lopez, Morphy Defence: e4 e5 Nf3 Nc6 Bb5 a6
C71 Ruy Lopez, Modern Steinitz: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 d6
C78 Ruy Lopez, Arkhangelsk: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O b5 Bb3 Bb7
C80 Ruy Lopez, Open: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4 d4 b5 Bb3 d5 dxe5 Be6
C84 Ruy Lopez, Closed: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7
C88 Ruy Lopez, Anti-Marshall: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O a4
C89 Ruy Lopez, Marshall Attack: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5
    exd5 Nxd5 Nxe5 Nxe5 Rxe5 c6
C92 Ruy Lopez, Zaitsev: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Bb7 d4 Re8
C95 Ruy Lopez, Breyer: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7
C97 Ruy Lopez, Chigorin: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5
    Bc2 c5 d4 Qc7

B20 Sicilian Defence: e4 c5
B21 Sicilian, Smith-Morra Gambit: e4 c5 d4 cxd4 c3
B22 Sicilian, Alapin: e4 c5 c3
B22 Sicilian, Alapin, Barmen Defence: e4 c5 c3 d5 exd5 Qxd5 d4 Nf6 Nf3 e6
B22 Sicilian, Alapin, Main Line: e4 c5 c3 Nf6 e5 Nd5 d4 cxd4 Nf3 Nc6 cxd4 d6
B23 Sicilian, Closed: e4 c5 Nc3
B23 Sicilian, Grand Prix Attack: e4 c5 Nc3 Nc6 f4 g6 Nf3 Bg7
B25 Sicilian, Closed, Fianchetto: e4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7 d3 d6
B30 Sicilian, Old Sicilian: e4 c5 Nf3 Nc6
B30 Sicilian, Rossolimo: e4 c5 Nf3 Nc6 Bb5
B31 Sicilian, Rossolimo, Fianchetto: e4 c5 Nf3 Nc6 Bb5 g6 O-O Bg7 Re1 e5
B32 Sicilian, Open: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4
B32 Sicilian, Kalashnikov: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 e5 Nb5 d6
B33 Sicilian, Sveshnikov: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5 Ndb5 d6 Bg5 a6 Na3 b5
B35 Sicilian, Accelerated Dragon: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 Nc3 Bg7 Be3 Nf6 Bc4
B36 Sicilian, Maroczy Bind: e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 c4 Nf6 Nc3 d6
B40 Sicilian, French Variation: e4 c5 Nf3 e6
B41 Sicilian, Kan: e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6
B45 Sicilian, Four Knights: e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6
B44 Sicilian, Taimanov: e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6
B48 Sicilian, Taimanov, English Attack: e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6 Nc3 Qc7 Be3 a6 Qd2 Nf6 O-O-O
B50 Sicilian, Modern Variations: e4 c5 Nf3 d6
B51 Sicilian, Moscow: e4 c5 Nf3 d6 Bb5+
B52 Sicilian, Moscow, Main Line: e4 c5 Nf3 d6 Bb5+ Bd7 Bxd7+ Qxd7 O-O Nf6
B53 Sicilian, Chekhover: e4 c5 Nf3 d6 d4 cxd4 Qxd4
B56 Sicilian, Classical: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6
B57 Sicilian, Sozin: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6 Bc4
B63 Sicilian, Richter-Rauzer: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6 Bg5 e6 Qd2
B70 Sicilian, Dragon: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6
B76 Sicilian, Dragon, Yugoslav Attack: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O Qd2 Nc6
B80 Sicilian, Scheveningen: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6
B81 Sicilian, Keres Attack: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6 g4 h6
B90 Sicilian, Najdorf: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6
B90 Sicilian, Najdorf, English Attack: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5 Nb3 Be6 f3
B92 Sicilian, Najdorf, Opocensky: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5 Nb3 Be7 O-O O-O
B96 Sicilian, Najdorf, Main Line: e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5 e6 f4

C00 French Defence: e4 e6
C00 French, King's Indian Attack: e4 e6 d3 d5 Nd2 Nf6 Ngf3 c5 g3
C01 French, Exchange: e4 e6 d4 d5 exd5 exd5
C02 French, Advance: e4 e6 d4 d5 e5
C02 French, Advance, Main Line: e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 a3
C03 French, Tarrasch: e4 e6 d4 d5 Nd2
C06 French, Tarrasch, Closed: e4 e6 d4 d5 Nd2 Nf6 e5 Nfd7 Bd3 c5 c3 Nc6 Ne2
C07 French, Tarrasch, Open: e4 e6 d4 d5 Nd2 c5 exd5 Qxd5 Ngf3 cxd4 Bc4 Qd6
C10 French, Rubinstein: e4 e6 d4 d5 Nc3 dxe4 Nxe4 Nd7 Nf3 Ngf6
C11 French, Classical: e4 e6 d4 d5 Nc3 Nf6
C11 French, Steinitz: e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 f4 c5 Nf3 Nc6 Be3
C12 French, MacCutcheon: e4 e6 d4 d5 Nc3 Nf6 Bg5 Bb4
C15 French, Winawer: e4 e6 d4 d5 Nc3 Bb4
C18 French, Winawer, Advance: e4 e6 d4 d5 Nc3 Bb4 e5 c5 a3 Bxc3+ bxc3 Ne7 Qg4

B10 Caro-Kann Defence: e4 c6
B11 Caro-Kann, Two Knights: e4 c6 Nc3 d5 Nf3 Bg4 h3 Bxf3 Qxf3 e6
B12 Caro-Kann, Advance: e4 c6 d4 d5 e5
B12 Caro-Kann, Advance, Short: e4 c6 d4 d5 e5 Bf5 Nf3 e6 Be2 c5
B12 Caro-Kann, Fantasy: e4 c6 d4 d5 f3
B13 Caro-Kann, Exchange: e4 c6 d4 d5 exd5 cxd5
B14 Caro-Kann, Panov Attack: e4 c6 d4 d5 exd5 cxd5 c4 Nf6 Nc3 e6 Nf3
B15 Caro-Kann, Tartakower: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Nxf6+ exf6
B17 Caro-Kann, Karpov: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7
B18 Caro-Kann, Classical: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5
B19 Caro-Kann, Classical, Spassky: e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6 h4 h6 Nf3 Nd7 h5 Bh7

B00 Nimzowitsch Defence: e4 Nc6
B01 Scandinavian Defence: e4 d5
B01 Scandinavian, Main Line: e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3 c6
B01 Scandinavian, Gubinsky-Melts: e4 d5 exd5 Qxd5 Nc3 Qd6 d4 Nf6 Nf3
B01 Scandinavian, Modern: e4 d5 exd5 Nf6 d4 Nxd5
B02 Alekhine Defence: e4 Nf6
B03 Alekhine Defence, Four Pawns Attack: e4 Nf6 e5 Nd5 d4 d6 c4 Nb6 f4
B04 Alekhine Defence, Modern: e4 Nf6 e5 Nd5 d4 d6 Nf3
B06 Modern Defence: e4 g6
B06 Modern Defence, Standard: e4 g6 d4 Bg7 Nc3 d6
B07 Pirc Defence: e4 d6
B08 Pirc Defence, Classical: e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7 Be2 O-O O-O
B09 Pirc Defence, Austrian Attack: e4 d6 d4 Nf6 Nc3 g6 f4 Bg7 Nf3 O-O

A40 Queen's Pawn Opening: d4
D00 Queen's Pawn Game: d4 d5
D00 Accelerated London System: d4 d5 Bf4
D01 Richter-Veresov Attack: d4 d5 Nc3 Nf6 Bg5
D01 Jobava London System: d4 d5 Nc3 Nf6 Bf4
D02 London System: d4 d5 Nf3 Nf6 Bf4
D02 London System, Main Line: d4 d5 Nf3 Nf6 Bf4 c5 e3 Nc6 Nbd2 e6 c3
D05 Colle System: d4 d5 Nf3 Nf6 e3 e6 Bd3 c5 c3
D06 Queen's Gambit: d4 d5 c4
D07 Queen's Gambit, Chigorin Defence: d4 d5 c4 Nc6
D08 Queen's Gambit, Albin Countergambit: d4 d5 c4 e5
D10 Slav Defence: d4 d5 c4 c6
D12 Slav Defence, Quiet Line: d4 d5 c4 c6 Nf3 Nf6 e3 Bf5 Nc3 e6 Nh4
D13 Slav Defence, Exchange: d4 d5 c4 c6 Nf3 Nf6 cxd5 cxd5 Nc3 Nc6 Bf4
D15 Slav Defence, Chebanenko: d4 d5 c4 c6 Nf3 Nf6 Nc3 a6
D17 Slav Defence, Czech: d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5
D18 Slav Defence, Classical: d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5 e3 e6 Bxc4 Bb4 O-O
D20 Queen's Gambit Accepted: d4 d5 c4 dxc4
D20 Queen's Gambit Accepted, Central: d4 d5 c4 dxc4 e4 e5 Nf3 exd4 Bxc4
D27 Queen's Gambit Accepted, Classical: d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5 O-O a6
D30 Queen's Gambit Declined: d4 d5 c4 e6
D32 Tarrasch Defence: d4 d5 c4 e6 Nc3 c5
D34 Tarrasch Defence, Main Line: d4 d5 c4 e6 Nc3 c5 cxd5 exd5 Nf3 Nc6 g3 Nf6 Bg2 Be7 O-O O-O
D35 Queen's Gambit Declined, Exchange: d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 c6 e3 Be7 Bd3
D37 Queen's Gambit Declined, Harrwitz: d4 d5 c4 e6 Nc3 Nf6 Nf3 Be7 Bf4 O-O e3
D38 Ragozin Defence: d4 d5 c4 e6 Nc3 Nf6 Nf3 Bb4
D41 Semi-Tarrasch Defence: d4 d5 c4 e6 Nc3 Nf6 Nf3 c5 cxd5 Nxd5 e4 Nxc3 bxc3
D43 Semi-Slav Defence: d4 d5 c4 c6 Nf3 Nf6 Nc3 e6
D43 Semi-Slav Defence, Moscow: d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 Bg5 h6 Bxf6 Qxf6
D45 Semi-Slav Defence, Stoltz: d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 e3 Nbd7 Qc2 Bd6
D47 Semi-Slav Defence, Meran: d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 e3 Nbd7 Bd3 dxc4 Bxc4 b5
D52 Cambridge Springs Defence: d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 e3 c6 Nf3 Qa5
D56 Queen's Gambit Declined, Lasker: d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 Ne4
D58 Queen's Gambit Declined, Tartakower: d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 b6
D63 Queen's Gambit Declined, Orthodox: d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6

A45 Indian Defence: d4 Nf6
A45 Trompowsky Attack: d4 Nf6 Bg5
A46 Torre Attack: d4 Nf6 Nf3 e6 Bg5
A48 London System, against g6: d4 Nf6 Nf3 g6 Bf4 Bg7 e3 O-O
A52 Budapest Gambit: d4 Nf6 c4 e5 dxe5 Ng4
A53 Old Indian Defence: d4 Nf6 c4 d6
A56 Benoni Defence: d4 Nf6 c4 c5
A57 Benko Gambit: d4 Nf6 c4 c5 d5 b5
A70 Modern Benoni, Classical: d4 Nf6 c4 c5 d5 e6 Nc3 exd5 cxd5 d6 e4 g6 Nf3
A80 Dutch Defence: d4 f5
A87 Dutch Defence, Leningrad: d4 f5 g3 Nf6 Bg2 g6 Nf3 Bg7 O-O O-O c4 d6
A90 Dutch Defence, Stonewall: d4 f5 g3 Nf6 Bg2 e6 Nf3 d5 O-O Bd6 c4 c6
A96 Dutch Defence, Classical: d4 f5 g3 Nf6 Bg2 e6 Nf3 Be7 O-O O-O c4 d6
D80 Gruenfeld Defence: d4 Nf6 c4 g6 Nc3 d5
D82 Gruenfeld Defence, Brinckmann Attack: d4 Nf6 c4 g6 Nc3 d5 Bf4 Bg7 e3
D85 Gruenfeld Defence, Exchange: d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5 e4 Nxc3 bxc3 Bg7
D97 Gruenfeld Defence, Russian: d4 Nf6 c4 g6 Nc3 d5 Nf3 Bg7 Qb3 dxc4 Qxc4 O-O e4
E00 Catalan Opening: d4 Nf6 c4 e6 g3
E05 Catalan Opening, Open: d4 Nf6 c4 e6 g3 d5 Bg2 Be7 Nf3 O-O O-O dxc4 Qc2 a6
E08 Catalan Opening, Closed: d4 Nf6 c4 e6 g3 d5 Bg2 Be7 Nf3 O-O O-O Nbd7 Qc2 c6
E11 Bogo-Indian Defence: d4 Nf6 c4 e6 Nf3 Bb4+
E12 Queen's Indian Defence: d4 Nf6 c4 e6 Nf3 b6
E12 Queen's Indian, Petrosian: d4 Nf6 c4 e6 Nf3 b6 a3 Bb7 Nc3 d5
E15 Queen's Indian, Nimzowitsch: d4 Nf6 c4 e6 Nf3 b6 g3 Ba6 b3 Bb4+ Bd2 Be7
E18 Queen's Indian, Classical: d4 Nf6 c4 e6 Nf3 b6 g3 Bb7 Bg2 Be7 O-O O-O Nc3 Ne4
E20 Nimzo-Indian Defence: d4 Nf6 c4 e6 Nc3 Bb4
E24 Nimzo-Indian, Saemisch: d4 Nf6 c4 e6 Nc3 Bb4 a3 Bxc3+ bxc3
E30 Nimzo-Indian, Leningrad: d4 Nf6 c4 e6 Nc3 Bb4 Bg5
E32 Nimzo-Indian, Classical: d4 Nf6 c4 e6 Nc3 Bb4 Qc2 O-O a3 Bxc3+ Qxc3
E41 Nimzo-Indian, Huebner: d4 Nf6 c4 e6 Nc3 Bb4 e3 c5 Bd3 Nc6 Nf3 Bxc3+ bxc3 d6
E53 Nimzo-Indian, Rubinstein: d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5 Nf3 c5 O-O
E60 King's Indian Defence: d4 Nf6 c4 g6
E67 King's Indian, Fianchetto: d4 Nf6 c4 g6 Nf3 Bg7 g3 O-O Bg2 d6 O-O Nbd7 Nc3 e5
E73 King's Indian, Averbakh: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Be2 O-O Bg5
E76 King's Indian, Four Pawns Attack: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f4 O-O Nf3 c5
E81 King's Indian, Saemisch: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3 O-O Be3
E92 King's Indian, Classical: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5
E97 King's Indian, Mar del Plata: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O Nc6 d5 Ne7

A10 English Opening: c4
A13 English, Agincourt Defence: c4 e6
A15 English, Anglo-Indian Defence: c4 Nf6
A18 English, Mikenas Attack: c4 Nf6 Nc3 e6 e4 d5 e5 d4
A20 English, King's English: c4 e5
A26 English, Closed: c4 e5 Nc3 Nc6 g3 g6 Bg2 Bg7 d3 d6
A28 English, Four Knights: c4 e5 Nc3 Nf6 Nf3 Nc6
A29 English, Reversed Dragon: c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5 cxd5 Nxd5 Bg2 Nb6 O-O Be7
A30 English, Symmetrical: c4 c5
A30 English, Hedgehog: c4 c5 Nf3 Nf6 g3 b6 Bg2 Bb7 O-O e6 Nc3 Be7
A33 English, Symmetrical, Anti-Benoni: c4 c5 Nf3 Nf6 Nc3 Nc6 d4 cxd4 Nxd4 e6
A36 English, Ultra-Symmetrical: c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7
A04 Zukertort Opening: Nf3
A07 King's Indian Attack: Nf3 d5 g3
A07 King's Indian Attack, Yugoslav: Nf3 d5 g3 Nf6 Bg2 c6 O-O Bg4 d3 Nbd7
A09 Reti Opening: Nf3 d5 c4
A09 Reti Opening, Advance: Nf3 d5 c4 d4
A14 Reti Opening, Neo-Catalan: Nf3 d5 c4 e6 g3 Nf6 Bg2 Be7 O-O O-O b3
A05 Zukertort Opening, Symmetrical: Nf3 Nf6 g3 g6 Bg2 Bg7 O-O O-O
A01 Nimzo-Larsen Attack: b3
A02 Bird Opening: f4
A00 Hungarian Opening: g3
)";

std::string_view opening_lines() {
    return book_lines;
}

} // namespace heatmate
