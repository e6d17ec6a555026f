#pragma once

#include "query/shared_search.hpp"
#include "taut/field.hpp"

namespace taut::detail {

/// A `SharedSearch` for worlds: a field from the common start, or to the common goal.
class SharedField {
 public:
  SharedField(const Grid& grid, const Options& options) : grid_(grid), options_(options) {}

  /// See `SharedSearch`.
  void solve(const QueryGroup& group, const SharedSearch::Caller& caller);
  [[nodiscard]] double cost() const { return field_.cost(taken_); }
  void trace(Path& path) const;
  [[nodiscard]] double micros_each() const { return micros_each_; }

 private:
  const Grid& grid_;
  const Options& options_;
  Field field_;
  Cell taken_;
  std::uint64_t expansions_each_ = 0;
  double micros_each_ = 0;
};

}  // namespace taut::detail
