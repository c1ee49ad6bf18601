#pragma once

// Written by `tuning peers`, from 400, 400, 400 and 400 sides of rated games.

#include "training/insights/peers.hpp"

namespace heatmate::training {

/// A habit's figure is its cases in a hundred occasions.
inline constexpr std::array peer_figures{
    PeerFigure{"accuracy", {66.58, 71.14, 74.72, 79.69}},
    PeerFigure{"accuracy opening", {62.56, 72.85, 77.60, 84.09}},
    PeerFigure{"accuracy middlegame", {62.86, 64.99, 69.22, 72.67}},
    PeerFigure{"accuracy endgame", {81.27, 76.53, 77.90, 82.79}},
    PeerFigure{"allows hangingPiece", {3.40, 2.03, 1.32, 0.70}},
    PeerFigure{"allows fork", {0.88, 0.83, 0.69, 0.52}},
    PeerFigure{"allows pin", {0.52, 0.33, 0.41, 0.24}},
    PeerFigure{"allows skewer", {0.13, 0.17, 0.10, 0.09}},
    PeerFigure{"allows discoveredAttack", {0.31, 0.28, 0.26, 0.18}},
    PeerFigure{"allows doubleCheck", {0.01, 0.03, 0.03, 0.02}},
    PeerFigure{"allows trappedPiece", {0.29, 0.19, 0.11, 0.05}},
    PeerFigure{"allows deflection", {0.20, 0.17, 0.33, 0.12}},
    PeerFigure{"allows attraction", {0.01, 0.06, 0.06, 0.05}},
    PeerFigure{"allows capturingDefender", {0.25, 0.20, 0.15, 0.14}},
    PeerFigure{"allows intermezzo", {0.06, 0.09, 0.08, 0.12}},
    PeerFigure{"allows promotion", {0.07, 0.10, 0.07, 0.05}},
    PeerFigure{"allows mate", {0.40, 0.36, 0.31, 0.17}},
    PeerFigure{"allows backRankMate", {0.05, 0.06, 0.01, 0.01}},
    PeerFigure{"allows kingSafety", {0.62, 0.89, 0.62, 0.48}},
    PeerFigure{"allows development", {0.33, 0.28, 0.11, 0.07}},
    PeerFigure{"allows pawnStructure", {0.37, 0.35, 0.37, 0.24}},
    PeerFigure{"allows passedPawn", {0.19, 0.26, 0.25, 0.36}},
    PeerFigure{"allows activity", {0.24, 0.31, 0.26, 0.21}},
    PeerFigure{"allows badTrade", {0.14, 0.17, 0.19, 0.12}},
    PeerFigure{"allows opposition", {0.01, 0.00, 0.03, 0.01}},
    PeerFigure{"allows pawnRace", {0.00, 0.02, 0.01, 0.00}},
    PeerFigure{"misses hangingPiece", {1.44, 0.90, 0.51, 0.25}},
    PeerFigure{"misses fork", {0.62, 0.53, 0.41, 0.28}},
    PeerFigure{"misses pin", {0.48, 0.30, 0.26, 0.18}},
    PeerFigure{"misses skewer", {0.10, 0.08, 0.11, 0.06}},
    PeerFigure{"misses discoveredAttack", {0.22, 0.15, 0.17, 0.10}},
    PeerFigure{"misses doubleCheck", {0.00, 0.01, 0.02, 0.00}},
    PeerFigure{"misses trappedPiece", {0.30, 0.15, 0.10, 0.04}},
    PeerFigure{"misses deflection", {0.22, 0.16, 0.19, 0.09}},
    PeerFigure{"misses attraction", {0.03, 0.03, 0.05, 0.02}},
    PeerFigure{"misses capturingDefender", {0.16, 0.10, 0.11, 0.08}},
    PeerFigure{"misses intermezzo", {0.06, 0.03, 0.05, 0.05}},
    PeerFigure{"misses promotion", {0.07, 0.06, 0.01, 0.03}},
    PeerFigure{"misses mate", {0.22, 0.14, 0.14, 0.05}},
    PeerFigure{"misses backRankMate", {0.01, 0.02, 0.00, 0.01}},
    PeerFigure{"misses kingSafety", {0.37, 0.35, 0.24, 0.29}},
    PeerFigure{"misses pawnStructure", {0.14, 0.19, 0.14, 0.10}},
    PeerFigure{"misses passedPawn", {0.12, 0.12, 0.15, 0.18}},
    PeerFigure{"misses activity", {0.19, 0.17, 0.21, 0.20}},
    PeerFigure{"misses badTrade", {0.09, 0.03, 0.06, 0.03}},
    PeerFigure{"misses opposition", {0.00, 0.00, 0.03, 0.01}},
    PeerFigure{"misses pawnRace", {0.01, 0.02, 0.01, 0.01}},
    PeerFigure{"errs opening", {14.89, 8.84, 5.90, 2.75}},
    PeerFigure{"errs middlegame", {16.72, 15.95, 13.93, 11.30}},
    PeerFigure{"errs endgame", {7.61, 8.99, 8.74, 5.60}},
    PeerFigure{"lets a win go", {36.09, 33.20, 27.76, 28.51}},
    PeerFigure{"blunders at leisure", {9.59, 8.04, 6.70, 4.42}},
};

} // namespace heatmate::training
