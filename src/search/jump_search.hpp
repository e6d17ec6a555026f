#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "grid/canonical_order.hpp"
#include "search/best_first.hpp"
#include "search/tune.hpp"

namespace taut::detail {

struct JumpEntry {
  std::int64_t g;
  PackedVertex at;
  std::uint32_t origin;  // the parent's place in the trail, times 8, plus the direction of the last step
};

/// What both forms of Jump Point Search (Harabor and Grastien, 2011) share: all but how a jump finds its end.
/// `Search` provides `jump_all(entry, directions)`, which calls `arrive` for each jump point.
template <class Search, class Mode>
class JumpSearch : public BestFirst<Search, JumpEntry, Mode> {
 public:
  using Entry = JumpEntry;

  explicit JumpSearch(NodeTable<Mode>& nodes) : nodes_(nodes) {}

  void warm_up(const Surface& surface, const Problem& problem) override {
    static_cast<void>(surface.steps(problem.rule()));
    nodes_.warm_up(surface.layout());
  }

  void begin(const Surface& surface, const Problem& problem) final {
    layout_ = surface.layout();
    successors_ = &canonical_successors(problem.moves, surface.has_gates());
    nodes_.begin(layout_);
    nodes_.set(layout_.id(problem.start.vertex), 0, east);
    trail_.clear();
    const double longest_jump =
        static_cast<double>(diagonal_step) * std::max(layout_.width(), layout_.height());
    this->start(problem, {0, PackedVertex(problem.start.vertex), 0}, straight_step,
                straight_step / double{surface.cost_range().least},
                {TUNE("JW", 1) * (1 << 19), 2 * longest_jump});
  }

  void bind(const Surface& surface) { steps_ = surface.steps(this->problem().rule()).data(); }

  [[nodiscard]] Vertex parent_of(const Entry& entry) const {
    return (entry.g == 0 ? entry.at : trail_[entry.origin / direction_count].at).unpack();
  }

  TAUT_INLINE bool settle(const Entry& entry) {
    return nodes_.rank(layout_.id(entry.at.unpack())) == static_cast<std::uint64_t>(entry.g);
  }

  void expand_start(const Entry& entry) {
    jump_from(entry, this->problem().start_steps(steps_from(entry.at.unpack())));
  }

  TAUT_INLINE bool expand(const Entry& entry) {
    jump_from(entry,
              static_cast<Search*>(this)->successors(entry.at.unpack(), entry.origin % direction_count));
    return false;
  }

  [[nodiscard]] TAUT_INLINE Directions successors(Vertex at, Direction arrival) const {
    return (*successors_)[arrival][steps_from(at)];
  }

  void trace(const Entry& last, Route& route) const {
    const bool has_diagonals = this->problem().moves != Moves::four;
    Vertex at = last.at.unpack();
    route.add(at);
    for (std::uint32_t place = last.origin / direction_count;; place = trail_[place].parent) {
      // The way from a parent takes its primary steps first.
      const Vertex parent = trail_[place].at.unpack();
      const int dx = at.x - parent.x;
      const int dy = at.y - parent.y;
      const int primary = std::min(std::abs(dx), std::abs(dy));
      route.add(has_diagonals ? Vertex{parent.x + sign(dx) * primary, parent.y + sign(dy) * primary}
                              : Vertex{parent.x, at.y});
      route.add(parent);
      at = parent;
      if (place == 0) return;
    }
  }

 protected:
  [[nodiscard]] TAUT_INLINE Directions steps_from(Vertex at) const { return steps_[layout_.id(at)]; }

  /// Opens a jump point of the vertex that is being expanded, if this is the best way to it so far.
  TAUT_INLINE void arrive(Vertex at, std::int64_t g, Direction direction) {
    const Id id = layout_.id(at);
    if (static_cast<std::uint64_t>(g) >= nodes_.rank(id)) return;
    const Entry next{g, PackedVertex(at), origin_ + direction};
    if (this->reporter().is_on()) this->report(opening_event(nodes_.is_seen(id)), next);
    nodes_.set(id, static_cast<std::uint64_t>(g), direction);
    this->open_list().push(g + this->estimate(at), next);
  }

 private:
  struct Expanded {
    PackedVertex at;
    std::uint32_t parent;
  };

  TAUT_INLINE void jump_from(const Entry& entry, Directions directions) {
    origin_ = static_cast<std::uint32_t>(trail_.size()) * direction_count;
    trail_.push_back({entry.at, entry.origin / direction_count});
    static_cast<Search*>(this)->jump_all(entry, directions);
  }

  NodeTable<Mode>& nodes_;
  Layout layout_;
  const std::uint8_t* steps_ = nullptr;
  const SuccessorTable* successors_ = nullptr;
  std::vector<Expanded> trail_;
  std::uint32_t origin_ = 0;
};

}  // namespace taut::detail
