#pragma once

#include <filesystem>
#include <string>

#include "io/scratch.hpp"
#include "maps/costs_text.hpp"
#include "taut/io.hpp"

namespace taut {

inline std::filesystem::path sample(const std::string& name) {
  return TAUT_IO_TESTS_DIR "/samples/maps/" + name;
}

/// The costs in a map file, or the error.
inline std::string loaded(const std::filesystem::path& file, const LoadOptions& options = {}) {
  try {
    return costs_text(load(file, options));
  } catch (const FileError& error) {
    return error.what();
  }
}

inline std::string replaced(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

/// Every sample is one of these three maps.
inline constexpr const char* sample_walls = "1 # 1 1 1/1 1 # # 1/# 1 1 1 #";
inline constexpr const char* sample_unknown = "1 # 1 1 1/1 1 # ? 1/# 1 1 1 #";
inline constexpr const char* sample_costs = "1 # 7 1 1/1 1 # # 1/# 1 1 1 #";

class LoadingTest : public ScratchTest {
 protected:
  [[nodiscard]] std::string loaded_from(const std::string& name, const std::string& bytes,
                                        const LoadOptions& options = {}) const {
    put(name, bytes);
    return loaded(folder / name, options);
  }
};

}  // namespace taut
