#include "terminal.hpp"

#include <curses.h>
#include <termcap.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <string>

namespace taut::tui {
namespace {

/// How an ink looks with 256 colors, with 8, and with none. A color of -1 is the terminal's own.
struct Look {
  std::array<short, 2> rich;
  std::array<short, 2> basic;
  attr_t plain;
};

// In the order of Ink.
constexpr auto looks = std::to_array<Look>({
    {{-1, -1}, {-1, -1}, A_NORMAL},
    {{255, 24}, {COLOR_WHITE, COLOR_BLUE}, A_REVERSE},
    {{32, -1}, {COLOR_CYAN, -1}, A_BOLD},
    {{16, 221}, {COLOR_BLACK, COLOR_YELLOW}, A_REVERSE},
    {{234, 234}, {COLOR_BLACK, COLOR_BLACK}, A_NORMAL},
    {{180, 236}, {COLOR_YELLOW, COLOR_BLACK}, A_NORMAL},
    {{243, 243}, {COLOR_WHITE, COLOR_WHITE}, A_NORMAL},
    {{231, 237}, {COLOR_WHITE, COLOR_BLACK}, A_BOLD},
    {{16, 45}, {COLOR_BLACK, COLOR_CYAN}, A_BOLD},
    {{180, 234}, {COLOR_YELLOW, COLOR_BLACK}, A_NORMAL},
    {{174, 88}, {COLOR_WHITE, COLOR_RED}, A_NORMAL},
    {{195, 33}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD},
    {{22, 77}, {COLOR_BLACK, COLOR_GREEN}, A_BOLD},
    {{16, 226}, {COLOR_BLACK, COLOR_YELLOW}, A_REVERSE},
    {{16, 213}, {COLOR_BLACK, COLOR_MAGENTA}, A_REVERSE},
    {{16, 231}, {COLOR_BLACK, COLOR_CYAN}, A_REVERSE},
});

// ncurses asks the terminal for clicks, but not for drags, and not always in xterm's SGR format.
constexpr std::string_view report_drags = "\033[?1002h\033[?1006h";
constexpr std::string_view report_no_mouse = "\033[?1002l\033[?1000l\033[?1006l";

// If clicks were asked for, a press and a release that arrive together would be merged into one.
constexpr mmask_t mouse_events = BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED |
                                 BUTTON4_PRESSED | BUTTON5_PRESSED | BUTTON_SHIFT | BUTTON_CTRL | BUTTON_ALT |
                                 REPORT_MOUSE_POSITION;

// ncurses keeps only the last 8 mouse events of a burst, so SGR reports are a key of our own.
constexpr const char* sgr_report_start = "\033[<";
constexpr int sgr_report_key = KEY_MAX + 1024;  // Above the codes that ncurses gives to extended keys.

constexpr std::array fatal_signals{SIGHUP,  SIGINT,  SIGQUIT, SIGILL,  SIGABRT, SIGBUS,  SIGFPE,
                                   SIGSEGV, SIGPIPE, SIGALRM, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};

// A signal handler may not call ncurses, so what it needs is prepared here.
termios saved_modes;
std::string farewell;
volatile std::sig_atomic_t has_resumed = 0;

void send(std::string_view bytes) {
  [[maybe_unused]] const auto written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
}

void restore_and_die(int number) {
  send(farewell);
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &saved_modes);
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void set_handlers(void (*on_fatal)(int), void (*on_resume)(int)) {
  for (const int number : fatal_signals) {
    if (std::signal(number, on_fatal) == SIG_IGN) std::signal(number, SIG_IGN);
  }
  std::signal(SIGCONT, on_resume);
}

std::string_view capability(const char* name) {
  const char* text = tigetstr(name);
  const std::string_view bytes = text != nullptr ? text : "";
  return bytes.substr(0, bytes.find("$<"));  // Without the padding of hardware terminals.
}

/// Asked first, since ncurses leaks memory when it fails to open a terminal.
bool can_place_cursor() { return tgetent(nullptr, std::getenv("TERM")) == 1 && !capability("cup").empty(); }

void start_colors() {
  const char* no_color = std::getenv("NO_COLOR");
  if (!has_colors() || (no_color != nullptr && *no_color != '\0')) return;
  start_color();
  use_default_colors();
  for (std::size_t ink = 0; ink < looks.size(); ++ink) {
    const auto [front, back] = COLORS == 256 ? looks[ink].rich : looks[ink].basic;
    init_pair(static_cast<short>(ink + 1), front, back);
  }
}

int plain_key(int key) {
  // clang-format off
  constexpr auto synonyms = std::to_array<std::array<int, 2>>({
      {KEY_LEFT, 'h'},  {KEY_DOWN, 'j'},  {KEY_UP, 'k'},    {KEY_RIGHT, 'l'},
      {KEY_SLEFT, 'H'}, {KEY_SF, 'J'},    {KEY_SR, 'K'},    {KEY_SRIGHT, 'L'},
      {KEY_HOME, 'H'},  {KEY_NPAGE, 'J'}, {KEY_PPAGE, 'K'}, {KEY_END, 'L'},
      {KEY_ENTER, '\n'}, {KEY_F(1), '?'}});
  // clang-format on
  for (const auto& [special, plain] : synonyms) {
    if (key == special) return plain;
  }
  return key;
}

/// The rest of a key that the terminal's description lacks, whose letters would be taken for commands.
void skip_escape_sequence() {
  int key = getch();
  if (key != '[' && key != 'O') return;
  do {
    key = getch();
  } while (key != ERR && key < '@');
}

/// The rest of an SGR report: "code;column;row", and then 'M', or 'm' for a release.
MEVENT read_sgr_report() {
  constexpr int wait_millis = 500;  // A slow link may split a report.
  std::array<int, 3> numbers{};
  std::size_t count = 0;
  timeout(wait_millis);
  int key = getch();
  for (; (key >= '0' && key <= '9') || (key == ';' && count + 1 < numbers.size()); key = getch()) {
    if (key == ';') {
      ++count;
    } else {
      numbers[count] = std::min(10 * numbers[count] + key - '0', 1 << 20);
    }
  }
  timeout(0);
  if (key != 'M' && key != 'm') return {};

  constexpr int modifier_bits = 4 | 8 | 16;
  const auto [code, column, row] = numbers;
  MEVENT event{.x = column - 1, .y = row - 1};
  if ((code & modifier_bits) != 0) event.bstate = BUTTON_SHIFT;  // All modifiers mean the same here.
  // clang-format off
  switch (code & ~modifier_bits) {
    case 0: event.bstate |= key == 'M' ? BUTTON1_PRESSED : BUTTON1_RELEASED; break;
    case 2: event.bstate |= key == 'M' ? BUTTON3_PRESSED : BUTTON3_RELEASED; break;
    case 32: event.bstate |= REPORT_MOUSE_POSITION; break;
    case 64: event.bstate |= BUTTON4_PRESSED; break;
    case 65: event.bstate |= BUTTON5_PRESSED; break;
    default: break;
  }
  // clang-format on
  return event;
}

std::optional<Input> mouse_input(const MEVENT& event) {
  const auto has = [&](mmask_t mask) { return (event.bstate & mask) != 0; };
  const Cell position{event.x, event.y};
  if (has(BUTTON4_PRESSED | BUTTON5_PRESSED)) {
    const int sign = has(BUTTON4_PRESSED) ? -1 : 1;
    const bool is_sideways = has(BUTTON_SHIFT | BUTTON_CTRL | BUTTON_ALT);
    return Input{.kind = Input::Kind::wheel, .direction = is_sideways ? Cell{sign, 0} : Cell{0, sign}};
  }
  if (has(BUTTON1_PRESSED)) return Input{.kind = Input::Kind::press, .position = position};
  if (has(BUTTON1_RELEASED)) return Input{.kind = Input::Kind::release, .position = position};
  if (has(BUTTON3_PRESSED)) return Input{.kind = Input::Kind::right_press, .position = position};
  if (has(REPORT_MOUSE_POSITION)) return Input{.kind = Input::Kind::drag, .position = position};
  return std::nullopt;
}

}  // namespace

Terminal::Terminal() {
  if (!is_connected() || !can_place_cursor() || tcgetattr(STDIN_FILENO, &saved_modes) != 0) return;
  std::setlocale(LC_CTYPE, "");
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr) return;
  const bool has_pointer = mousemask(mouse_events, nullptr) != 0;
  farewell = has_pointer ? report_no_mouse : "";
  for (const char* name : {"sgr0", "op", "cnorm", "rmkx", "rmcup"}) farewell += capability(name);
  set_handlers(restore_and_die, [](int) { has_resumed = 1; });
  has_resumed = 1;

  cbreak();
  noecho();
  keypad(stdscr, true);
  define_key(sgr_report_start, sgr_report_key);
  set_escdelay(50);
  mouseinterval(0);
  curs_set(0);
  start_colors();
}

Terminal::~Terminal() {
  if (screen_ == nullptr) return;
  if (has_mouse()) send(report_no_mouse);
  flushinp();
  endwin();
  set_handlers(SIG_DFL, SIG_DFL);
  delscreen(screen_);
}

bool Terminal::is_connected() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

Rect Terminal::screen() { return {0, 0, COLS, LINES}; }

std::vector<Input> Terminal::read(std::chrono::milliseconds patience) {
  std::vector<Input> inputs;
  timeout(static_cast<int>(patience.count()));
  for (int key = getch(); key != ERR; key = getch()) {
    timeout(0);
    if (key == sgr_report_key) {
      if (const auto input = mouse_input(read_sgr_report())) inputs.push_back(*input);
    } else if (key == KEY_MOUSE) {
      // From an older terminal or the Linux console. ncurses hands out a burst last first.
      const auto burst = static_cast<std::ptrdiff_t>(inputs.size());
      for (MEVENT event; getmouse(&event) == OK;) {
        if (const auto input = mouse_input(event)) inputs.insert(inputs.begin() + burst, *input);
      }
    } else if (key == '\033') {
      skip_escape_sequence();
      inputs.push_back({.key = key});
    } else if (key != KEY_RESIZE) {
      inputs.push_back({.key = plain_key(key)});
    }
  }
  return inputs;
}

void Terminal::begin_frame() { erase(); }

void Terminal::end_frame() {
  refresh();
  if (has_resumed != 0 && has_mouse()) send(report_drags);
  has_resumed = 0;
}

int Terminal::write(Cell at, std::string_view text, Ink ink, int end) {
  if (at.x >= end || move(at.y, at.x) == ERR) return end;
  const auto number = static_cast<short>(ink);
  if (COLORS > 0) {
    attr_set(ink == Ink::key || ink >= Ink::start ? A_BOLD : A_NORMAL, static_cast<short>(number + 1),
             nullptr);
  } else {
    attr_set(looks.at(number).plain, 0, nullptr);
  }
  // No character is wider in columns than it is long in bytes.
  std::string shown(text.substr(0, end - at.x));
  std::replace_if(
      shown.begin(), shown.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, '?');
  addstr(shown.c_str());
  return getcury(stdscr) == at.y ? getcurx(stdscr) : end;
}

}  // namespace taut::tui
