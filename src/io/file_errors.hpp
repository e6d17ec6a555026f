#pragma once

#include <filesystem>
#include <new>

#include "io/map_formats.hpp"

namespace taut::detail {

/// Runs an action on a file, and puts the file's name on what goes wrong.
template <class Action>
auto naming_the_file(const std::filesystem::path& file, Action action) {
  try {
    return action();
  } catch (const BadFile& error) {
    throw FileError(file, error.what());
  } catch (const std::bad_alloc&) {
    throw FileError(file, "there is not enough memory for it");
  }
}

}  // namespace taut::detail
