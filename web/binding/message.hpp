#pragma once

// Arguments and answers cross as a row of doubles, in the order of their records' fields. A list is its
// length and then its items, and an optional value is a list of at most one.

#include <cstdint>
#include <type_traits>
#include <vector>

#include "records.hpp"

namespace taut::binding {

/// The library writes here before a call.
std::vector<double>& argument_numbers();

/// The library reads here after a call. It is no vector, whose `push_back` would take a twentieth of a small
/// query.
class AnswerNumbers {
 public:
  [[nodiscard]] const double* data() const { return first_; }
  void clear() { next_ = first_; }

  void add(double number) {
    if (next_ == end_) [[unlikely]]
      grow();
    *next_++ = number;
  }

 private:
  void grow();

  double* first_ = nullptr;
  double* next_ = nullptr;
  double* end_ = nullptr;
};

AnswerNumbers& answer_numbers();

inline double address_of(const void* data) {
  return static_cast<double>(reinterpret_cast<std::uintptr_t>(data));
}

inline std::uint64_t to_budget(double count) {
  return count < 0x1p63 ? static_cast<std::uint64_t>(count) : unlimited;
}

class ArgumentReader {
 public:
  template <class Value>
  void read(Value& value) {
    if constexpr (std::is_same_v<Value, std::uint64_t>) {
      value = to_budget(*next_++);
    } else if constexpr (std::is_floating_point_v<Value>) {
      value = static_cast<Value>(*next_++);
    } else if constexpr (std::is_scalar_v<Value>) {
      value = static_cast<Value>(static_cast<int>(*next_++));
    } else if constexpr (is_a<Value, std::optional>) {
      value.reset();
      if (length() != 0) read(value.emplace());
    } else if constexpr (is_a<Value, std::vector>) {
      value.resize(length());
      for (auto& item : value) read(item);
    } else {
      read_fields(value);
    }
  }

  /// The items are packed as they are in memory. They last until the library writes again.
  template <class Item>
  void read(std::span<const Item>& items) {
    const std::size_t size = length();
    items = {reinterpret_cast<const Item*>(next_), size};
    next_ += (items.size_bytes() + sizeof(double) - 1) / sizeof(double);
  }

  void read(Endpoint& end);
  void read(CellSet& set);
  void read(CellCosts& costs);

  /// Only those that were given: each after its row of the option table, and then -1.
  void read(Options& options);

 private:
  std::size_t length() { return static_cast<std::size_t>(*next_++); }

  template <class Struct>
  void read_fields(Struct& value) {
    record<Struct>.for_each_field([&](const auto& field) { this->read(value.*field.member); });
  }

  const double* next_ = argument_numbers().data();
};

/// The arguments of the current call. They last until the next ones of their type, which reuse their lists.
template <class Struct>
Struct& arguments() {
  static Struct held{};
  ArgumentReader().read(held);
  return held;
}

void add_to_answer(double number);

template <class Value>
void add_to_answer(const Value& value) {
  if constexpr (std::is_scalar_v<Value>) {
    add_to_answer(static_cast<double>(value));
  } else if constexpr (is_span<Value> || is_text<Value>) {
    add_to_answer(address_of(value.data()));
    add_to_answer(value.size());
  } else if constexpr (std::is_same_v<Value, std::vector<Point>>) {
    add_to_answer(address_of(value.data()));
    add_to_answer(2 * value.size());
  } else if constexpr (is_a<Value, std::optional>) {
    add_to_answer(value.has_value());
    if (value) add_to_answer(*value);
  } else if constexpr (is_a<Value, std::vector>) {
    add_to_answer(value.size());
    for (const auto& item : value) add_to_answer(item);
  } else {
    record<Value>.for_each_field([&](const auto& field) { add_to_answer(value.*field.member); });
  }
}

/// Spans, texts and points go by their address, so they must stay as they are until the next call.
template <class Struct>
void answer(const Struct& value) {
  answer_numbers().clear();
  add_to_answer(value);
}

/// Structs that are each a few `Number`s, as one flat array.
template <class Number, class Item>
std::span<const Number> numbers_in(std::span<const Item> items) {
  static_assert(sizeof(Item) % sizeof(Number) == 0);
  return {reinterpret_cast<const Number*>(items.data()), items.size_bytes() / sizeof(Number)};
}

template <class Number, class Item>
void answer_flat(const std::vector<Item>& items) {
  answer(Numbers<Number>{numbers_in<Number>(std::span(items))});
}

/// A place for the path of the latest call.
Path& latest_path();

}  // namespace taut::binding
