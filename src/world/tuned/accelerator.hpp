#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "search/bucket_queue.hpp"
#include "search/reporter.hpp"
#include "search/tuned/storage.hpp"
#include "world/engine.hpp"

namespace taut::detail {

/// The least g of each state, as a *key*: the complement of its bits, so that a lower g has a greater key and
/// 0 is unseen.
template <class Storage>
class KeyTable {
 public:
  /// A key must be greater by this to count: the rest is rounding.
  static constexpr std::uint64_t slack = 256;

  TAUT_INLINE static std::uint64_t key_of(double g) { return ~bits_of(g); }

  /// Forgets the last search. A cell has `layers` keys in a row.
  void begin(std::size_t cells, std::size_t layers) {
    if (!Storage::is_dense || keys_.size() != cells * layers) {
      keys_ = {};
      keys_ = typename Storage::template Array<std::uint64_t>(cells * layers);
    } else if (touched_count_ > cells / 4) {
      std::fill_n(&keys_[0], keys_.size(), 0);
    } else {
      for (std::size_t i = 0; i < touched_count_; ++i) std::fill_n(&keys_[touched_[i] * layers], layers, 0);
    }
    touched_count_ = 0;
  }

  TAUT_INLINE void prefetch(std::size_t index) {
    if constexpr (Storage::is_dense) prefetch_element(keys_.data(), index);
  }

  void commit() { keys_.commit(); }

  TAUT_INLINE std::uint64_t& operator[](std::size_t index) { return keys_[index]; }

  /// Call it for each cell whose keys are set, after `expect`.
  TAUT_INLINE void touch(Id cell) {
    if constexpr (Storage::is_dense) touched_[touched_count_++] = cell;
  }
  TAUT_INLINE void touch_all(std::span<const Reached> entries) {
    if constexpr (Storage::is_dense) {
      expect(entries.size());
      Id* next = touched_.data() + std::exchange(touched_count_, touched_count_ + entries.size());
      for (const Reached& entry : entries) *next++ = entry.state;
    }
  }
  TAUT_INLINE void expect(std::size_t touches) {
    if (Storage::is_dense && touched_.size() < touched_count_ + touches)
      touched_.resize(2 * (touched_count_ + touches));
  }

 private:
  typename Storage::template Array<std::uint64_t> keys_;
  std::vector<Id> touched_;
  std::size_t touched_count_ = 0;
};

/// An open list for many entries of about the same f, which gives them in batches.
class BatchList : public BucketQueue<Reached, BucketArrays<Reached>> {
 public:
  TAUT_INLINE void push(double f, const Reached& entry) {
    if (!try_push(std::max<std::int64_t>(bucket_of(f) - buckets().current(), 0), entry))
      push_to_overflow(f, entry);
  }

  /// The entries last until the next push. The newest of a bucket are the nearest to a goal. On equal costs
  /// most of the others are never needed, so a batch is small.
  TAUT_INLINE std::span<const Reached> pop_batch(double bound, const WorldProblem& problem) {
    if (!advance() || f_of(static_cast<double>(buckets().current())) >= bound) return {};
    if (problem.is_flood()) return buckets().take_oldest(batch_size);
    return buckets().take_newest(is_first_bucket()                     ? 1
                                 : problem.space.prices().is_uniform() ? 6
                                                                       : batch_size);
  }
};

/// The same for entries that are few and far apart.
class SerialList : public SerialQueue<Reached> {
 public:
  TAUT_INLINE std::span<const Reached> pop_batch(double bound, const WorldProblem& /*problem*/) {
    if (!pop(popped_) || f_of(static_cast<double>(buckets().current())) >= bound) return {};
    return {&popped_, 1};
  }

 private:
  Reached popped_{};
};

/// The loop of the accelerators for worlds: A* on a ring of buckets, which reopens what it improves. `Search`
/// provides:
///
///     layers                         how many keys a cell has
///     void bind()                    takes its pointers into the problem, anew for each slice
///     Bucketing bucketing()
///     Flag is_current(Reached)       whether a popped entry still has the best g of its state
///     bool improve(Reached)          sets the keys for an entry, if it lowers a g
///     void expand(first, batch)      opens the successors of the tree's last entries
template <class Search, class Storage, class OpenList>
class WorldAccelerator : public WorldEngine {
 protected:
  using Keys = KeyTable<Storage>;

  void prepare() override {
    keys_.begin(problem().space.layout().size(), Search::layers);
    keys_.commit();
  }

  void start() final {
    search().bind();
    keys_.begin(problem().space.layout().size(), Search::layers);
    paid_ = expanded_ = 0;
    const std::span<const Place> seeds = problem().seeds.all();
    const auto entry_of = [](const Place& seed) {
      return Reached{seed.price, seed.at, seed.id, seed.number, as_seed, false, false};
    };
    const double first_f = problem().is_flood() ? 0 : search().estimate(entry_of(seeds.front()));
    open_.reset(std::min(first_f, bound()), search().bucketing());
    for (const Place& seed : seeds) open(entry_of(seed));
  }

  bool run(std::uint64_t& budget) final {
    search().bind();
    do {
      // A batch is expanded once all its members are paid for.
      const auto paid = static_cast<std::uint32_t>(std::min<std::uint64_t>(budget, tree().size() - paid_));
      for (std::uint32_t i = 0; is_reporting() && i < paid; ++i) report(EventKind::expand, tree()[paid_ + i]);
      budget -= paid;
      paid_ += paid;
      if (paid_ != tree().size()) return false;
      const std::uint32_t first = std::exchange(expanded_, paid_);
      if (first != paid_) search().expand(first, tree().all().subspan(first));
    } while (close_batch());
    return true;
  }

  [[nodiscard]] bool is_reporting() const { return !Storage::is_dense && is_observed(); }
  [[nodiscard]] TAUT_INLINE Keys& keys() { return keys_; }

  /// Opens an entry, if it is the best way to its state so far.
  TAUT_NOINLINE void open(const Reached& entry) {
    const bool was_seen = is_reporting() && keys_[std::size_t{entry.state} * Search::layers] != 0;
    keys_.expect(1);
    if (search().improve(entry)) push(entry, was_seen);
  }

  /// For an entry that has improved its keys, after `KeyTable::expect`.
  TAUT_INLINE void push(const Reached& entry, bool was_seen) {
    keys_.touch(entry.state);
    const double f = problem().is_flood() ? entry.g : entry.g + search().estimate(entry);
    if (is_reporting()) report(opening_event(was_seen), entry);
    if (f < bound()) open_.push(f, entry);
  }

  /// Fetches what lies ahead of an entry, so that it has arrived when the frontier does.
  TAUT_INLINE void prefetch_ahead(const Reached& entry, const auto& offsets, const std::uint16_t* table,
                                  const StepPrices& prices) {
    const Id ahead = entry.state + prefetch_steps * offsets.by_line[0][entry.arrival % direction_count].id;
    keys_.prefetch(std::size_t{ahead} * Search::layers);
    prefetch_element(table, ahead);
    prices.prefetch(ahead);
  }

  /// The same for many, where nobody listens.
  TAUT_INLINE void push_all(std::span<const Reached> entries) {
    keys_.touch_all(entries);
    const double most = bound();
    if (problem().is_flood()) {
      for (const Reached& entry : entries) {
        if (entry.g < most) open_.push(entry.g, entry);
      }
      return;
    }
    for (const Reached& entry : entries) {
      const double f = entry.g + search().estimate(entry);
      if (f < most) open_.push(f, entry);
    }
  }

  [[nodiscard]] TAUT_INLINE double estimate(const Reached& entry) const {
    return problem().distance(entry.at.unpack());
  }

  /// Opens the ends of all steps and links from an entry. `turn(side)` is what leaving by a side costs.
  TAUT_NOINLINE void open_moves(std::uint32_t place, const StepPrices& prices, auto turn) {
    const Reached& from = tree()[place];
    const WorldSpace& space = problem().space;
    space.for_each_move(
        from.at.unpack(), problem().is_reversed, [&](Vertex at, Direction side, const LinkTable::Arc* arc) {
          const Id id = space.layout().id(at);
          const double g = arc == nullptr ? from.g + turn(side) + prices.step(from.state, id, side)
                                          : from.g + arc->cost * world_unit;
          open({g, PackedVertex(at), id, place, static_cast<std::uint16_t>(side), false, false});
        });
  }

 private:
  Search& search() { return static_cast<Search&>(*this); }

  /// Moves the next batch to the tree, and says whether there was one.
  TAUT_INLINE bool close_batch() {
    const std::span<const Reached> popped = open_.pop_batch(bound(), problem());
    if (popped.empty()) return false;
    FilterBuffer current(tree().room_for(popped.size()));
    const Places& goals = problem().goals;
    Flag needs_care = goal().has_value() || !problem().space.stops().empty();
    for (const Reached& entry : popped) {
      current.add_if(search().is_current(entry), entry);
      needs_care = needs_care | Flag(goals.may_hold(entry.state)) | Flag(entry.arrival == by_link);
    }
    if (needs_care.is_set()) {
      close_with_care(current.items());
    } else {
      tree().keep(current.items().size());
    }
    return true;
  }

  /// Goals that end a path go before the batch, since they are not expanded.
  TAUT_NOINLINE void close_with_care(std::span<Reached> batch) {
    std::size_t goal_count = 0;
    for (Reached& entry : batch) {
      const Place* const found = problem().goals.find(entry.state);
      if (found != nullptr && found->price == 0) std::swap(entry, batch[goal_count++]);
    }
    paid_ = expanded_ += static_cast<std::uint32_t>(goal_count);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      Reached entry = batch[i];
      if (i >= goal_count && goal() && entry.g + search().estimate(entry) >= bound()) continue;
      entry.is_final = entry.arrival != as_seed && problem().space.stops().find(entry.state) != nullptr;
      *tree().room_for(1) = entry;
      tree().keep(1);
      admit(tree().size() - 1);
    }
  }

  Keys keys_;
  OpenList open_;
  std::uint32_t paid_ = 0;      // the entries of the tree before this have been counted
  std::uint32_t expanded_ = 0;  // and those before this, expanded
};

/// A `WorldEngineType::make`.
template <template <class> class Accelerator>
std::unique_ptr<WorldEngine> make_world_accelerator(const WorldProblem& problem) {
  if (problem.has_dense_storage) return std::make_unique<Accelerator<Dense>>();
  return std::make_unique<Accelerator<Paged>>();
}

/// What steps add to the id and to the packed vertex of a cell, by its parity and their side.
struct StepOffsets {
  StepOffsets() = default;
  explicit StepOffsets(const WorldGround& ground)
      : parity_shift(is_in_rows(ground.lattice.hex) ? 16 : 0), parity_mask(ground.lattice.is_hex() ? 1 : 0) {
    for (unsigned line = 0; line <= parity_mask; ++line) {
      const auto parity = static_cast<unsigned>(hex_push(ground.lattice.hex, static_cast<int>(line)));
      for (Direction side = 0; side < direction_count; ++side) {
        const Direction offset = ground.lattice.offset(parity, side);
        by_line[line][side] = {ground.layout().offset(offset), packed_steps[offset]};
      }
    }
  }

  struct Offset {
    /// It writes in place, since copying what was just written in parts stalls the processor.
    TAUT_INLINE void step(const Reached& from, std::uint32_t parent, Direction side, double cost,
                          Reached& next) const {
      next.g = from.g + cost;
      next.at.bits = from.at.bits + packed;
      next.state = from.state + id;
      next.parent = parent;
      next.arrival = static_cast<std::uint16_t>(side);
    }

    Id id;
    std::uint32_t packed;
  };

  [[nodiscard]] TAUT_INLINE const std::array<Offset, direction_count>& from(PackedVertex at) const {
    return by_line[at.bits >> parity_shift & parity_mask];
  }

  unsigned parity_shift = 0;
  unsigned parity_mask = 0;
  std::array<std::array<Offset, direction_count>, 2> by_line{};
};

/// Whether the states of a problem need no layer but the heading, and its order need not be strict.
inline bool may_accelerate(const WorldProblem& problem, Algorithm as) {
  const Options& options = *problem.options;
  const bool needs_layers =
      (problem.is_flood() || problem.keeps_ties()) && WorldSpace::layer_count(options) != 1;
  return problem.algorithm == as && !problem.is_strict && !options.diagonal.alternates && !needs_layers;
}

}  // namespace taut::detail
