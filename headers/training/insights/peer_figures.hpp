#pragma once

// Written by `tuning peers`, from 400, 400, 400 and 400 sides of rated games.

#include "training/insights/peers.hpp"

namespace heatmate::training {

/// Figures of typical players by rating. A mistake pattern's is per hundred opportunities.
inline constexpr std::array peer_figures{
    PeerStatistic{"accuracy", {66.58, 71.14, 74.72, 79.69}},
    PeerStatistic{"accuracy opening", {62.56, 72.85, 77.60, 84.09}},
    PeerStatistic{"accuracy middlegame", {62.86, 64.99, 69.22, 72.67}},
    PeerStatistic{"accuracy endgame", {81.27, 76.53, 77.90, 82.79}},
    PeerStatistic{"allows hangingPiece", {3.45, 2.18, 1.28, 0.75}},
    PeerStatistic{"allows fork", {0.90, 0.85, 0.69, 0.49}},
    PeerStatistic{"allows pin", {0.50, 0.38, 0.41, 0.21}},
    PeerStatistic{"allows skewer", {0.12, 0.15, 0.10, 0.07}},
    PeerStatistic{"allows discoveredAttack", {0.37, 0.27, 0.24, 0.18}},
    PeerStatistic{"allows doubleCheck", {0.01, 0.03, 0.03, 0.01}},
    PeerStatistic{"allows trappedPiece", {0.30, 0.19, 0.12, 0.07}},
    PeerStatistic{"allows deflection", {0.21, 0.16, 0.28, 0.14}},
    PeerStatistic{"allows attraction", {0.03, 0.04, 0.07, 0.06}},
    PeerStatistic{"allows capturingDefender", {0.24, 0.19, 0.17, 0.10}},
    PeerStatistic{"allows intermezzo", {0.09, 0.07, 0.06, 0.13}},
    PeerStatistic{"allows promotion", {0.06, 0.09, 0.07, 0.05}},
    PeerStatistic{"allows mate", {0.40, 0.37, 0.32, 0.17}},
    PeerStatistic{"allows backRankMate", {0.06, 0.05, 0.01, 0.01}},
    PeerStatistic{"allows kingSafety", {0.70, 0.90, 0.62, 0.59}},
    PeerStatistic{"allows development", {0.37, 0.20, 0.12, 0.09}},
    PeerStatistic{"allows pawnStructure", {0.31, 0.35, 0.26, 0.26}},
    PeerStatistic{"allows passedPawn", {0.20, 0.33, 0.41, 0.37}},
    PeerStatistic{"allows activity", {0.27, 0.35, 0.32, 0.22}},
    PeerStatistic{"allows badTrade", {0.13, 0.15, 0.23, 0.11}},
    PeerStatistic{"allows opposition", {0.01, 0.00, 0.03, 0.01}},
    PeerStatistic{"allows pawnRace", {0.00, 0.02, 0.01, 0.01}},
    PeerStatistic{"misses hangingPiece", {1.37, 0.90, 0.55, 0.32}},
    PeerStatistic{"misses fork", {0.68, 0.53, 0.43, 0.34}},
    PeerStatistic{"misses pin", {0.43, 0.33, 0.24, 0.16}},
    PeerStatistic{"misses skewer", {0.09, 0.11, 0.08, 0.07}},
    PeerStatistic{"misses discoveredAttack", {0.23, 0.18, 0.12, 0.10}},
    PeerStatistic{"misses doubleCheck", {0.00, 0.01, 0.02, 0.00}},
    PeerStatistic{"misses trappedPiece", {0.27, 0.18, 0.10, 0.04}},
    PeerStatistic{"misses deflection", {0.17, 0.17, 0.20, 0.07}},
    PeerStatistic{"misses attraction", {0.04, 0.03, 0.05, 0.02}},
    PeerStatistic{"misses capturingDefender", {0.17, 0.09, 0.10, 0.10}},
    PeerStatistic{"misses intermezzo", {0.08, 0.08, 0.06, 0.05}},
    PeerStatistic{"misses promotion", {0.07, 0.06, 0.02, 0.04}},
    PeerStatistic{"misses mate", {0.24, 0.13, 0.14, 0.06}},
    PeerStatistic{"misses backRankMate", {0.01, 0.02, 0.00, 0.01}},
    PeerStatistic{"misses kingSafety", {0.28, 0.39, 0.32, 0.22}},
    PeerStatistic{"misses pawnStructure", {0.17, 0.27, 0.13, 0.12}},
    PeerStatistic{"misses passedPawn", {0.11, 0.12, 0.25, 0.18}},
    PeerStatistic{"misses activity", {0.22, 0.19, 0.18, 0.14}},
    PeerStatistic{"misses badTrade", {0.06, 0.02, 0.08, 0.04}},
    PeerStatistic{"misses opposition", {0.00, 0.01, 0.04, 0.01}},
    PeerStatistic{"misses pawnRace", {0.01, 0.02, 0.01, 0.02}},
    PeerStatistic{"errs opening", {14.81, 9.15, 5.67, 2.79}},
    PeerStatistic{"errs middlegame", {16.96, 16.38, 14.27, 11.69}},
    PeerStatistic{"errs endgame", {7.65, 9.11, 9.12, 6.05}},
    PeerStatistic{"lets a win go", {36.09, 33.20, 27.76, 28.51}},
    PeerStatistic{"blunders at leisure", {9.77, 8.19, 6.81, 4.62}},
};

} // namespace heatmate::training
