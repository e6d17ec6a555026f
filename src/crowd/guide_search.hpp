#pragma once

#include <cstdint>
#include <vector>

#include "crowd/board.hpp"
#include "world/distance.hpp"
#include "world/tuned/world_tile_steps.hpp"

namespace taut::detail::crowd {

/// Makes the costs of one guide, over as many ticks as that takes. A flood runs back from the target, aimed
/// at the members. Then the route of each is traced, and the blocks around it are kept.
class GuideSearch {
 public:
  explicit GuideSearch(Board& board) : board_(board) {}

  /// Null if it has nothing to do.
  [[nodiscard]] const Guide* guide() const { return guide_; }

  /// A hurried search is greedy. Its routes may be dearer than the best, so its guide counts as out of date.
  void begin(Guide& guide, bool is_hurried, Budget& budget) {
    is_hurried_ = is_hurried;
    start(guide, true, budget);
  }
  void cancel() { guide_ = nullptr; }
  void advance(Budget& budget);

 private:
  void start(Guide& guide, bool minds_costs, Budget& budget);
  void bind();
  [[nodiscard]] bool has_reached_all();
  void lower(Vertex at, double g);
  void follow_leaps(Budget& budget);
  void trace(Budget& budget);
  void publish();

  /// The place of the next member, unless it has left the guide or cannot move.
  [[nodiscard]] std::optional<Vertex> next_place() const;

  Board& board_;
  Guide* guide_ = nullptr;
  const SizedGround* ground_ = nullptr;
  std::uint64_t version_ = 0;
  bool is_hurried_ = false;
  bool minds_costs_ = true;
  int margin_ = 0;  // the cells to keep on each side of a route

  std::vector<AgentId> members_;
  std::size_t next_ = 0;  // of `members_`: the first that is not reached, or then not traced

  WorldTileSteps steps_;
  TileFlood flood_;
  Places starts_;
  WorldDistance distance_;
  std::vector<Vertex> gained_;
  bool is_flooded_ = false;

  CostToGo costs_;
  std::vector<Word> traced_;  // by block, a bit for each place
  std::optional<Vertex> tracing_;
};

}  // namespace taut::detail::crowd
