#include "crowd/targets.hpp"

#include <algorithm>

namespace taut::detail::crowd {
namespace {

/// A map that has shrunk may have left the goal outside.
Cell goal_on_map(const Lattice& lattice, const Member& member) {
  const Cell goal = member.agent.goal.value_or(Cell{});
  return {std::min(goal.x, lattice.width - 1), std::min(goal.y, lattice.height - 1),
          std::min(goal.floor, lattice.floors - 1)};
}

}  // namespace

void Targets::advance(Budget& budget) {
  answers_.clear();
  scan(budget);
  const std::size_t first = first_;
  const std::size_t count = board_.members.size();
  for (std::size_t turn = first; turn < first + count; ++turn) {
    Member& member = board_.members[turn < count ? turn : turn - count];
    if (member.target_version == board_.version || !member.is_active() || !member.agent.goal) continue;
    SizedGround& ground = board_.ground(member);
    const Vertex goal = board_.lattice().vertex(goal_on_map(board_.lattice(), member));
    if (ground.can_stand(goal) && ground.connects(member.at, goal)) {
      assign(member, goal, board_.version);
    } else if (const auto answer = answers_.find(question_of(member)); answer != answers_.end()) {
      assign(member, answer->second.first, answer->second.second);
    } else if (!scan_) {
      scan_ = {board_.id_of(member), board_.version};
      first_ = scan_->id + 1;
      scan(budget);
    }
  }
}

void Targets::forget(Member& member) {
  guides_.leave(member);
  member.target_version = 0;
  member.is_cut_off = false;
  if (scan_ && scan_->id == board_.id_of(member)) scan_.reset();
}

Targets::Question Targets::question_of(const Member& member) {
  const Cell goal = goal_on_map(board_.lattice(), member);
  return {goal.x, goal.y, goal.floor, member.size(), board_.ground(member).region(member.at)};
}

void Targets::scan(Budget& budget) {
  if (!scan_) return;
  Member& member = board_.members[scan_->id];
  const Lattice& lattice = board_.lattice();
  const Cell goal = goal_on_map(lattice, member);
  // After an edit the scan may find nothing, and is then begun again.
  while (member.is_active() && member.target_version != board_.version &&
         scan_->floor_rank < 2 * lattice.floors) {
    if (budget <= 0) return;
    const int floor = goal.floor + (scan_->floor_rank + 1) / 2 * (scan_->floor_rank % 2 == 0 ? -1 : 1);
    const int ring = scan_->ring++;
    const bool is_over =
        floor < 0 || floor >= lattice.floors || ring > std::max(lattice.width, lattice.height);
    if (scan_->nearest && (is_over || (ring - member.size()) * hex_line_pitch > scan_->gaps[0])) {
      answers_[question_of(member)] = {*scan_->nearest, scan_->version};
      assign(member, *scan_->nearest, scan_->version);
      break;
    }
    --budget;
    if (is_over) {
      ++scan_->floor_rank;
      scan_->ring = 0;
      continue;
    }
    const Rect offsets{lattice.wraps_x() ? -lattice.width / 2 : -goal.x,
                       lattice.wraps_y() ? -lattice.height / 2 : -goal.y, lattice.width, lattice.height};
    const int side = 2 * ring + 1;
    for (const Rect edge : {Rect{-ring, -ring, side, 1}, Rect{-ring, -ring, 1, side},
                            Rect{ring, -ring, 1, side}, Rect{-ring, ring, side, 1}}) {
      const Rect part = overlap(edge, offsets);
      for_each_cell(part, [&](Vertex offset) {
        consider(member, {(goal.x + offset.x + lattice.width) % lattice.width,
                          (goal.y + offset.y + lattice.height) % lattice.height, floor});
      });
      budget -= static_cast<Budget>(cells_in(part) / 8);
    }
  }
  scan_.reset();
}

void Targets::consider(const Member& member, Cell place) {
  const Lattice& lattice = board_.lattice();
  SizedGround& ground = board_.ground(member);
  const Vertex at = lattice.vertex(place);
  if (!ground.can_stand(at) || !ground.connects(member.at, at)) return;
  const Cell goal = goal_on_map(lattice, member);
  const Cell nearest_cell{std::clamp(goal.x, place.x, place.x + member.size() - 1),
                          std::clamp(goal.y, place.y, place.y + member.size() - 1), place.floor};
  const std::array gaps{distance_between(lattice, lattice.vertex(goal), lattice.vertex(nearest_cell)),
                        distance_between(lattice, lattice.vertex(goal), at)};
  if (scan_->nearest && gaps >= scan_->gaps) return;
  scan_->nearest = at;
  scan_->gaps = gaps;
}

void Targets::assign(Member& member, Vertex target, std::uint64_t version) {
  const Cell goal = member.agent.goal.value_or(Cell{});
  const Cell place = board_.lattice().cell(target);
  member.is_cut_off =
      place.floor != goal.floor || !holds({place.x, place.y, member.size(), member.size()}, goal);
  member.target_version = version;
  guides_.join(member, target);
}

}  // namespace taut::detail::crowd
