#pragma once

// Arguments and answers cross as a row of doubles. library/message.ts writes and reads them in the same
// order.

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut::binding {

/// Reads the arguments of the current call. The lists are reused, and last until the next one of their kind
/// is read.
class Arguments {
 public:
  Arguments();

  double number() { return *next_++; }
  bool flag() { return number() != 0; }

  template <class Whole = int>
  Whole whole() {
    return static_cast<Whole>(static_cast<int>(number()));
  }

  Cell cell() { return {whole(), whole()}; }
  Point point() { return {number(), number()}; }
  Endpoint endpoint();
  std::span<const double> numbers();
  void cells(std::vector<Cell>& list);
  std::span<const Goal> goals();
  Options& options();
  Path path();

 private:
  const double* next_;
};

void answer(std::initializer_list<double> numbers);

/// The answer points into the path, which must stay as it is until the next call.
void answer(const Path& path);

/// An answer of any length, for `Core.answeredList`.
class List {
 public:
  void add(std::initializer_list<double> numbers) { numbers_.insert(numbers_.end(), numbers); }
  void answer();

 private:
  std::vector<double> numbers_;
};

/// A place for the path of the latest call.
Path& latest_path();

inline double address_of(const void* data) {
  return static_cast<double>(reinterpret_cast<std::uintptr_t>(data));
}

/// An enumerator, a count or a flag as a number of an answer.
template <class Value>
double number_of(Value value) {
  return static_cast<double>(value);
}

inline std::uint64_t to_budget(double count) {
  return count < 0x1p63 ? static_cast<std::uint64_t>(count) : unlimited;
}

}  // namespace taut::binding
