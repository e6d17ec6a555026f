#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "taut/maps/json.hpp"

namespace taut::detail {

/// What all cursors into one `Json` share.
struct JsonSource {
  const Json& root;
  std::string_view text = {};  ///< If it is known, an error gets its line.
  std::optional<MapError> error = std::nullopt;
};

/// A value of a `Json`, with its path from the root for messages. All cursors into one value share its first
/// error, and give harmless defaults for what is wrong, so a reader need not check after each step.
class JsonCursor {
 public:
  explicit JsonCursor(JsonSource& source) : value_(&source.root), nearest_(value_), source_(&source) {}

  /// A missing key or item gives null.
  [[nodiscard]] JsonCursor operator[](std::string_view key) const;
  [[nodiscard]] JsonCursor operator[](std::size_t index) const;
  [[nodiscard]] JsonCursor operator[](const JsonMember& member) const;

  [[nodiscard]] const Json& json() const { return *value_; }
  [[nodiscard]] bool is_given() const { return !value_->is_null(); }
  [[nodiscard]] bool has_failed() const { return source_->error.has_value(); }

  void fail(MapError error) const;

  /// Fails with "expected <what>, not <the value>".
  void expect(std::string_view what) const;

  /// Fails unless this is an object that has no other keys.
  void allow_keys(std::span<const std::string_view> known) const;
  void allow_keys(std::initializer_list<std::string_view> known) const;

  /// `what` describes the value to `expect`.
  [[nodiscard]] std::span<const Json> items(std::string_view what) const;
  [[nodiscard]] std::span<const JsonMember> members(std::string_view what) const;
  [[nodiscard]] std::string_view text(std::string_view what) const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] double number() const;

  /// Calls `read` with each item of a list that may be left out, until there is an error.
  template <class Read>
  void for_each_item(std::string_view what, Read read) const {
    const std::size_t count = is_given() ? items(what).size() : 0;
    for (std::size_t i = 0; i < count && !has_failed(); ++i) read((*this)[i]);
  }

  [[nodiscard]] double non_negative() const;
  [[nodiscard]] double whole(double min, double max) const;

  /// The index of the value among the names. A number stands for its digits.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;

 private:
  JsonCursor(const JsonCursor& parent, const Json* value, const std::string& step);

  const Json* value_;
  const Json* nearest_;  // the value, or for a missing one what should hold it
  JsonSource* source_;
  std::string path_;
};

Json json_numbers(std::initializer_list<double> numbers);

}  // namespace taut::detail
