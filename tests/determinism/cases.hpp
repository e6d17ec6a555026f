#pragma once

// Reads queries.txt, whose heading explains it.

#include <cstdint>
#include <cstring>
#include <istream>
#include <string>

namespace determinism {

inline constexpr int trip_count = 16;
inline constexpr int fleet_draws = 150;
inline constexpr double plane_x = 0.3;
inline constexpr double plane_y = 0.7;

struct Case {
  std::string map;
  int width = 0;
  int height = 0;
  std::uint64_t seed = 0;
  std::string costs;
  std::string algorithm;
  std::string moves;
  std::string ends;
  double radius = 0;
  std::uint32_t hash = 0;
};

inline bool is_comment(const std::string& line) { return line.empty() || line[0] == '#'; }

inline std::istream& operator>>(std::istream& in, Case& c) {
  return in >> c.map >> c.width >> c.height >> c.seed >> c.costs >> c.algorithm >> c.moves >> c.ends >>
         c.radius >> std::hex >> c.hash;
}

inline float varied_cost(int x, int y) {
  const int tenths = 5 + (x / 4 * 3 + y / 4 * 5) % 23;
  return static_cast<float>(tenths / 10.0);
}

struct Hash {
  std::uint32_t value = 2166136261U;

  void add(double number) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    for (int byte = 0; byte < 8; ++byte) value = (value ^ ((bits >> (8 * byte)) & 0xFFU)) * 16777619U;
  }
};

}  // namespace determinism
