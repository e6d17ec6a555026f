#include "taut/maps/json.hpp"

#include <cmath>
#include <utility>

namespace taut {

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
