#pragma once

#include <span>

namespace rinkside {

double dot(std::span<const double> a, std::span<const double> b);
double sum(std::span<const double> values);
double sumOfSquares(std::span<const double> values, double around);
void exponentiate(std::span<double> values);
double sumOfLogs(std::span<const double> values, double slope);  // Σ log(1 + slope × value)
double logSumExp(std::span<const double> values);

// result += weight × values
void addScaled(double weight, std::span<const float> values, std::span<double> result);

// The name of the instruction set that the kernels use on this processor.
const char* instructionSet();

}  // namespace rinkside
