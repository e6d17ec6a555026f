#include "maps/json_cursor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "maps/errors.hpp"
#include "maps/json_lines.hpp"

namespace taut::detail {
namespace {

const Json& null_json() {
  static const Json null;
  return null;
}

std::string json_summary(const Json& json) {
  if (const auto* flag = json.as<bool>()) return *flag ? "true" : "false";
  if (const auto* number = json.as<double>()) return number_text(*number);
  if (const auto* text = json.as<std::string>()) return quote(*text);
  if (const auto* list = json.as<Json::List>()) return "a list of " + std::to_string(list->size());
  return "an object";
}

/// "a, b or c", where `last_separator` is " or ".
std::string joined_words(std::span<const std::string_view> words, std::string_view last_separator) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? last_separator : ", ";
    text += words[i];
  }
  return text;
}

}  // namespace

JsonCursor::JsonCursor(const JsonCursor& parent, const Json* value, const std::string& step)
    : value_(value != nullptr ? value : &null_json()),
      nearest_(value != nullptr ? value : parent.nearest_),
      source_(parent.source_),
      path_(parent.path_ + step) {}

JsonCursor JsonCursor::operator[](std::string_view key) const {
  return {*this, value_->find(key), std::string(path_.empty() ? "" : ".").append(key)};
}

JsonCursor JsonCursor::operator[](const JsonMember& member) const {
  return {*this, &member.value, '[' + quote(member.key) + ']'};
}

JsonCursor JsonCursor::operator[](std::size_t index) const {
  const auto* const list = value_->as<Json::List>();
  const Json* const item = list != nullptr && index < list->size() ? &(*list)[index] : nullptr;
  return {*this, item, '[' + std::to_string(index) + ']'};
}

void JsonCursor::fail(MapError error) const {
  if (has_failed()) return;
  if (!path_.empty()) error.cause = path_ + ": " + error.cause;
  error.line = line_of_value(*nearest_, source_->root, source_->text);
  source_->error = std::move(error);
}

void JsonCursor::expect(std::string_view what) const {
  fail({"expected " + std::string(what) +
        (is_given() ? ", not " + json_summary(*value_) : ", but it is missing")});
}

void JsonCursor::allow_keys(std::span<const std::string_view> known) const {
  for (const JsonMember& member : members("an object")) {
    if (has_failed() || std::find(known.begin(), known.end(), member.key) != known.end()) continue;
    const JsonCursor at_key(*this, &member.value, "");
    at_key.fail({"this version of Taut has no " + quote(member.key) + "; the keys here are " +
                 joined_words(known, " and ")});
  }
}

void JsonCursor::allow_keys(std::initializer_list<std::string_view> known) const {
  allow_keys(std::span(known.begin(), known.size()));
}

std::span<const Json> JsonCursor::items(std::string_view what) const {
  if (const auto* list = value_->as<Json::List>()) return {list->data(), list->size()};
  expect(what);
  return {};
}

std::span<const JsonMember> JsonCursor::members(std::string_view what) const {
  if (const auto* object = value_->as<Json::Object>()) return {object->data(), object->size()};
  expect(what);
  return {};
}

std::string_view JsonCursor::text(std::string_view what) const {
  if (const auto* text = value_->as<std::string>()) return *text;
  expect(what);
  return {};
}

bool JsonCursor::flag() const {
  if (const auto* flag = value_->as<bool>()) return *flag;
  expect("true or false");
  return false;
}

double JsonCursor::number() const {
  const auto* const number = value_->as<double>();
  if (number != nullptr && std::isfinite(*number)) return *number;
  expect("a number");
  return 0;
}

double JsonCursor::non_negative() const {
  const auto* const number = value_->as<double>();
  if (number != nullptr && std::isfinite(*number) && *number >= 0) return *number;
  expect("a number from 0 up");
  return 0;
}

double JsonCursor::whole(double min, double max) const {
  const auto* const number = value_->as<double>();
  if (number != nullptr && *number >= min && *number <= max && *number == std::floor(*number)) return *number;
  expect("a whole number from " + number_text(min) + " to " + number_text(max));
  return min;
}

std::size_t JsonCursor::choice(std::span<const std::string_view> names) const {
  const auto* const text = value_->as<std::string>();
  const auto found = std::find(names.begin(), names.end(), text != nullptr ? *text : json_summary(*value_));
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  expect(joined_words(names, " or "));
  return 0;
}

Json json_numbers(std::initializer_list<double> numbers) {
  Json::List list;
  for (const double number : numbers) list.push_back({number});
  return {std::move(list)};
}

}  // namespace taut::detail
