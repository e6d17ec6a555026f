#pragma once

// What every function of the C API does on the way in and out.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "taut.h"
#include "taut/maps.hpp"

namespace taut::c {

/// Ends a call with this status.
struct Failure {
  taut_status status;
  std::string cause;
};

/// Keeps the cause for `taut_last_error`, and returns the status.
taut_status report(taut_status status, std::string_view cause) noexcept;

/// Reports the exception that is being handled.
taut_status report_exception() noexcept;

/// Runs the body of a call, which returns a status or nothing.
template <class Body>
taut_status guarded(Body body) noexcept {
  try {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return TAUT_OK;
    } else {
      return body();
    }
  } catch (...) {
    return report_exception();
  }
}

[[noreturn]] void reject(std::string_view argument, std::string_view complaint);

template <class Value>
Value& required(Value* pointer, std::string_view argument) {
  if (pointer == nullptr) reject(argument, "is null");
  return *pointer;
}

template <class Value>
std::span<Value> array(Value* first, std::size_t count, std::string_view argument) {
  if (first == nullptr && count != 0) reject(argument, "is null");
  // A negative count from a language without unsigned numbers arrives like this.
  // NOLINTNEXTLINE(bugprone-sizeof-expression): an array may hold handles
  if (count > PTRDIFF_MAX / sizeof(Value)) reject(argument, "has an impossible length");
  return {first, count};
}

template <class Value>
std::span<Value> matrix_of(Value* first, std::size_t rows, std::size_t columns, std::string_view argument) {
  return array(first, rows != 0 && columns > SIZE_MAX / rows ? SIZE_MAX : rows * columns, argument);
}

inline std::string_view characters(const void* first, std::size_t size, std::string_view argument) {
  return {array(static_cast<const char*>(first), size, argument).data(), size};
}

template <class Value>
Value unwrap(Result<Value> result, taut_status on_failure = TAUT_BAD_DATA) {
  if (!result) throw Failure{on_failure, result.error().message()};
  return *std::move(result);
}

/// Runs a call that makes a handle. `make` returns it from `new`.
template <class Handle, class Make>
taut_status create(Handle** handle, Make make) noexcept {
  return guarded([&] {
    required(handle, "the place for the new handle") = nullptr;
    *handle = make();
  });
}

/// Tells the caller how much room an answer needs, and fails unless the buffer has it.
template <class Value>
void claim(Value* buffer, std::size_t capacity, std::size_t needed, std::size_t* count) {
  required(count, "the place for the length") = needed;
  if (array(buffer, capacity, "the buffer").size() < needed)
    throw Failure{TAUT_BUFFER_TOO_SMALL, "the buffer needs a length of " + std::to_string(needed)};
}

}  // namespace taut::c
