#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

#include "grid/bits.hpp"
#include "grid/inlining.hpp"
#include "grid/layout.hpp"
#include "grid/sorting.hpp"

namespace taut::detail {

/// A cell where a search starts or may end.
struct Place {
  Id id = 0;
  PackedVertex at;
  std::uint32_t number = 0;  // of its goal or source
  double price = 0;          // in `world_unit`, and not negative

  friend bool operator==(const Place& a, const Place& b) {
    return a.id == b.id && a.number == b.number && a.price == b.price;
  }
};

/// A set of places, with one for each cell: the cheapest, and then the first.
class Places {
 public:
  void clear() {
    places_.clear();
    filter_.assign(1, 0);
  }
  void add(const Place& place) { places_.push_back(place); }

  /// Turns costs of any sign into prices, and gives the cost that a price of 0 stands for.
  double price_from_least(double unit) {
    double least = std::numeric_limits<double>::infinity();
    for (const Place& place : places_) least = std::min(least, place.price);
    for (Place& place : places_) place.price = (place.price - least) * unit;
    return least;
  }

  /// Call it once all are added.
  void seal() {
    const auto is_before = [](const Place& a, const Place& b) {
      return std::tie(a.id, a.price, a.number) < std::tie(b.id, b.price, b.number);
    };
    if (!std::is_sorted(places_.begin(), places_.end(), is_before)) sort_by(places_, is_before);
    places_.erase(std::unique(places_.begin(), places_.end(),
                              [](const Place& a, const Place& b) { return a.id == b.id; }),
                  places_.end());
    constexpr std::size_t most_words = 1 << 14;
    filter_.assign(std::bit_ceil(std::min(4 * places_.size(), most_words)), 0);
    for (const Place& place : places_) filter_[word_of(place.id)] |= Word{1} << place.id % word_bits;
  }

  [[nodiscard]] bool empty() const { return places_.empty(); }
  [[nodiscard]] std::span<const Place> all() const { return places_; }

  /// A quick test that is false for nearly every cell outside the set.
  [[nodiscard]] TAUT_INLINE bool may_hold(Id id) const {
    return (filter_[word_of(id)] >> id % word_bits & 1U) != 0;
  }

  /// Null if the cell is not in the set.
  [[nodiscard]] const Place* find(Id id) const {
    if (!may_hold(id)) return nullptr;
    const auto found = std::partition_point(places_.begin(), places_.end(),
                                            [&](const Place& place) { return place.id < id; });
    return found != places_.end() && found->id == id ? &*found : nullptr;
  }

 private:
  [[nodiscard]] TAUT_INLINE std::size_t word_of(Id id) const { return id / word_bits & (filter_.size() - 1); }

  std::vector<Place> places_;
  std::vector<Word> filter_{0};
};

}  // namespace taut::detail
