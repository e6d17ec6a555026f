#include <algorithm>
#include <fstream>
#include <string>
#include <system_error>

#include "io/file_errors.hpp"
#include "io/map_formats.hpp"
#include "taut/io/map_files.hpp"
#include "taut/maps/raster.hpp"

namespace taut {
namespace {

/// The first bytes of a file that is longer than `least_size`. A pipe is left unread.
std::string head_of(const std::filesystem::path& file, std::uintmax_t least_size, std::size_t count) {
  std::error_code has_no_size;
  if (std::filesystem::file_size(file, has_no_size) <= least_size || has_no_size) return {};
  std::string head(count, '\0');
  std::ifstream(file, std::ios::binary).read(head.data(), static_cast<std::streamsize>(count));
  return head;
}

/// Reads a map's file. If it is a long one, its header is first checked against the limits.
std::string read_map_bytes(const std::filesystem::path& file, const LoadOptions& options) {
  if (const std::string head = head_of(file, 1 << 24, 1 << 17); !head.empty()) {
    try {
      detail::decode_map(head, lower_extension(file), options, [](const std::string&) { return ""; });
    } catch (const detail::BadFile& error) {
      if (error.is_too_large) throw;
    }
  }
  return read_file(file);
}

/// Whether `decode_map` would take the file for a NumPy array, which need not be in memory all at once.
bool is_array(const std::filesystem::path& file, const LoadOptions& options) {
  return options == LoadOptions{.table = options.table} && head_of(file, 0, npy_magic.size()) == npy_magic;
}

Grid read_array(const std::filesystem::path& file, const TableOptions& options) {
  std::ifstream stream(file, std::ios::binary);
  std::string bytes;
  const auto take = [&](std::size_t count) {
    bytes.resize(count);
    stream.read(bytes.data(), static_cast<std::streamsize>(count));
    return std::string_view(bytes.data(), static_cast<std::size_t>(stream.gcount()));
  };
  return detail::value_or_throw(read_npy(std::filesystem::file_size(file), take, options));
}

std::filesystem::path file_beside(const std::filesystem::path& map, std::string name) {
  namespace fs = std::filesystem;
  std::error_code missing;
  // Windows parts folders with backslashes.
  if (!fs::exists(map.parent_path() / name, missing)) std::replace(name.begin(), name.end(), '\\', '/');
  fs::path file = map.parent_path() / name;
  // A map must not be able to make us wait on a pipe or a terminal.
  if (!fs::is_regular_file(file, missing)) throw detail::MissingFile("there is no file " + file.string());
  return file;
}

std::vector<std::string> files_above(const std::filesystem::path& map, int levels_up) {
  namespace fs = std::filesystem;
  std::error_code unreadable;
  fs::path folder = fs::weakly_canonical(fs::absolute(map), unreadable);
  for (int level = 0; level <= levels_up; ++level) {
    if (!folder.has_relative_path()) return {};
    folder = folder.parent_path();
  }
  std::vector<std::string> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable))
    files.push_back(entry.path().string());
  return files;
}

/// An ASCII grid has its coordinate system in a file beside it.
void read_projection(LoadedMap& map) {
  std::filesystem::path file = map.files.front();
  std::error_code missing;
  if (lower_extension(file) != ".asc" || !map.frame ||
      !is_regular_file(file.replace_extension(".prj"), missing))
    return;
  map.system = CoordinateSystem::from_wkt(read_file(map.files.emplace_back(file)));
  detail::value_or_throw(place_raster(affine_of(*map.frame), map.grid.height(), map.system.is_in_degrees()));
}

}  // namespace

LoadedMap load_map(const std::filesystem::path& file, const LoadOptions& options) {
  std::vector<std::filesystem::path> files = {file};
  const auto read_beside = [&](const std::string& name) {
    return read_map_bytes(files.emplace_back(file_beside(file, name)), {});
  };
  LoadedMap map = detail::naming_the_file(file, [&]() -> LoadedMap {
    if (is_array(file, options)) return {read_array(file, options.table)};
    return detail::decode_map(read_map_bytes(file, options), lower_extension(file), options, read_beside,
                              [&](int levels_up) { return files_above(file, levels_up); });
  });
  map.files = std::move(files);
  detail::naming_the_file(file, [&] { read_projection(map); });
  return map;
}

Grid load(const std::filesystem::path& file, const LoadOptions& options) {
  return load_map(file, options).grid;
}

std::vector<float> load_heights(const std::filesystem::path& file, const Grid& grid) {
  return detail::naming_the_file(file, [&] { return detail::decode_heights(read_file(file), grid); });
}

std::vector<ScenarioQuery> load_scenario(const std::filesystem::path& file, const Grid& grid) {
  return detail::naming_the_file(
      file, [&] { return detail::value_or_throw(parse_scenario(read_file(file), grid)); });
}

QueryList load_queries(const std::filesystem::path& file, const LoadedMap& map, Units units) {
  return detail::naming_the_file(file, [&] {
    return detail::value_or_throw(parse_queries(read_file(file), map.grid, units, map.frame));
  });
}

SiteList load_sites(const std::filesystem::path& file, const LoadedMap& map, Units units) {
  return detail::naming_the_file(
      file, [&] { return detail::value_or_throw(parse_sites(read_file(file), units, map.frame)); });
}

}  // namespace taut
