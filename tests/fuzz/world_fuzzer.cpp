// World files. One that is read must be written, and read back the same.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <string>
#include <string_view>

#include "io/map_formats.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

/// Most changes of bytes only break the JSON, so half of the changes replace a number with another value.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  constexpr auto values =
      std::to_array<std::string_view>({"0", "1", "2", "3", "-1", "0.5", "32768", "1e30", "1e39", "null",
                                       "true", "[]", "[1, 0, 1]", "{}", "\"x\""});
  std::minstd_rand random(seed);
  std::string text(data, data + size);
  const std::size_t first = text.find_first_of("0123456789", random() % (size + 1));
  if (first == std::string::npos || random() % 2 == 0) return LLVMFuzzerMutate(data, size, max_size);
  text.replace(first, text.find_first_not_of("0123456789.e", first) - first,
               values[random() % values.size()]);
  text.resize(std::min(text.size(), max_size));
  std::copy(text.begin(), text.end(), data);
  return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace taut;
  LoadedMap map{Grid(1, 1)};
  try {
    map = detail::decode_world({reinterpret_cast<const char*>(data), size});
  } catch (const detail::BadFile&) {
    return 0;
  }
  const std::string text = format_world(map);
  const LoadedMap again = detail::decode_world(text);
  const bool is_same = format_world(again) == text && again.grid.closed_sides() == map.grid.closed_sides() &&
                       std::ranges::equal(again.grid.links(), map.grid.links()) &&
                       again.grid.heights() == map.grid.heights() && again.query.goals == map.query.goals;
  if (!is_same) std::abort();
  return 0;
}
