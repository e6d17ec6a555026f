// Jump Point Search, tuned, in two forms that take the same steps. `ScanningJps` reads each jump from the
// jump planes. `CachedJps` keeps the successors of each jump point, which is about twice as quick from then
// on.

#include "search/clutter.hpp"
#include "search/tuned/jps/jump_cache.hpp"
#include "search/tuned/jps/jump_search.hpp"

namespace taut::detail {
namespace {

template <class Storage, bool HasDiagonals>
class ScanningJps final : public JumpSearch<ScanningJps<Storage, HasDiagonals>, Storage, HasDiagonals> {
 public:
  using ScanningJps::JumpSearch::JumpSearch;

  void warm_up(const Surface& surface, const Problem& problem) override {
    static_cast<void>(surface.steps(problem.rule()));
    static_cast<void>(JumpScan<HasDiagonals>(surface, problem.steps()));
    this->nodes().warm_up(surface.layout().size());
  }

  std::size_t prepare_nodes(const Surface& surface, const Problem& /*problem*/) {
    return surface.layout().size();
  }
  [[nodiscard]] TAUT_INLINE std::uint32_t key_of(Vertex at, Direction arrival) const {
    return this->layout().id(at) * direction_count + arrival;
  }
  static Id node_of(std::uint32_t key) { return key / direction_count; }
  static Direction arrival_of(std::uint32_t key) { return key % direction_count; }
  static void prefetch(std::uint32_t /*key*/) {}

  TAUT_INLINE bool expand(JumpEntry& entry, std::uint64_t /*budget*/) {
    this->make_parent(entry);
    Jump first{};
    std::size_t count = 0;
    const auto found = [&](const Jump& jump) TAUT_INLINE_LAMBDA {
      if (count++ == 0) {
        first = jump;
      } else {
        this->open(entry, jump);
      }
    };
    const Reach reach = this->template scan_from<Storage::is_dense>(entry, this->successors(entry), found);
    return this->finish_expansion(entry, reach, &first, count);
  }
};

template <bool HasDiagonals>
class CachedJps final : public JumpSearch<CachedJps<HasDiagonals>, Dense, HasDiagonals> {
 public:
  CachedJps() : CachedJps::JumpSearch(own_nodes_) {}

  void warm_up(const Surface& surface, const Problem& problem) override {
    cache_.catch_up(surface);
    own_nodes_.warm_up(cache_.capacity() + spare_nodes);
    const JumpScan<HasDiagonals> scan(surface, problem.steps());
    const std::uint8_t* const steps = surface.steps(problem.rule()).data();
    const SuccessorTable& successors = canonical_successors(problem.steps(), false);
    surface.jumps(problem.steps()).for_each_forced([&](Vertex at, Direction direction) {
      const Directions legal = steps[surface.layout().id(at)];
      const JumpCache::Arrival arrival = cache_.arrival(at, direction);
      if (cache_.list(arrival).first == 0) find_list(scan, at, arrival, successors[direction][legal]);
    });
  }

  std::size_t prepare_nodes(const Surface& surface, const Problem& problem) {
    cache_.catch_up(surface);
    goals_ = &problem.goals;
    planes_ = &surface.jumps(problem.steps());
    return cache_.capacity() + std::max(spare_nodes, problem.goals.all().size() + 1);
  }

  /// An endpoint that is no jump point borrows a node past those of the cache.
  TAUT_NOINLINE std::uint32_t key_of(Vertex at, Direction arrival) {
    if (planes_->is_jump_point(at)) return cache_.arrival(at, arrival);
    const Goals::Goal* const goal = goals_->reached(at, at);
    const std::size_t spare = goal == nullptr ? 0 : 1 + static_cast<std::size_t>(goal - goals_->all().data());
    return static_cast<std::uint32_t>(4 * (cache_.capacity() + spare));
  }
  static Id node_of(std::uint32_t key) { return key / 4; }
  static Direction arrival_of(std::uint32_t key) { return key % 4 * 2; }
  TAUT_INLINE void prefetch(std::uint32_t key) const { cache_.prefetch(key); }

  TAUT_INLINE bool expand(JumpEntry& entry, std::uint64_t /*budget*/) {
    if (cache_.list(entry.key).first == 0) [[unlikely]] {
      find_list(this->scan(), entry.at.unpack(), entry.key, this->successors(entry));
    }
    const JumpCache::List list = cache_.list(entry.key);
    const std::span<const Jump> jumps = cache_.jumps(list);
    this->make_parent(entry);
    for (std::size_t i = 1; i < jumps.size(); ++i) this->open(entry, jumps[i]);
    return this->finish_expansion(entry, list.reach, jumps.data(), jumps.size());
  }

 private:
  static constexpr std::size_t spare_nodes = 256;

  TAUT_NOINLINE void find_list(const JumpScan<HasDiagonals>& scan, Vertex from, JumpCache::Arrival arrival,
                               Directions directions) {
    const auto add = [&](Vertex at, std::int64_t cost, Direction direction) {
      cache_.add_jump(at, cost, direction);
    };
    const Reach reach = scan.template jump_all<false>(from, directions, add, [](Vertex, Vertex) {});
    cache_.close_list(arrival, from, reach, directions & primary_directions(JumpScan<HasDiagonals>::moves));
  }

  NodeTable<Dense> own_nodes_;
  JumpCache cache_;
  const Goals* goals_ = nullptr;
  const JumpPlanes* planes_ = nullptr;
};

template <class Storage>
using ScanningJps4 = ScanningJps<Storage, false>;
template <class Storage>
using ScanningJps8 = ScanningJps<Storage, true>;

template <bool HasDiagonals>
bool supports_scanning(const Surface& /*surface*/, const Problem& problem) {
  return problem.may_accelerate(Algorithm::jps) && (problem.moves != Moves::four) == HasDiagonals;
}

/// The cache takes only jump points that are reached by orthogonal steps. Among many corners, a single search
/// would spend more on filling it than it saves.
template <bool HasDiagonals>
bool supports_caching(const Surface& surface, const Problem& problem) {
  return problem.may_accelerate(Algorithm::jps) &&
         problem.steps() == (HasDiagonals ? Moves::eight : Moves::four) && !surface.has_clearance() &&
         problem.has_dense_storage &&
         (has_sparse_corners(surface) || (problem.expects_more_queries && has_few_corners(surface)));
}

}  // namespace

// Each replanner has its own, so in a lean build they are the paged ones.
const EngineType scanning_jps_4{supports_scanning<false>, make_accelerator<ScanningJps4, Paged>};
const EngineType scanning_jps_8{supports_scanning<true>, make_accelerator<ScanningJps8, Paged>};
const EngineType cached_jps_4{supports_caching<false>, make_engine<CachedJps<false>>};
const EngineType cached_jps_8{supports_caching<true>, make_engine<CachedJps<true>>};

}  // namespace taut::detail
