#include "tui/session.hpp"

#include <fmt/core.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace taut::test {

std::string mouse_report(int button, int column, int row, bool is_down) {
  return fmt::format("\033[<{};{};{}{}", button, column + 1, row + 1, is_down ? 'M' : 'm');
}

Session::Session(std::string_view drawing, std::string_view environment, std::string_view file_name,
                 std::string_view options) {
  std::string pattern = std::filesystem::temp_directory_path() / "taut-tui-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
  if (!drawing.empty()) std::ofstream(folder_ / file_name) << drawing;
  std::ofstream(folder_ / "run.sh") << fmt::format(
      "ulimit -c 0; trap : INT QUIT; stty -g > before\n"
      "sh -c 'echo $$ > pid; exec \"$@\"' sh env TERM=xterm-256color NO_COLOR= {} '{}' tui {} {}\n"
      "echo \"exit status $?\"; stty -g > after; cat\n",
      environment, TAUT_PROGRAM, drawing.empty() ? "" : "*.txt", options);
  tmux(fmt::format("-f /dev/null new-session -d -x 80 -y 24 -c '{}' sh run.sh", folder_.string()));
}

Session::~Session() {
  hang_up();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Session::press(std::string_view keys) const { tmux(fmt::format("send-keys -- {}", keys)); }

void Session::mouse(int button, int column, int row, bool is_down) const {
  send(mouse_report(button, column, row, is_down));
}

void Session::send(std::string_view bytes) const { tmux(fmt::format("send-keys -l '{}'", bytes)); }

void Session::resize(int columns, int rows) const {
  tmux(fmt::format("resize-window -x {} -y {}", columns, rows));
}

void Session::send_signal(int number) const { kill(std::stoi(text_in("pid")), number); }

void Session::hang_up() const { tmux("kill-server"); }

std::string Session::screen(bool with_colors) const {
  return tmux(with_colors ? "capture-pane -p -e" : "capture-pane -p");
}

testing::AssertionResult Session::shows(std::string_view text) const {
  return wait_until([&] { return screen().find(text) != std::string::npos; });
}

testing::AssertionResult Session::is_restored() const {
  return wait_until([&] { return modes() == "0100" && text_in("after") == text_in("before"); });
}

testing::AssertionResult Session::has_ended() const {
  // An orphan that nobody reaps stays listed, as a zombie.
  const std::string status_file = fmt::format("/proc/{}/stat", std::stoi(text_in("pid")));
  return wait_until([&] {
    return kill(std::stoi(text_in("pid")), 0) != 0 || text_in(status_file).find(") Z") != std::string::npos;
  });
}

std::string Session::modes() const {
  return tmux("display -p '#{alternate_on}#{cursor_flag}#{mouse_any_flag}#{keypad_cursor_flag}'")
      .substr(0, 4);
}

std::string Session::tmux(std::string_view command) const {
  const std::string line = fmt::format("tmux -u -S '{}' {} 2>&1", (folder_ / "socket").string(), command);
  std::string output;
  if (std::FILE* pipe = popen(line.c_str(), "r")) {
    for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) output += static_cast<char>(byte);
    pclose(pipe);
  }
  return output;
}

std::string Session::text_in(std::string_view file) const {
  std::ostringstream text;
  text << std::ifstream(folder_ / file).rdbuf();
  return text.str();
}

testing::AssertionResult Session::wait_until(const std::function<bool()>& is_met) const {
  for (int tries = testing::Test::HasFailure() ? 10 : 500; tries > 0; --tries) {
    if (is_met()) return testing::AssertionSuccess();
    std::this_thread::sleep_for(std::chrono::milliseconds(15));
  }
  return testing::AssertionFailure() << "The terminal shows:\n" << screen();
}

}  // namespace taut::test
