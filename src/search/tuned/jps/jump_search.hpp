#pragma once

#include <algorithm>
#include <vector>

#include "grid/canonical_order.hpp"
#include "search/tuned/jps/canonical_path.hpp"
#include "search/tuned/tuned_engine.hpp"

namespace taut::detail {

struct JumpEntry {
  std::int64_t g;
  PackedVertex at;
  std::uint32_t origin;  // the parent's place in the trail
  std::uint32_t place;   // see `place_of`
};

/// What the forms of Jump Point Search (Harabor and Grastien, 2011) share: all but how a jump finds its end.
/// `Search` provides `jump_all(entry, directions)`, which calls `arrive` for each jump point.
template <class Search, class Mode>
class JumpSearch : public BestFirst<Search, JumpEntry, Mode> {
 public:
  using Entry = JumpEntry;

  explicit JumpSearch(NodeTable<Mode>& nodes) : nodes_(nodes) {}

  void warm_up(const Surface& surface, const Problem& problem) override {
    static_cast<void>(surface.steps(problem.rule()));
    nodes_.warm_up(surface.layout().size());
  }

  void begin(const Surface& surface, const Problem& problem) final {
    layout_ = surface.layout();
    successors_ = &canonical_successors(problem.steps(), surface.has_clearance());
    nodes_.begin(search().prepare_nodes(surface, problem), longest_path(layout_));
    const std::uint32_t place = search().place_of(problem.start.vertex, east);
    nodes_.set(Search::node_of(place), 0, east);
    trail_.clear();
    const double longest_jump =
        static_cast<double>(diagonal_step) * std::max(layout_.width(), layout_.height());
    this->start(problem, {0, PackedVertex(problem.start.vertex), 0, place}, straight_step,
                straight_step / double{surface.cost_range().least}, {bucket_width, 2 * longest_jump});
  }

  /// A search may number its nodes otherwise than by cell: how many there are, the place of a jump point that
  /// is reached in some direction, and the node and the direction at a place.
  std::size_t prepare_nodes(const Surface& surface, const Problem& /*problem*/) {
    return surface.layout().size();
  }
  [[nodiscard]] TAUT_INLINE std::uint32_t place_of(Vertex at, Direction direction) const {
    return layout_.id(at) * direction_count + direction;
  }
  static Id node_of(std::uint32_t place) { return place / direction_count; }
  static Direction arrival_of(std::uint32_t place) { return place % direction_count; }

  static void prefetch(std::uint32_t /*place*/) {}

  void bind(const Surface& surface) { steps_ = surface.steps(this->problem().rule()).data(); }

  [[nodiscard]] Vertex parent_of(const Entry& entry) const {
    return (entry.g == 0 ? entry.at : trail_[entry.origin].at).unpack();
  }

  TAUT_INLINE bool settle(const Entry& entry) {
    return nodes_.has(Search::node_of(entry.place), static_cast<std::uint64_t>(entry.g));
  }

  void expand_start(const Entry& start) {
    leave(start);
    search().jump_all(start, this->problem().start_steps(steps_from(start.at.unpack())));
  }

  TAUT_INLINE bool expand(const Entry& entry) {
    leave(entry);
    search().jump_all(entry, successors(entry));
    return false;
  }

  [[nodiscard]] TAUT_INLINE Directions successors(const Entry& entry) const {
    return successors(entry.at.unpack(), Search::arrival_of(entry.place));
  }

  [[nodiscard]] TAUT_INLINE Directions successors(Vertex at, Direction arrival) const {
    return (*successors_)[arrival][steps_from(at)];
  }

  void trace(const Entry& last, Route& route) const {
    Vertex at = last.at.unpack();
    route.add(at);
    for (std::uint32_t place = last.origin;; place = trail_[place].parent) {
      const Vertex parent = trail_[place].at.unpack();
      route.add(CanonicalWay(parent, at, this->problem().steps()).turn());
      route.add(parent);
      at = parent;
      if (place == 0) return;
    }
  }

 protected:
  [[nodiscard]] TAUT_INLINE Directions steps_from(Vertex at) const { return steps_[layout_.id(at)]; }

  /// Opens a jump point of the vertex that is being expanded, if this is the best way to it so far.
  TAUT_INLINE void arrive(Vertex at, std::int64_t g, Direction direction) {
    arrive(PackedVertex(at), search().place_of(at, direction), g);
  }

  TAUT_INLINE void arrive(PackedVertex at, std::uint32_t place, std::int64_t g) {
    const Entry next{g, at, origin_, place};
    if (improve(next)) this->open_list().push(g + this->estimate(at.unpack()), next);
  }

  /// The same for the last successor. An only one takes the place of `entry`, unopened, while its f stays
  /// near the least.
  TAUT_INLINE bool go_on(Entry& entry, PackedVertex at, std::uint32_t place, std::int64_t g, bool is_only) {
    entry = {g, at, origin_, place};
    if (!improve(entry)) return false;
    const std::int64_t f = g + this->estimate(at.unpack());
    const std::int64_t progress = this->open_list().progress();
    if (is_only && f < this->open_list().first_f() + progress + progress / 4 + least_lead &&
        !this->goals().may_hold(at.unpack()))
      return true;
    this->open_list().push(f, entry);
    return false;
  }

  /// Makes an entry the parent of those that arrive from now on.
  TAUT_INLINE void leave(const Entry& entry) {
    origin_ = static_cast<std::uint32_t>(trail_.size());
    trail_.push_back({entry.at, entry.origin});
  }

 private:
  static constexpr double bucket_width = 1 << 20;  // about two steps
  static constexpr std::int64_t least_lead = 16 * straight_step;

  struct Expanded {
    PackedVertex at;
    std::uint32_t parent;
  };

  Search& search() { return static_cast<Search&>(*this); }

  TAUT_INLINE bool improve(const Entry& next) {
    const Id id = Search::node_of(next.place);
    if (!nodes_.is_improved_by(static_cast<std::uint64_t>(next.g), id)) return false;
    if (this->reporter().is_on()) this->report(opening_event(nodes_.is_seen(id)), next);
    nodes_.set(id, static_cast<std::uint64_t>(next.g), east);
    search().prefetch(next.place);
    return true;
  }

  NodeTable<Mode>& nodes_;
  Layout layout_;
  const std::uint8_t* steps_ = nullptr;
  const SuccessorTable* successors_ = nullptr;
  std::vector<Expanded> trail_;
  std::uint32_t origin_ = 0;
};

}  // namespace taut::detail
