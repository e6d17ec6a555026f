#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "taut/maps.hpp"

namespace taut {

struct JsonMember;

/// A value of a JSON text. The core neither parses nor prints the text: any JSON library does that.
struct Json {
  using List = std::vector<Json>;
  using Object = std::vector<JsonMember>;

  Json();
  Json(bool flag);
  Json(double number);
  Json(const char* text);
  Json(std::string text);
  Json(List items);
  Json(Object members);

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  std::variant<std::monostate, bool, double, std::string, List, Object> value;

  /// The value if it has this type, or else null.
  template <class Type>
  [[nodiscard]] const Type* as() const {
    return std::get_if<Type>(&value);
  }

  [[nodiscard]] bool is_null() const { return value.index() == 0; }

  /// An object's value for a key, if it has one. Of two, the last counts.
  [[nodiscard]] const Json* find(std::string_view key) const;
};

struct JsonMember {
  std::string key;
  Json value;
};

/// Puts a `Json` together from values in the order of their text, and holds it to the limits.
class JsonBuilder {
 public:
  static constexpr std::size_t max_depth = 64;
  static constexpr std::size_t max_values = std::size_t{1} << 23;

  /// Names the next value of an object.
  void key(std::string key) { key_ = std::move(key); }

  /// A list or an object takes the values that follow, until `close`. False means that `finish` will fail.
  bool add(Json value);
  void close();

  /// The whole value. The builder is then as good as new.
  Result<Json> finish();

 private:
  std::vector<JsonMember> open_;  // the lists and objects that are not closed yet, outermost first
  std::string key_;
  Json root_;
  std::size_t count_ = 0;
  std::optional<MapError> error_;

  void attach(JsonMember member);
};

}  // namespace taut
