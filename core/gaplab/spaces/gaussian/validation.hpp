#pragma once

#include "gaplab/spaces/gaussian/algebra.hpp"

#include <string>

// The rules that Gaussian input must obey. Each throws an `InputError` that names the field.

namespace gaplab::gaussian {

/// The dimension that a vector or covariance must have, and why, as in "data.mean sets 2
/// dimensions".
struct Dimension {
  std::size_t size;
  std::string because;
};

enum class Definite : bool { weakly, strictly };

/// Such as "1 row" or "2 rows".
std::string counted(std::size_t count, const std::string& noun);

bool isWithinLimits(double value);
void requireNumber(double value, const std::string& path);

/// `what` names the value in the message.
void requirePositive(double value, const std::string& path, const std::string& what);
void requireWhole(double value, const std::string& path, double least, double most);
void requireSampleSize(double n);
void requireAlpha(double alpha);

/// For P₁ and P₂.
void requirePair(std::size_t count, const std::string& path);
void requireCount(std::size_t count, const std::string& noun, const std::string& path,
                  const Dimension& dimension);
void requireVector(const Numbers& numbers, const std::string& path, const Dimension& dimension);
void requireCovariance(const Table& rows, const std::string& path, const Dimension& dimension,
                       Definite definite);
void requireFocusDataset(const Table& points, double n, const Dimension& dimension);

/// The rank of a valid covariance, whatever the units of its coordinates.
Index rankOf(const Matrix& covariance);

} // namespace gaplab::gaussian
