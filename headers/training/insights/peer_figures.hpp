#pragma once

// Written by `tuning peers`, from 1500, 1500, 1500 and 1500 sides of rated games with scores,
// and 133, 274, 375 and 375 without.

#include "training/insights/peers.hpp"

namespace heatmate::training {

/// Figures of typical players by rating. A rate is per hundred opportunities.
inline constexpr std::array peer_figures{
    PeerStatistic{"accuracy", {64.918, 70.674, 74.779, 80.475}, 1.080},
    PeerStatistic{"accuracy opening", {60.079, 70.816, 77.453, 84.615}, 1.107},
    PeerStatistic{"accuracy middlegame", {62.704, 64.929, 68.332, 73.956}, 1.107},
    PeerStatistic{"accuracy endgame", {82.815, 78.250, 78.238, 81.876}, 1.057},
    PeerStatistic{"mistakes", {13.173, 10.933, 8.827, 5.893}, 0.885},
    PeerStatistic{"allows hangingPiece", {3.804, 2.256, 1.395, 0.773}, 0.950},
    PeerStatistic{"allows fork", {0.724, 0.627, 0.537, 0.330}, 0.863},
    PeerStatistic{"allows pin", {0.367, 0.296, 0.243, 0.166}, 0.899},
    PeerStatistic{"allows skewer", {0.085, 0.096, 0.081, 0.056}, 0.627},
    PeerStatistic{"allows discoveredAttack", {0.295, 0.224, 0.165, 0.122}, 1.025},
    PeerStatistic{"allows doubleCheck", {0.021, 0.020, 0.015, 0.003}, 0.595},
    PeerStatistic{"allows trappedPiece", {0.209, 0.147, 0.086, 0.041}, 1.016},
    PeerStatistic{"allows deflection", {0.185, 0.198, 0.174, 0.148}, 0.970},
    PeerStatistic{"allows attraction", {0.050, 0.033, 0.048, 0.019}, 0.948},
    PeerStatistic{"allows capturingDefender", {0.134, 0.140, 0.100, 0.075}, 0.848},
    PeerStatistic{"allows intermezzo", {0.054, 0.046, 0.060, 0.033}, 0.804},
    PeerStatistic{"allows promotion", {0.065, 0.062, 0.069, 0.065}, 0.777},
    PeerStatistic{"allows mate", {0.358, 0.367, 0.254, 0.173}, 0.852},
    PeerStatistic{"allows backRankMate", {0.059, 0.040, 0.022, 0.014}, 1.220},
    PeerStatistic{"allows kingSafety", {0.321, 0.331, 0.294, 0.216}, 0.817},
    PeerStatistic{"allows development", {0.093, 0.068, 0.084, 0.027}, 0.893},
    PeerStatistic{"allows pawnStructure", {0.156, 0.096, 0.056, 0.044}, 1.000},
    PeerStatistic{"allows passedPawn", {0.112, 0.109, 0.160, 0.142}, 1.078},
    PeerStatistic{"allows activity", {0.424, 0.418, 0.482, 0.329}, 0.932},
    PeerStatistic{"allows badTrade", {0.177, 0.192, 0.161, 0.124}, 1.020},
    PeerStatistic{"allows opposition", {0.002, 0.002, 0.012, 0.016}, 0.909},
    PeerStatistic{"allows pawnRace", {0.000, 0.000, 0.000, 0.002}, 0.963},
    PeerStatistic{"misses hangingPiece", {1.555, 1.013, 0.612, 0.336}, 0.856},
    PeerStatistic{"misses fork", {0.539, 0.440, 0.306, 0.171}, 0.738},
    PeerStatistic{"misses pin", {0.282, 0.206, 0.189, 0.086}, 0.657},
    PeerStatistic{"misses skewer", {0.058, 0.079, 0.037, 0.033}, 0.623},
    PeerStatistic{"misses discoveredAttack", {0.220, 0.174, 0.109, 0.070}, 0.760},
    PeerStatistic{"misses doubleCheck", {0.009, 0.014, 0.002, 0.003}, 0.933},
    PeerStatistic{"misses trappedPiece", {0.166, 0.113, 0.097, 0.024}, 0.727},
    PeerStatistic{"misses deflection", {0.166, 0.140, 0.093, 0.075}, 0.948},
    PeerStatistic{"misses attraction", {0.034, 0.047, 0.044, 0.024}, 0.547},
    PeerStatistic{"misses capturingDefender", {0.099, 0.107, 0.079, 0.027}, 0.897},
    PeerStatistic{"misses intermezzo", {0.030, 0.046, 0.027, 0.022}, 0.637},
    PeerStatistic{"misses promotion", {0.052, 0.036, 0.034, 0.033}, 0.694},
    PeerStatistic{"misses mate", {0.266, 0.142, 0.086, 0.052}, 0.780},
    PeerStatistic{"misses backRankMate", {0.019, 0.007, 0.005, 0.003}, 0.796},
    PeerStatistic{"misses kingSafety", {0.095, 0.102, 0.065, 0.057}, 0.831},
    PeerStatistic{"misses development", {0.004, 0.005, 0.005, 0.003}, 1.193},
    PeerStatistic{"misses pawnStructure", {0.017, 0.016, 0.017, 0.005}, 0.785},
    PeerStatistic{"misses passedPawn", {0.013, 0.035, 0.034, 0.027}, 0.750},
    PeerStatistic{"misses activity", {0.089, 0.094, 0.099, 0.059}, 0.843},
    PeerStatistic{"misses badTrade", {0.017, 0.020, 0.010, 0.017}, 0.953},
    PeerStatistic{"misses opposition", {0.000, 0.000, 0.000, 0.002}, 1.305},
    PeerStatistic{"misses pawnRace", {0.000, 0.000, 0.000, 0.000}, 1.000},
    PeerStatistic{"errs opening", {10.399, 5.261, 2.732, 0.990}, 0.900},
    PeerStatistic{"errs middlegame", {9.158, 9.412, 7.952, 5.507}, 0.837},
    PeerStatistic{"errs endgame", {3.260, 4.651, 4.790, 3.552}, 0.766},
    PeerStatistic{"lets a win go", {42.828, 38.058, 32.771, 28.768}, 0.622},
    PeerStatistic{"loses on time", {11.244, 9.517, 12.507, 15.491}, 1.000},
};

} // namespace heatmate::training
