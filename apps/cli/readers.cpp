#include "readers.hpp"

#include <fmt/core.h>

#include <cctype>
#include <cmath>
#include <set>

namespace taut::cli {

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const unsigned char letter : text) lower += static_cast<char>(std::tolower(letter));
  return lower;
}

std::string one_of(std::span<const std::string_view> words) {
  std::string list;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) list += i + 1 == words.size() ? " or " : ", ";
    list += words[i];
  }
  return list;
}

UsageError expected(const std::string& what, std::string_view text) {
  return UsageError(fmt::format("expected {}, not '{}'", what, text));
}

Reader read_flag(bool& target) {
  return [&target](const std::string&) { target = true; };
}

Reader read_file_name(std::filesystem::path& target) {
  return [&target](const std::string& text) {
    if (text.empty()) throw expected("a file's name", text);
    target = text;
  };
}

Reader read_real(double& target) {
  return [&target](const std::string& text) {
    const std::optional<double> number = to_number<double>(text);
    if (!number || !std::isfinite(*number)) throw expected("a number such as 1.5", text);
    target = *number;
  };
}

Reader read_endpoint(Endpoint& target) {
  return [&target](const std::string& text) {
    const std::size_t colon = text.find(':');
    const std::string_view cell = std::string_view(text).substr(0, colon);
    const std::size_t comma = cell.find(',');
    const auto x = to_number<int>(cell.substr(0, comma));
    const auto y = comma == std::string::npos ? std::nullopt : to_number<int>(cell.substr(comma + 1));
    if (!x || !y) throw expected("a cell's column and row, such as 3,7 or 3,7:ne", text);
    target = {*x, *y};
    if (colon == std::string::npos) return;
    target.corner = from_name<Corner>(lower_case(text.substr(colon + 1))).value_or(Corner::none);
    if (target.corner == Corner::none) throw expected("the corner nw, ne, sw or se", text.substr(colon + 1));
  };
}

void require_distinct(std::initializer_list<std::filesystem::path> files) {
  namespace fs = std::filesystem;
  std::set<fs::path> seen;
  for (const fs::path& file : files) {
    if (file.empty()) continue;
    std::error_code unresolved;
    const fs::path place = fs::weakly_canonical(fs::absolute(file), unresolved);
    if (unresolved || seen.insert(place).second) continue;
    throw UsageError(file.string() + " is named twice, and writing it would replace the other use");
  }
}

}  // namespace taut::cli
