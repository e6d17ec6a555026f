#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>
#include <vector>

#include "taut/coordinates.hpp"

struct screen;

namespace taut::tui {

enum class Ink : std::uint8_t {
  text,
  bar,
  key,
  warning,
  ground,
  costly,
  wall,
  side,
  link,
  scanned,
  checked,
  open,
  path,
  start,
  goal,
  cursor,
};

struct Input {
  enum class Kind : std::uint8_t { key, press, right_press, drag, release, wheel };

  Kind kind = Kind::key;
  int key = 0;     ///< A character. Arrows come as h, j, k and l, and with Shift as capitals.
  Cell position;   ///< The mouse's column and row.
  Cell direction;  ///< Of the wheel.
};

/// All use of ncurses. The terminal is restored when this is destroyed, and by any signal that ends the
/// program and can be caught.
class Terminal {
 public:
  static constexpr std::chrono::milliseconds idle{500};

  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  [[nodiscard]] bool is_open() const { return screen_ != nullptr; }
  [[nodiscard]] static bool is_connected();

  /// In columns and rows.
  [[nodiscard]] static Rect screen();

  /// Waits at most this long for input, and returns all that there is.
  static std::vector<Input> read(std::chrono::milliseconds patience);

  static void begin_frame();
  static void end_frame();

  /// Writes as much of the text as fits before the column `end`, and returns the column after it.
  static int write(Cell at, std::string_view text, Ink ink, int end);

 private:
  ::screen* screen_ = nullptr;
};

}  // namespace taut::tui
