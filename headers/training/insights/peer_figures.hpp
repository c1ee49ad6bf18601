#pragma once

// Written by `tuning peers`, from 400, 400, 400 and 400 sides of rated games.

#include "training/insights/peers.hpp"

namespace heatmate::training {

/// Figures of typical players by rating. A mistake pattern's is per hundred opportunities.
inline constexpr std::array peer_figures{
    PeerFigure{"accuracy", {66.58, 71.14, 74.72, 79.69}},
    PeerFigure{"accuracy opening", {62.56, 72.85, 77.60, 84.09}},
    PeerFigure{"accuracy middlegame", {62.86, 64.99, 69.22, 72.67}},
    PeerFigure{"accuracy endgame", {81.27, 76.53, 77.90, 82.79}},
    PeerFigure{"allows hangingPiece", {3.45, 2.18, 1.28, 0.75}},
    PeerFigure{"allows fork", {0.90, 0.85, 0.69, 0.49}},
    PeerFigure{"allows pin", {0.50, 0.38, 0.41, 0.21}},
    PeerFigure{"allows skewer", {0.12, 0.15, 0.10, 0.07}},
    PeerFigure{"allows discoveredAttack", {0.37, 0.27, 0.24, 0.18}},
    PeerFigure{"allows doubleCheck", {0.01, 0.03, 0.03, 0.01}},
    PeerFigure{"allows trappedPiece", {0.30, 0.19, 0.12, 0.07}},
    PeerFigure{"allows deflection", {0.21, 0.16, 0.28, 0.14}},
    PeerFigure{"allows attraction", {0.03, 0.04, 0.07, 0.06}},
    PeerFigure{"allows capturingDefender", {0.24, 0.19, 0.17, 0.10}},
    PeerFigure{"allows intermezzo", {0.09, 0.07, 0.06, 0.13}},
    PeerFigure{"allows promotion", {0.06, 0.09, 0.07, 0.05}},
    PeerFigure{"allows mate", {0.40, 0.37, 0.32, 0.17}},
    PeerFigure{"allows backRankMate", {0.06, 0.05, 0.01, 0.01}},
    PeerFigure{"allows kingSafety", {0.70, 0.90, 0.62, 0.59}},
    PeerFigure{"allows development", {0.37, 0.20, 0.12, 0.09}},
    PeerFigure{"allows pawnStructure", {0.31, 0.35, 0.26, 0.26}},
    PeerFigure{"allows passedPawn", {0.20, 0.33, 0.41, 0.37}},
    PeerFigure{"allows activity", {0.27, 0.35, 0.32, 0.22}},
    PeerFigure{"allows badTrade", {0.13, 0.15, 0.23, 0.11}},
    PeerFigure{"allows opposition", {0.01, 0.00, 0.03, 0.01}},
    PeerFigure{"allows pawnRace", {0.00, 0.02, 0.01, 0.01}},
    PeerFigure{"misses hangingPiece", {1.37, 0.90, 0.55, 0.32}},
    PeerFigure{"misses fork", {0.68, 0.53, 0.43, 0.34}},
    PeerFigure{"misses pin", {0.43, 0.33, 0.24, 0.16}},
    PeerFigure{"misses skewer", {0.09, 0.11, 0.08, 0.07}},
    PeerFigure{"misses discoveredAttack", {0.23, 0.18, 0.12, 0.10}},
    PeerFigure{"misses doubleCheck", {0.00, 0.01, 0.02, 0.00}},
    PeerFigure{"misses trappedPiece", {0.27, 0.18, 0.10, 0.04}},
    PeerFigure{"misses deflection", {0.17, 0.17, 0.20, 0.07}},
    PeerFigure{"misses attraction", {0.04, 0.03, 0.05, 0.02}},
    PeerFigure{"misses capturingDefender", {0.17, 0.09, 0.10, 0.10}},
    PeerFigure{"misses intermezzo", {0.08, 0.08, 0.06, 0.05}},
    PeerFigure{"misses promotion", {0.07, 0.06, 0.02, 0.04}},
    PeerFigure{"misses mate", {0.24, 0.13, 0.14, 0.06}},
    PeerFigure{"misses backRankMate", {0.01, 0.02, 0.00, 0.01}},
    PeerFigure{"misses kingSafety", {0.28, 0.39, 0.32, 0.22}},
    PeerFigure{"misses pawnStructure", {0.17, 0.27, 0.13, 0.12}},
    PeerFigure{"misses passedPawn", {0.11, 0.12, 0.25, 0.18}},
    PeerFigure{"misses activity", {0.22, 0.19, 0.18, 0.14}},
    PeerFigure{"misses badTrade", {0.06, 0.02, 0.08, 0.04}},
    PeerFigure{"misses opposition", {0.00, 0.01, 0.04, 0.01}},
    PeerFigure{"misses pawnRace", {0.01, 0.02, 0.01, 0.02}},
    PeerFigure{"errs opening", {14.81, 9.15, 5.67, 2.79}},
    PeerFigure{"errs middlegame", {16.96, 16.38, 14.27, 11.69}},
    PeerFigure{"errs endgame", {7.65, 9.11, 9.12, 6.05}},
    PeerFigure{"lets a win go", {36.09, 33.20, 27.76, 28.51}},
    PeerFigure{"blunders at leisure", {9.77, 8.19, 6.81, 4.62}},
};

} // namespace heatmate::training
