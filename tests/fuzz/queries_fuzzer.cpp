// Scenarios and CSV files of queries or sites, plans, and the results written for them.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/map_formats.hpp"
#include "taut/io/fleet_files.hpp"
#include "taut/io/matrix_files.hpp"
#include "taut/io/results.hpp"
#include "taut/io/vehicle_results.hpp"
#include "taut/maps/queries.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace taut;
  static const Grid grid(5, 3);
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const auto list = parse_queries(text, grid, static_cast<Units>(size % 3), Frame{0.05, {-1, 2, 0.5}, 3});
  std::string results;
  for (std::size_t i = 0; list && i < list->queries.size(); ++i) append_result_csv(results, *list, i, {});
  const auto drives = parse_vehicle_queries(text, static_cast<Units>(size % 3));
  for (std::size_t i = 0; drives && i < drives->given.size(); ++i)
    append_vehicle_csv(results, *drives, i, {});
  const auto sites = parse_sites(text, static_cast<Units>(size % 3), Frame{0.05, {-1, 2, 0.5}, 3});
  if (sites) write_matrix_csv({.columns = sites->sites.size()}, {}, *sites, [](std::string_view /*line*/) {});
  try {
    const std::vector<Timetable> paths = detail::decode_timetables(text);
    results = check_json(grid, check_plan(grid, paths)) + draw_fleet_svg(grid, paths);
  } catch (const detail::BadFile& error) {
    results = error.what();
  }
  return 0;
}
