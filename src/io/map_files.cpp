#include "taut/io/map_files.hpp"

#include <string>
#include <utility>

namespace taut {
namespace {

template <class Value>
Value value_or_throw(Result<Value> result, const std::filesystem::path& file) {
  if (!result) throw FileError(file, result.error().message());
  return *std::move(result);
}

}  // namespace

Grid load(const std::filesystem::path& file) { return value_or_throw(parse_map(read_file(file)), file); }

void save(const Grid& grid, const std::filesystem::path& file) {
  const std::string extension = lower_extension(file);
  if (extension == ".map") {
    write_file(file, value_or_throw(format_movingai(grid), file));
  } else if (extension == ".txt") {
    write_file(file, value_or_throw(format_drawing(grid), file));
  } else {
    throw FileError(file, "a map's name must end in .map (Moving AI) or .txt (a drawing)");
  }
}

std::vector<ScenarioQuery> load_scenario(const std::filesystem::path& file, const Grid& grid) {
  return value_or_throw(parse_scenario(read_file(file), grid), file);
}

}  // namespace taut
