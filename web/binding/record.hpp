#pragma once

// How a struct is described, so that message.hpp can carry it and tools/interfaces can write its TypeScript.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

namespace taut::binding {

template <class Struct, class Value>
struct RecordField {
  std::string_view name;  ///< In TypeScript. Without one, the value's own fields belong to the outer object.
  Value Struct::*member;
  std::string_view fallback;  ///< The TypeScript for a value that a caller may leave out.
};

template <class Struct, class Value>
constexpr RecordField<Struct, Value> field(std::string_view name, Value Struct::*member,
                                           std::string_view fallback = "") {
  return {name, member, fallback};
}

template <class... Fields>
struct Record {
  constexpr explicit Record(std::string_view title, Fields... all) : name(title), fields(all...) {}

  /// The same record, with a TypeScript statement that throws if `value` may not be sent.
  [[nodiscard]] constexpr Record checked_by(std::string_view statement) const {
    Record checked = *this;
    checked.check = statement;
    return checked;
  }

  template <class Visit>
  constexpr void for_each_field(Visit visit) const {
    std::apply([&](const auto&... each) { (visit(each), ...); }, fields);
  }

  std::string_view name;
  std::string_view check;
  std::tuple<Fields...> fields;
};

/// The `Record` of a struct. records.hpp has them all.
template <class Struct>
inline constexpr std::nullptr_t record = nullptr;

template <class Type, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Parameters>
inline constexpr bool is_a<Template<Parameters...>, Template> = true;

template <class Type>
inline constexpr bool is_span = false;
template <class Item>
inline constexpr bool is_span<std::span<const Item>> = true;

template <class Type>
inline constexpr bool is_text = std::is_same_v<Type, std::string_view> || std::is_same_v<Type, std::string>;

}  // namespace taut::binding
