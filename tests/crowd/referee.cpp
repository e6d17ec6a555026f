#include "crowd/referee.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace taut::test::crowd {
namespace {

CrowdAgent moved(CrowdAgent agent, Cell to) {
  agent.at = to;
  return agent;
}

}  // namespace

world::WorldMap world_of(std::string_view drawing) {
  const Map cells(drawing);
  world::WorldMap map(cells.width(), cells.height());
  for (int i = 0; i < map.size(); ++i) map.contents[i].cost = cells.costs()[i];
  return map;
}

bool overlap(const CrowdAgent& a, const CrowdAgent& b) {
  return a.at.floor == b.at.floor && a.at.x < b.at.x + b.size && b.at.x < a.at.x + a.size &&
         a.at.y < b.at.y + b.size && b.at.y < a.at.y + a.size;
}

std::string_view conflict_of(const world::WorldMap& map, const CrowdAgent& a, Cell a_to, const CrowdAgent& b,
                             Cell b_to) {
  if (overlap(moved(a, a_to), moved(b, b_to))) return "overlap";
  if (overlap(moved(a, a_to), b) && overlap(a, moved(b, b_to))) return "swap places";
  if (map.is_hex() || a.at == a_to || b.at == b_to) return {};
  for (const Compass side : {Compass::ne, Compass::se, Compass::sw, Compass::nw}) {
    const Cell left{a_to.x, a.at.y, a.at.floor};
    const Cell right{a.at.x, a_to.y, a.at.floor};
    if (((b.at == left && b_to == right) || (b.at == right && b_to == left)) &&
        map.neighbor(a.at, side) == a_to)
      return "cross";
  }
  return {};
}

Crowd::Joined Referee::add(const CrowdAgent& agent) {
  const bool may_have_size = !map_.is_hex() && map_.wrap == Wrap::none;
  const bool is_refused = !crowd.refusal().empty();
  bool fits = (agent.size == 1 || may_have_size) && !is_refused && mover(agent.size).fits(agent.at);
  for (const auto& [id, other] : agents()) fits &= !overlap(agent, other);
  const Crowd::Joined joined = crowd.add(agent);
  if (!is_refused) {
    EXPECT_EQ(bool(joined), fits) << world::text_of(agent.at) << ": " << joined.refusal;
  }
  if (joined) last_steps_.erase(joined.id);
  return joined;
}

void Referee::tick(std::uint64_t budget) {
  const std::map<AgentId, CrowdAgent> old = agents();
  const std::uint64_t old_work = crowd.work();
  const std::span<const Cell> cells = crowd.tick(budget);
  EXPECT_LE(crowd.work() - old_work, budget);
  if (!crowd.refusal().empty()) {
    EXPECT_TRUE(agents() == old);
    return;
  }
  ++ticks;
  std::size_t under_way = 0;
  for (auto one = old.begin(); one != old.end(); ++one) {
    const auto& [id, agent] = *one;
    const CrowdAgent now = crowd.agent(id).value_or(CrowdAgent());
    EXPECT_TRUE(now == moved(agent, cells[id]));
    check_move(id, agent, now);
    under_way += int(crowd.states()[id] == AgentState::moving || crowd.states()[id] == AgentState::waiting);
    for (auto other = old.begin(); other != one; ++other) {
      const std::string_view conflict =
          conflict_of(map_, agent, cells[id], other->second, cells[other->first]);
      if (!conflict.empty()) ADD_FAILURE() << id << " and " << other->first << ' ' << conflict << describe();
    }
  }
  EXPECT_EQ(crowd.under_way(), under_way);
}

void Referee::check_move(AgentId id, const CrowdAgent& before, const CrowdAgent& after) {
  const AgentState state = crowd.states()[id];
  const bool is_blocked = !before.is_pinned && !mover(before.size).fits(before.at);
  EXPECT_EQ(state == AgentState::pinned, before.is_pinned);
  EXPECT_EQ(state == AgentState::blocked, is_blocked);
  EXPECT_EQ(state == AgentState::idle, !before.goal && !before.is_pinned && !is_blocked);
  const Cell corner{after.at.x + after.size - 1, after.at.y + after.size - 1, after.at.floor};
  if (map_.contains(corner)) {
    EXPECT_EQ(crowd.agent_at(corner), id);
  }
  if (after.at == before.at) return;

  ASSERT_FALSE(before.is_pinned || is_blocked) << id << " has moved" << describe();
  EXPECT_NE(state, AgentState::waiting);
  const std::vector<world::Move> moves = mover(before.size).moves_from(before.at);
  EXPECT_TRUE(
      std::any_of(moves.begin(), moves.end(), [&](const world::Move& move) { return move.to == after.at; }))
      << id << " cannot come from " << world::text_of(before.at) << describe();
  const auto [last, is_first] = last_steps_.emplace(id, ticks);
  EXPECT_TRUE(is_first || ticks - last->second >= before.ticks_per_step) << id << " is too quick";
  last->second = ticks;
}

bool Referee::settle(int most_ticks, std::uint64_t budget) {
  do {
    tick(budget);
  } while (crowd.under_way() != 0 && --most_ticks != 0 && !testing::Test::HasFailure());
  return crowd.under_way() == 0;
}

const world::Mover& Referee::mover(int size) {
  std::vector<Cell> pinned;
  for (AgentId id = 0; id < crowd.cells().size(); ++id) {
    const CrowdAgent agent = crowd.agent(id).value_or(CrowdAgent());
    for (int i = 0; i < agent.size * agent.size && agent.is_pinned; ++i) {
      const Cell cell{agent.at.x + i % agent.size, agent.at.y + i / agent.size, agent.at.floor};
      if (map_.contains(cell)) pinned.push_back(cell);
    }
  }
  if (pinned != pinned_) movers_.clear();
  pinned_ = pinned;
  if (const auto found = movers_.find(size); found != movers_.end()) return found->second;
  Options options = options_;
  options.size = size;
  options.avoid.insert(options.avoid.end(), pinned.begin(), pinned.end());
  return movers_.try_emplace(size, map_, options, std::nullopt).first->second;
}

std::map<AgentId, CrowdAgent> Referee::agents() const {
  std::map<AgentId, CrowdAgent> all;
  for (AgentId id = 0; id < crowd.cells().size(); ++id) {
    if (const std::optional<CrowdAgent> agent = crowd.agent(id)) all[id] = *agent;
  }
  return all;
}

std::string Referee::describe() const {
  std::string text = "\nafter tick " + std::to_string(ticks) + ", moves " + std::string(name(options_.moves));
  for (const auto& [id, agent] : agents()) {
    text += "\n  " + std::to_string(id) + ": " + std::string(name(crowd.states()[id])) + " at " +
            world::text_of(agent.at) + (agent.goal ? " for " + world::text_of(*agent.goal) : "") + ", size " +
            std::to_string(agent.size) + ", priority " + std::to_string(agent.priority) + ", ticks " +
            std::to_string(agent.ticks_per_step);
  }
  return text;
}

}  // namespace taut::test::crowd
