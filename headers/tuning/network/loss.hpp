#pragma once

#include "tuning/network/model.hpp"
#include "tuning/network/record.hpp"

#include <cstdint>
#include <span>
#include <string>

namespace heatmate::tuning {

/// How wrong a score is, against its label: the square of the difference in expected result.
double loss_of(int centipawns, int label);

/// The error that is reported: the root of the mean loss.
std::string error_text(double total_loss, std::int64_t count);

/// The sum of the model's losses on some records. Their gradient is added to `gradient`, unless
/// that is null.
double total_loss(const Model& model, std::span<const Record> records, Model* gradient = nullptr);

} // namespace heatmate::tuning
