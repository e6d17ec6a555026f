#pragma once

#include <optional>
#include <string>
#include <utility>

#include "taut/maps.hpp"

namespace taut::detail::tiled {

/// The first error in a map. What fails gives a harmless value, so the reader checks only before work that is
/// long or needs the value.
class Fault {
 public:
  explicit operator bool() const { return error_.has_value(); }
  [[nodiscard]] const MapError& error() const { return *error_; }

  void set(MapError error) {
    if (!error_) error_ = std::move(error);
  }
  void set(std::string cause) { set(MapError{std::move(cause)}); }

  /// Runs `action`, and puts `part`, such as "layer 'Walls'", before an error that it sets.
  template <class Action>
  void within(const std::string& part, Action action) {
    const bool had_error = error_.has_value();
    action();
    if (error_ && !had_error) error_ = {part + ": " + error_->message()};
  }

 private:
  std::optional<MapError> error_;
};

}  // namespace taut::detail::tiled
