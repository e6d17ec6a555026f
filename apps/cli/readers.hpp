#pragma once

#include <charconv>
#include <filesystem>
#include <initializer_list>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "taut/names.hpp"
#include "taut/option_table.hpp"

namespace taut::cli {

/// The number that is the whole text, apart from spaces around it.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

std::string lower_case(std::string_view text);

/// The pieces between commas, empty ones too.
std::vector<std::string> split_at_commas(const std::string& text);

/// "a, b or c".
std::string one_of(std::span<const std::string_view> words);

/// The error for a value that is not what the argument takes.
UsageError expected(const std::string& what, std::string_view text);

double to_amount(std::string_view text);

/// A positive number, or "blocked" or "inf".
float to_cost(std::string_view text);

/// "N" or "WxH", in cells.
UnitSize to_unit_size(std::string_view text);

Reader read_flag(bool& target);
Reader read_file_name(std::filesystem::path& target);
Reader read_file_names(std::vector<std::filesystem::path>& targets);

/// A finite number, 0 or more, into a `double` or an optional one.
template <class Target>
Reader read_amount(Target& target) {
  return [&target](const std::string& text) { target = to_amount(text); };
}

/// A whole number, into a `Number` or an optional one.
template <class Number, class Target>
Reader read_count(Target& target, Number least, Number most = std::numeric_limits<Number>::max()) {
  return [&target, least, most](const std::string& text) {
    const std::optional<Number> number = to_number<Number>(text);
    if (!number || *number < least || *number > most) {
      const bool is_capped = most < std::numeric_limits<Number>::max();
      throw expected("a whole number from " + std::to_string(least) +
                         (is_capped ? " to " + std::to_string(most) : " up"),
                     text);
    }
    target = *number;
  };
}

/// One of `names<Enum>`, in any letter case, into an `Enum` or an optional one.
template <class Enum, class Target>
Reader read_name(Target& target) {
  Reader reader = [&target](const std::string& text) {
    const std::optional<Enum> value = from_name<Enum>(lower_case(text));
    if (!value) throw expected(one_of(names<Enum>), text);
    target = *value;
  };
  reader.choices = names<Enum>;
  return reader;
}

/// Refuses a command that names one file twice, since an output would replace the other. Empty names pass.
void require_distinct(const std::vector<std::filesystem::path>& files);

/// Appends arguments that the help lists under one heading.
void add_group(std::vector<Argument>& arguments, const std::string& heading,
               std::initializer_list<Argument> group);

}  // namespace taut::cli
