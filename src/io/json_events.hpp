#pragma once

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "io/json_errors.hpp"

namespace taut::detail {

/// Hands what the parser finds to a `JsonBuilder` or the like.
template <class Builder>
class JsonEvents : public nlohmann::json_sax<nlohmann::json> {
 public:
  static auto build(std::string_view text) {
    JsonEvents events(text);
    nlohmann::json::sax_parse(text, &events);
    return events.builder_.finish();
  }

  bool null() override { return builder_.add({}); }
  bool boolean(bool value) override { return builder_.add({value}); }
  bool number_integer(std::int64_t value) override { return builder_.add({static_cast<double>(value)}); }
  bool number_unsigned(std::uint64_t value) override { return builder_.add({static_cast<double>(value)}); }
  bool number_float(double value, const std::string& /*text*/) override { return builder_.add({value}); }
  bool string(std::string& value) override { return builder_.add({std::move(value)}); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return builder_.add({Json::Object()}); }
  bool start_array(std::size_t /*size*/) override { return builder_.add({Json::List()}); }
  bool end_object() override { return end_array(); }

  bool end_array() override {
    builder_.close();
    return true;
  }

  bool key(std::string& name) override {
    builder_.key(name);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // Only an error of syntax says its own line.
    const std::string_view before = text_.substr(0, position);
    const bool says_line = dynamic_cast<const nlohmann::json::parse_error*>(&error) != nullptr;
    const auto line = says_line ? 0 : 1 + std::count(before.begin(), before.end(), '\n');
    throw BadFile(MapError{broken_json(error).what(), static_cast<std::size_t>(line)});
  }

 private:
  explicit JsonEvents(std::string_view text) : text_(text) {}

  Builder builder_;
  std::string_view text_;
};

}  // namespace taut::detail
