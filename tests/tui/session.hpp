#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace taut::test {

/// An xterm mouse report in the SGR format, for a column and row counted from 0.
std::string mouse_report(int button, int column, int row, bool is_down = true);

/// `taut tui` in a pseudo-terminal of 80 × 24. A private tmux server plays the terminal and tells what it
/// shows.
class Session {
 public:
  /// Without a drawing the viewer makes its own map. `environment` is a list such as "TERM=vt100".
  explicit Session(std::string_view drawing = "", std::string_view environment = "",
                   std::string_view file_name = "map.txt", std::string_view options = "");
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// Presses keys, given by tmux's names for them: "Right Space q".
  void press(std::string_view keys) const;

  void mouse(int button, int column, int row, bool is_down = true) const;

  /// Sends bytes at once, so that the viewer finds them all in its input.
  void send(std::string_view bytes) const;

  void resize(int columns, int rows) const;
  void send_signal(int number) const;
  void hang_up() const;

  [[nodiscard]] std::string screen(bool with_colors = false) const;

  /// These wait for the state that they name.
  [[nodiscard]] testing::AssertionResult shows(std::string_view text) const;
  [[nodiscard]] testing::AssertionResult is_restored() const;
  [[nodiscard]] testing::AssertionResult has_ended() const;

  /// Whether the alternate screen, the cursor, mouse reports and the keypad mode are on, as four digits.
  [[nodiscard]] std::string modes() const;

 private:
  std::string tmux(std::string_view command) const;
  [[nodiscard]] std::string text_in(std::string_view file) const;
  [[nodiscard]] testing::AssertionResult wait_until(const std::function<bool()>& is_met) const;

  std::filesystem::path folder_;
};

}  // namespace taut::test
