#pragma once

#include <filesystem>
#include <span>

#include "taut/io.hpp"

namespace taut::bench {

/// For NumPy's `fromfile`.
template <class T>
void save_raw(const std::filesystem::path& file, std::span<const T> values) {
  write_file(file, {reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}

}  // namespace taut::bench
