#include "taut/maps/json.hpp"

#include <cmath>
#include <utility>

namespace taut {

Json::Json() = default;
Json::Json(bool flag) : value(flag) {}
Json::Json(double number) : value(number) {}
Json::Json(const char* text) : value(std::string(text)) {}
Json::Json(std::string text) : value(std::move(text)) {}
Json::Json(List items) : value(std::move(items)) {}
Json::Json(Object members) : value(std::move(members)) {}
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) { return *this = Json(other); }
Json::~Json() = default;

// NOLINTNEXTLINE(misc-no-recursion): `JsonBuilder` limits the depth
Json::Json(const Json& other) {
  if (const auto* flag = other.as<bool>()) value = *flag;
  if (const auto* number = other.as<double>()) value = *number;
  if (const auto* text = other.as<std::string>()) value = *text;
  if (const auto* items = other.as<List>()) {
    List& copies = value.emplace<List>(items->size());
    for (std::size_t i = 0; i < copies.size(); ++i) copies[i] = Json((*items)[i]);
  }
  if (const auto* members = other.as<Object>()) {
    Object& copies = value.emplace<Object>(members->size());
    for (std::size_t i = 0; i < copies.size(); ++i)
      copies[i] = {(*members)[i].key, Json((*members)[i].value)};
  }
}

const Json* Json::find(std::string_view key) const {
  const auto* const members = as<Object>();
  for (std::size_t i = members == nullptr ? 0 : members->size(); i-- > 0;) {
    if ((*members)[i].key == key) return &(*members)[i].value;
  }
  return nullptr;
}

bool JsonBuilder::add(Json value) {
  const bool opens = value.as<Json::List>() != nullptr || value.as<Json::Object>() != nullptr;
  const auto* const number = value.as<double>();
  if (error_) return false;
  if (++count_ > max_values) {
    error_ = {"the JSON has more than " + std::to_string(max_values) + " values; pack long rows as text"};
  } else if (opens && open_.size() == max_depth) {
    error_ = {"the JSON is nested more than " + std::to_string(max_depth) + " deep"};
  } else if (number != nullptr && !std::isfinite(*number)) {
    error_ = {"the JSON is broken: it has a number that is not finite"};
  } else if (opens) {
    open_.push_back({std::exchange(key_, {}), std::move(value)});
  } else {
    attach({std::exchange(key_, {}), std::move(value)});
  }
  return !error_;
}

void JsonBuilder::close() {
  if (error_ || open_.empty()) return;
  JsonMember closed = std::move(open_.back());
  open_.pop_back();
  attach(std::move(closed));
}

void JsonBuilder::attach(JsonMember member) {
  if (open_.empty()) {
    root_ = std::move(member.value);
  } else if (auto* const list = std::get_if<Json::List>(&open_.back().value.value)) {
    list->push_back(std::move(member.value));
  } else if (auto* const object = std::get_if<Json::Object>(&open_.back().value.value)) {
    object->push_back(std::move(member));
  }
}

Result<Json> JsonBuilder::finish() {
  JsonBuilder built = std::exchange(*this, {});
  if (built.error_) return *built.error_;
  return std::move(built.root_);
}

}  // namespace taut
