#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "taut/cost_matrix.hpp"
#include "taut/io/file.hpp"
#include "taut/maps/queries.hpp"

namespace taut {

/// Passes a CSV to `write`, a line at a time. Its first line names the goals and its first column the starts,
/// by their labels or else by their numbers from 0. A label that a spreadsheet would run gets a leading
/// apostrophe. Without a path the cost is `inf`.
void write_matrix_csv(const CostMatrix& matrix, const SiteList& starts, const SiteList& goals,
                      const std::function<void(std::string_view)>& write);

/// Writes that CSV if the name ends in `.csv`, or the bare costs as float64 if it ends in `.npy`.
void save_matrix(const CostMatrix& matrix, const SiteList& starts, const SiteList& goals,
                 const std::filesystem::path& file);

}  // namespace taut
