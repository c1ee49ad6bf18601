#pragma once

// Written by `tuning peers`, from 1500, 1500, 1500 and 1500 sides of rated games with scores,
// and 133, 274, 375 and 375 without.

#include "training/insights/peers.hpp"

namespace heatmate::training {

/// Figures of typical players by rating. A rate is per hundred opportunities.
inline constexpr std::array peer_figures{
    PeerStatistic{"accuracy", {64.919, 70.674, 74.779, 80.475}, 1.059},
    PeerStatistic{"accuracy opening", {60.082, 70.817, 77.454, 84.615}, 1.089},
    PeerStatistic{"accuracy middlegame", {62.704, 64.929, 68.332, 73.956}, 1.085},
    PeerStatistic{"accuracy endgame", {82.815, 78.250, 78.238, 81.876}, 1.058},
    PeerStatistic{"mistakes", {13.795, 11.742, 9.741, 6.578}, 0.908},
    PeerStatistic{"allows hangingPiece", {4.057, 2.652, 1.693, 0.892}, 0.907},
    PeerStatistic{"allows fork", {0.780, 0.672, 0.578, 0.396}, 0.900},
    PeerStatistic{"allows pin", {0.409, 0.338, 0.318, 0.204}, 0.945},
    PeerStatistic{"allows skewer", {0.101, 0.081, 0.079, 0.067}, 0.816},
    PeerStatistic{"allows discoveredAttack", {0.282, 0.222, 0.194, 0.131}, 1.096},
    PeerStatistic{"allows doubleCheck", {0.021, 0.018, 0.014, 0.006}, 0.777},
    PeerStatistic{"allows trappedPiece", {0.226, 0.174, 0.109, 0.046}, 1.191},
    PeerStatistic{"allows deflection", {0.216, 0.204, 0.230, 0.151}, 0.786},
    PeerStatistic{"allows attraction", {0.042, 0.033, 0.058, 0.020}, 0.679},
    PeerStatistic{"allows capturingDefender", {0.150, 0.172, 0.136, 0.085}, 0.703},
    PeerStatistic{"allows intermezzo", {0.077, 0.059, 0.083, 0.043}, 0.913},
    PeerStatistic{"allows promotion", {0.065, 0.072, 0.067, 0.070}, 0.886},
    PeerStatistic{"allows mate", {0.360, 0.375, 0.273, 0.171}, 0.848},
    PeerStatistic{"allows backRankMate", {0.063, 0.040, 0.022, 0.016}, 1.135},
    PeerStatistic{"allows kingSafety", {0.289, 0.304, 0.291, 0.230}, 0.916},
    PeerStatistic{"allows development", {0.152, 0.090, 0.111, 0.044}, 0.921},
    PeerStatistic{"allows pawnStructure", {0.154, 0.105, 0.072, 0.051}, 0.971},
    PeerStatistic{"allows passedPawn", {0.102, 0.102, 0.143, 0.131}, 1.062},
    PeerStatistic{"allows activity", {0.435, 0.435, 0.518, 0.342}, 1.049},
    PeerStatistic{"allows badTrade", {0.148, 0.178, 0.134, 0.096}, 1.074},
    PeerStatistic{"allows opposition", {0.004, 0.005, 0.012, 0.016}, 0.860},
    PeerStatistic{"allows pawnRace", {0.000, 0.000, 0.002, 0.000}, 0.961},
    PeerStatistic{"misses hangingPiece", {1.600, 1.002, 0.603, 0.316}, 0.806},
    PeerStatistic{"misses fork", {0.520, 0.446, 0.318, 0.170}, 0.835},
    PeerStatistic{"misses pin", {0.282, 0.212, 0.174, 0.086}, 0.832},
    PeerStatistic{"misses skewer", {0.059, 0.073, 0.032, 0.030}, 0.767},
    PeerStatistic{"misses discoveredAttack", {0.199, 0.151, 0.120, 0.054}, 0.899},
    PeerStatistic{"misses doubleCheck", {0.008, 0.011, 0.005, 0.003}, 0.806},
    PeerStatistic{"misses trappedPiece", {0.175, 0.102, 0.097, 0.024}, 0.607},
    PeerStatistic{"misses deflection", {0.181, 0.147, 0.097, 0.075}, 0.764},
    PeerStatistic{"misses attraction", {0.038, 0.036, 0.039, 0.014}, 0.707},
    PeerStatistic{"misses capturingDefender", {0.112, 0.109, 0.070, 0.039}, 1.068},
    PeerStatistic{"misses intermezzo", {0.032, 0.036, 0.024, 0.014}, 0.768},
    PeerStatistic{"misses promotion", {0.044, 0.042, 0.037, 0.041}, 0.565},
    PeerStatistic{"misses mate", {0.268, 0.136, 0.086, 0.049}, 0.789},
    PeerStatistic{"misses backRankMate", {0.017, 0.007, 0.005, 0.002}, 0.953},
    PeerStatistic{"misses kingSafety", {0.102, 0.105, 0.083, 0.056}, 0.905},
    PeerStatistic{"misses development", {0.008, 0.007, 0.010, 0.008}, 1.127},
    PeerStatistic{"misses pawnStructure", {0.030, 0.014, 0.019, 0.009}, 1.027},
    PeerStatistic{"misses passedPawn", {0.019, 0.038, 0.043, 0.036}, 0.982},
    PeerStatistic{"misses activity", {0.097, 0.115, 0.111, 0.073}, 0.801},
    PeerStatistic{"misses badTrade", {0.019, 0.018, 0.022, 0.016}, 0.778},
    PeerStatistic{"misses opposition", {0.000, 0.000, 0.000, 0.005}, 1.049},
    PeerStatistic{"misses pawnRace", {0.000, 0.000, 0.002, 0.000}, 0.961},
    PeerStatistic{"errs opening", {12.377, 6.619, 3.915, 1.586}, 0.818},
    PeerStatistic{"errs middlegame", {9.031, 9.644, 8.672, 6.175}, 0.891},
    PeerStatistic{"errs endgame", {3.157, 4.817, 4.937, 3.829}, 0.780},
    PeerStatistic{"lets a win go", {42.828, 38.058, 32.771, 28.768}, 0.696},
    PeerStatistic{"loses on time", {11.244, 9.517, 12.507, 15.491}, 1.000},
};

} // namespace heatmate::training
