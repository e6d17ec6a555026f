#pragma once

#include <array>
#include <deque>
#include <map>

#include "crowd/guide_search.hpp"

namespace taut::detail::crowd {

/// The guides of all agents, and the order in which they get new costs: first those that were requested, and
/// then in turn those that are older than the last edit. Until then the old costs serve.
class Guides {
 public:
  explicit Guides(Board& board) : board_(board), search_(board) {}

  void join(Member& member, Vertex target);
  void leave(Member& member);

  /// For a guide that does not lead one of its members on.
  void request(Guide& guide);

  void advance(Budget& budget);

 private:
  using Key = std::array<int, 3>;

  static Key key_of(Vertex target, int size) { return {target.x, target.y, size}; }
  Guide* next_guide();

  Board& board_;
  GuideSearch search_;
  std::map<Key, Guide> guides_;
  std::deque<Key> requests_;
  Key last_refreshed_{};
  std::uint64_t fresh_version_ = 0;  // of the board, when no guide was found out of date
};

}  // namespace taut::detail::crowd
