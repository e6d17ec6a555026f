#pragma once

#include <cstdint>
#include <filesystem>

#include "taut/field.hpp"
#include "taut/grid.hpp"
#include "taut/io/map_files.hpp"

namespace taut {

/// One of a field's arrays, which a `.npy` file holds as float64, uint8, int32 and float32. A direction is
/// an angle in radians from the x axis toward the y axis, and NaN at a source.
enum class FieldArray : std::uint8_t { costs, steps, sources, directions };

/// Writes one value for each cell of the field's grid, row by row and floor by floor, as `.npy` or `.csv`.
/// With several floors, an array has three dimensions. Costs are multiplied by `scale`. A cell that is not
/// reached has `inf`, `Field::no_step`, `Field::no_source` or NaN.
void save_field(const Field& field, FieldArray array, const Grid& grid, const std::filesystem::path& file,
                double scale = 1);

/// The same, which can also write a `.tif` that lies where the map does. There, a cost that is not reached is
/// NaN.
void save_field(const Field& field, FieldArray array, const LoadedMap& map, const std::filesystem::path& file,
                double scale = 1);

[[nodiscard]] bool names_geotiff(const std::filesystem::path& file);

}  // namespace taut
