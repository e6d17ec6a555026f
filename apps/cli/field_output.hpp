#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "search_arguments.hpp"
#include "taut/field.hpp"
#include "taut/io/picture.hpp"

namespace taut::cli {

/// A field runs between cells, so a real position stands for its cell unless it is the center of a disc.
std::vector<Goal> field_sources(const Setup& setup, std::span<const Target> targets);

/// Adds the goals to a picture.
void mark_goals(Overlay& overlay, const Grid& grid, std::span<const Goal> goals, Vertices vertices);

/// Throws unless the name is that of a table or, if it `may_be_picture`, of a picture.
void check_field_file(const std::filesystem::path& file, bool may_be_picture);

/// Writes the costs as a table, or as a heat map with the path on it if there is one.
void save_field_costs(const std::filesystem::path& file, const Setup& setup, std::span<const Goal> sources,
                      const Field& field, const Path* path = nullptr);

}  // namespace taut::cli
