#pragma once

#include <algorithm>

#include "search/tuned/jps/jump_scan.hpp"
#include "search/tuned/jps/jump_tree.hpp"
#include "search/tuned/serial_engine.hpp"

namespace taut::detail {

struct JumpEntry {
  std::int64_t g;
  PackedVertex at;
  std::uint32_t parent;  // its place in the `JumpTree`
  std::uint32_t key;     // see `JumpSearch`
};

/// What the tuned forms of Jump Point Search share. A *key* packs the node of a jump point with the direction
/// in which it was reached. `Search` numbers the nodes, and so provides:
///
///     size_t prepare_nodes(surface, problem)      how many nodes there are
///     uint32_t key_of(Vertex, Direction)
///     Id node_of(key), Direction arrival_of(key), void prefetch(key)
template <class Search, class Storage, bool HasDiagonals>
class JumpSearch : public SerialEngine<Search, JumpEntry, Storage> {
 public:
  explicit JumpSearch(NodeTable<Storage>& nodes) : nodes_(nodes) {}

  void begin(const Surface& surface, const Problem& problem) final {
    layout_ = surface.layout();
    successors_ = &canonical_successors(problem.steps(), surface.has_clearance());
    nodes_.begin(this->search().prepare_nodes(surface, problem), longest_path(layout_));
    const std::uint32_t key = this->search().key_of(problem.start.vertex, east);
    nodes_.set(Search::node_of(key), 0, east);
    tree_.clear();
    const double longest_jump =
        static_cast<double>(diagonal_step) * std::max(layout_.width(), layout_.height());
    this->start(problem, {0, PackedVertex(problem.start.vertex), 0, key},
                {problem.goals, problem.heuristic, straight_step * problem.weight},
                straight_step / double{problem.costs.least}, {bucket_width, 2 * longest_jump});
  }

  void bind(const Surface& surface) {
    steps_ = surface.steps(this->problem().rule()).data();
    scan_ = JumpScan<HasDiagonals>(surface, this->problem().steps());
  }

  [[nodiscard]] Vertex parent_of(const JumpEntry& entry) const {
    return entry.g == 0 ? entry.at.unpack() : tree_.vertex(entry.parent);
  }

  TAUT_INLINE bool is_current(const JumpEntry& entry) {
    return nodes_.has(Search::node_of(entry.key), static_cast<std::uint64_t>(entry.g));
  }

  void expand_start(const JumpEntry& start) {
    make_parent(start);
    const Directions legal = this->problem().start_steps(steps_[layout_.id(start.at.unpack())]);
    open_goals(start, scan_from<false>(start, legal, [&](const Jump& jump) { open(start, jump); }));
  }

  void trace(const JumpEntry& last, Route& route) const {
    tree_.trace_back(last.at.unpack(), last.parent, this->problem().steps(), route);
  }

 protected:
  [[nodiscard]] TAUT_INLINE Directions successors(const JumpEntry& entry) const {
    return (*successors_)[Search::arrival_of(entry.key)][steps_[layout_.id(entry.at.unpack())]];
  }

  /// Makes an entry the parent of those that are opened from now on.
  TAUT_INLINE void make_parent(const JumpEntry& entry) { parent_ = tree_.add(entry.at, entry.parent); }

  /// Reads an entry's jumps from the planes, and gives each to `found`.
  template <bool IsUnrolled, class Found>
  TAUT_INLINE Reach scan_from(const JumpEntry& entry, Directions directions, Found found) {
    const auto add = [&](Vertex at, std::int64_t cost, Direction direction) TAUT_INLINE_LAMBDA {
      found(Jump{cost, PackedVertex(at), this->search().key_of(at, direction)});
    };
    const auto report = [&](Vertex at, Vertex from) {
      this->reporter().line(EventKind::jump_found, at, from);
    };
    return scan_.template jump_all<IsUnrolled>(entry.at.unpack(), directions, add, report);
  }

  /// Opens the end of a jump, if this is the best way to it so far.
  TAUT_INLINE void open(const JumpEntry& from, const Jump& jump) {
    const JumpEntry next{from.g + jump.cost, jump.at, parent_, jump.key};
    if (improve(next)) this->open_list().push(next.g + this->heuristic(jump.at.unpack()), next);
  }

  /// Opens the goals in reach, and then the `first` of an entry's `count` jumps. An only successor takes the
  /// entry's place instead, while its f stays near the least; then the result is true.
  TAUT_INLINE bool finish_expansion(JumpEntry& entry, const Reach& reach, const Jump* first,
                                    std::size_t count) {
    open_goals(entry, reach);
    if (count == 0) return false;
    entry = {entry.g + first->cost, first->at, parent_, first->key};
    if (!improve(entry)) return false;
    const std::int64_t f = entry.g + this->heuristic(entry.at.unpack());
    const std::int64_t progress = this->open_list().progress();
    if (count == 1 && f < this->open_list().first_f() + progress + progress / 4 + least_lead &&
        !this->goals().may_hold(entry.at.unpack()))
      return true;
    this->open_list().push(f, entry);
    return false;
  }

  [[nodiscard]] const JumpScan<HasDiagonals>& scan() const { return scan_; }
  [[nodiscard]] TAUT_INLINE const Layout& layout() const { return layout_; }
  [[nodiscard]] NodeTable<Storage>& nodes() { return nodes_; }

 private:
  static constexpr double bucket_width = 1 << 20;  // about two steps
  static constexpr std::int64_t least_lead = 16 * straight_step;

  TAUT_INLINE void open_goals(const JumpEntry& entry, const Reach& reach) {
    for (const Goals::Goal& goal : this->goals().all()) {
      const std::int64_t cost = scan_.cost_to_goal(entry.at.unpack(), reach, goal.vertex);
      if (cost != 0) [[unlikely]] {
        open(entry, {cost, PackedVertex(goal.vertex), this->search().key_of(goal.vertex, east)});
      }
    }
  }

  TAUT_INLINE bool improve(const JumpEntry& next) {
    const Id id = Search::node_of(next.key);
    if (!nodes_.is_improved_by(static_cast<std::uint64_t>(next.g), id)) return false;
    if (this->reporter().is_on()) this->report(opening_event(nodes_.is_seen(id)), next);
    nodes_.set(id, static_cast<std::uint64_t>(next.g), east);
    this->search().prefetch(next.key);
    return true;
  }

  NodeTable<Storage>& nodes_;
  Layout layout_;
  const std::uint8_t* steps_ = nullptr;
  const SuccessorTable* successors_ = nullptr;
  JumpScan<HasDiagonals> scan_;
  JumpTree tree_;
  std::uint32_t parent_ = 0;
};

}  // namespace taut::detail
