#include "maps/json_lines.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace taut::detail {
namespace {

/// A member by its key, or else an item by its index.
struct JsonStep {
  const std::string* key = nullptr;
  std::size_t index = 0;
};

// NOLINTNEXTLINE(misc-no-recursion): `JsonBuilder` limits the depth
bool find_json_steps(const Json& from, const Json& target, std::vector<JsonStep>& steps) {
  if (&from == &target) return true;
  const auto* const list = from.as<Json::List>();
  const auto* const object = from.as<Json::Object>();
  std::size_t count = list != nullptr ? list->size() : 0;
  if (object != nullptr) count = object->size();
  for (std::size_t i = 0; i < count; ++i) {
    steps.push_back({object != nullptr ? &(*object)[i].key : nullptr, i});
    if (find_json_steps(object != nullptr ? (*object)[i].value : (*list)[i], target, steps)) return true;
    steps.pop_back();
  }
  return false;
}

/// Takes the next string, number, word or bracket off the text. Commas and colons count as space.
std::string_view take_json_token(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,:\xEF\xBB\xBF"), text.size()));
  std::size_t size = 1;
  if (text.starts_with('"')) {
    while (size < text.size() && text[size] != '"') size += text[size] == '\\' ? 2 : 1;
    ++size;
  } else if (text.substr(0, 1).find_first_of("[]{}") != 0) {
    size = text.find_first_of(" \t\r\n,]}");
  }
  const std::string_view token = text.substr(0, size);
  text.remove_prefix(token.size());
  return token;
}

/// Takes a whole value off the text, and gives its first token; or nothing at the end of a list or an object.
std::string_view take_json_value(std::string_view& text) {
  const auto nesting = [](std::string_view token) {
    return static_cast<int>(token == "[" || token == "{") - static_cast<int>(token == "]" || token == "}");
  };
  const std::string_view first = take_json_token(text);
  for (int depth = nesting(first); depth > 0 && !text.empty();) depth += nesting(take_json_token(text));
  return nesting(first) < 0 ? std::string_view() : first;
}

/// The text from the child on, in a text that starts with its list or object. Of equal keys the last counts.
std::optional<std::string_view> find_json_child(std::string_view text, JsonStep step) {
  const std::string quoted_key = step.key != nullptr ? '"' + *step.key + '"' : "";
  std::optional<std::string_view> child;
  take_json_token(text);
  for (std::size_t i = 0; step.key != nullptr || i <= step.index; ++i) {
    const std::string_view key = step.key != nullptr ? take_json_value(text) : "";
    if (step.key != nullptr && key.empty()) break;
    if (step.key != nullptr ? key == quoted_key : i == step.index) child = text;
    if (take_json_value(text).empty()) break;
  }
  return child;
}

}  // namespace

std::size_t line_of_value(const Json& value, const Json& root, std::string_view text) {
  std::vector<JsonStep> steps;
  if (text.empty() || !find_json_steps(root, value, steps)) return 0;
  std::string_view rest = text;
  for (const JsonStep step : steps) {
    const std::optional<std::string_view> child = find_json_child(rest, step);
    if (!child) break;  // A key that is spelled with escapes gets the line of its object.
    rest = *child;
  }
  take_json_token(rest);
  const std::string_view before = text.substr(0, text.size() - rest.size());
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  return 1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), line_end));
}

}  // namespace taut::detail
