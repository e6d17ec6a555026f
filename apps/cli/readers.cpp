#include "readers.hpp"

#include <fmt/core.h>

#include <cctype>
#include <cmath>
#include <set>
#include <sstream>

#include "taut/grid.hpp"

namespace taut::cli {

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const unsigned char letter : text) lower += static_cast<char>(std::tolower(letter));
  return lower;
}

std::vector<std::string> split_at_commas(const std::string& text) {
  std::vector<std::string> items;
  std::istringstream list(text + ',');
  for (std::string item; std::getline(list, item, ',');) items.push_back(item);
  return items;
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

double to_amount(std::string_view text) {
  const std::optional<double> number = to_number<double>(text);
  if (!number || !std::isfinite(*number) || *number < 0)
    throw expected("a number from 0 up, such as 1.5", text);
  return *number;
}

float to_cost(std::string_view text) {
  const float cost = lower_case(text) == "blocked" ? blocked : to_number<float>(text).value_or(0);
  if (!(cost > 0)) throw expected("a cost above 0, or blocked", text);
  return cost;
}

UnitSize to_unit_size(std::string_view text) {
  const OptionRange& range = size_option.range;
  const std::size_t times = text.find_first_of("xX");
  const int width = to_number<int>(text.substr(0, times)).value_or(0);
  const int height = times == std::string::npos ? width : to_number<int>(text.substr(times + 1)).value_or(0);
  if (!range.holds(width) || !range.holds(height)) {
    throw expected(fmt::format("a whole number from {:.0f} to {:.0f}, or a width and a height such as 3x1",
                               range.least, range.most),
                   text);
  }
  return {width, height};
}

Reader read_flag(bool& target) {
  return [&target](const std::string&) { target = true; };
}

Reader read_file_name(std::filesystem::path& target) {
  Reader reader = [&target](const std::string& text) {
    if (text.empty()) throw expected("a file's name", text);
    target = text;
  };
  reader.takes_file = true;
  return reader;
}

Reader read_file_names(std::vector<std::filesystem::path>& targets) {
  Reader reader = [&targets](const std::string& text) { read_file_name(targets.emplace_back()).take(text); };
  reader.takes_file = true;
  return reader;
}

void add_group(std::vector<Argument>& arguments, const std::string& heading,
               std::initializer_list<Argument> group) {
  for (const Argument& argument : group) arguments.emplace_back(argument).group = heading;
}

void require_distinct(const std::vector<std::filesystem::path>& files) {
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
