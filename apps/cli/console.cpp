#include "console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace taut::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
  throw std::system_error(errno, std::generic_category(), "standard output cannot be written");
}

void print_notes(std::span<const std::string> notes) {
  for (const std::string& note : notes) fmt::print(stderr, "Note: {}\n", note);
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0 && environment("TERM") != "dumb"; }

bool wants_color() { return is_terminal(stdout) && environment("NO_COLOR").empty(); }

std::string duration_text(double micros) {
  const auto text = [](double value, std::string_view unit) {
    const int decimals = static_cast<int>(value < 9.995) + static_cast<int>(value < 99.95);
    return fmt::format("{:.{}f} {}", value, decimals, unit);
  };
  if (micros < 999.5) return text(micros, "µs");
  return micros < 999.5e3 ? text(micros / 1e3, "ms") : text(micros / 1e6, "s");
}

std::string count_text(std::uint64_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

Batch::Progress ProgressBar::follow(std::size_t done_before) {
  if (!is_terminal(stderr)) return {};
  return [this, done_before](std::size_t done) {
    show(done_before + done);
    return true;
  };
}

void ProgressBar::show(std::size_t done) {
  if (done == 0) return;
  const double micros_left =
      stopwatch_.micros() * static_cast<double>(total_ - done) / static_cast<double>(done);
  draw(static_cast<double>(done) / static_cast<double>(total_),
       fmt::format("{} of {}, {:.0f} s left", count_text(done), count_text(total_), micros_left / 1e6));
}

void ProgressBar::draw(double share, std::string_view caption) {
  constexpr int width = 30;
  const auto filled = static_cast<int>(width * share);
  fmt::print(stderr, "\r{:█<{}}{:░<{}} {}\x1b[K", "", filled, "", width - filled, caption);
  is_shown_ = true;
}

void ProgressBar::hide() {
  if (is_shown_) std::fputs("\r\x1b[K", stderr);
  is_shown_ = false;
}

}  // namespace taut::cli
