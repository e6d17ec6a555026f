// Crowds in random worlds, with every tick under the eyes of a `Referee`.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "crowd/referee.hpp"
#include "support/world/flood.hpp"
#include "support/world/samples.hpp"
#include "taut/generate.hpp"

namespace taut::test::crowd {
namespace {

using world::Sample;
using world::Scale;

Options crowd_options(Sample& sample) {
  const Options all = sample.random_options(world::Motion::steps);
  Options options;
  options.moves = all.moves;
  options.costs = all.costs;
  options.avoid = all.avoid;
  options.extra_costs = all.extra_costs;
  options.wall_cost = all.wall_cost;
  options.max_step = all.max_step;
  return options;
}

CrowdAgent random_agent(Sample& sample, std::span<const Cell> rallies) {
  Chance& chance = sample.chance;
  CrowdAgent agent{.at = sample.random_cell(),
                   .size = chance.among({1, 1, 1, 1, 2, 2, 3}),
                   .priority = chance.among({0, 0, 0, 1, -5}),
                   .ticks_per_step = chance.among({1, 1, 1, 2, 3}),
                   .is_pinned = chance.percent(5)};
  if (chance.percent(85))
    agent.goal =
        chance.percent(50) ? rallies[chance.between(0, int(rallies.size()) - 1)] : sample.random_cell();
  return agent;
}

void change_at_random(Sample& sample, Referee& referee, std::span<const Cell> rallies) {
  const CrowdAgent other = random_agent(sample, rallies);
  const auto id = AgentId(sample.chance.between(0, int(referee.crowd.cells().size())));
  std::optional<CrowdAgent> agent = referee.crowd.agent(id);
  const int kind = sample.chance.between(0, 9);
  if (kind < 4) {
    sample.edit();
    referee.note_edit();
  } else if (!agent || kind == 4) {
    referee.add(other);
  } else if (kind == 5) {
    EXPECT_EQ(referee.crowd.remove(id), "");
  } else if (kind == 6) {
    const bool is_accepted = referee.crowd.update(id, other).empty();
    EXPECT_TRUE(referee.crowd.agent(id) == (is_accepted ? other : *agent));
  } else if (kind == 7) {
    agent->is_pinned = other.is_pinned;
    agent->priority = other.priority;
    EXPECT_EQ(referee.crowd.update(id, *agent), "");
  } else {
    EXPECT_EQ(referee.crowd.send(id, other.goal), "");
  }
}

TEST(Crowd, KeepsTheRulesInEveryTickUnderEdits) {
  int steps = 0;
  world::for_random_worlds(Scale::tiny, 150, [&](Sample& sample) {
    Referee referee(sample.map, sample.grid, crowd_options(sample));
    const std::array rallies{sample.random_cell(), sample.random_cell()};
    for (int i = sample.chance.between(1, std::min(sample.map.size(), 40)); i > 0; --i)
      referee.add(random_agent(sample, rallies));
    const auto budget = sample.chance.among<std::uint64_t>({7, 100, 2000});
    const int change_chance = sample.chance.among({5, 20, 70});
    for (int tick = 0; tick < 150 && !testing::Test::HasFailure(); ++tick) {
      while (sample.chance.percent(change_chance)) change_at_random(sample, referee, rallies);
      const std::vector<Cell> before(referee.crowd.cells().begin(), referee.crowd.cells().end());
      referee.tick(budget);
      for (std::size_t id = 0; id < before.size(); ++id)
        steps += int(before[id] != referee.crowd.cells()[id]);
    }
  });
  EXPECT_GT(steps, 10000);
}

/// The least gap between the goal and a place that can be reached on its floor.
double least_gap(const world::Mover& mover, const std::vector<world::Label>& reached, Cell goal) {
  double least = impassable;
  for (int i = 0; i < mover.map.size(); ++i) {
    if (reached[i].cost != impassable && mover.map.cell(i).floor == goal.floor)
      least = std::min(least, world::gap_to_goal(mover, mover.map.cell(i), {goal, 1}));
  }
  return least;
}

TEST(Crowd, TakesALoneAgentTheCheapestWayOrAsNearAsItCanGet) {
  world::for_random_worlds(400, [&](Sample& sample) {
    Referee referee(sample.map, sample.grid, crowd_options(sample));
    const Cell goal = sample.random_cell();
    const CrowdAgent agent{.at = sample.random_cell(), .goal = goal, .size = sample.chance.among({1, 1, 2})};
    if (!referee.add(agent)) return;
    const world::Mover& mover = referee.mover(agent.size);
    const std::vector<world::Label> reached = world::flood_from(mover, agent.at);
    // With a small budget it sets out before it knows the way.
    const bool is_hurried = sample.chance.percent(50);
    double cost = 0;
    do {
      const Cell from = referee.crowd.cells()[0];
      referee.tick(is_hurried ? 20 : 1000000);
      double price = from == referee.crowd.cells()[0] ? 0 : impassable;
      for (const world::Move& move : mover.moves_from(from)) {
        if (move.to == referee.crowd.cells()[0]) price = std::min(price, mover.price(move, {}));
      }
      cost += price;
    } while (referee.crowd.under_way() != 0 && referee.ticks < 5000);

    const Cell end = referee.crowd.cells()[0];
    const double gap = least_gap(mover, reached, goal);
    EXPECT_EQ(referee.crowd.states()[0], gap == 0 ? AgentState::arrived : AgentState::cut_off)
        << referee.describe();
    if (gap != impassable) {
      EXPECT_EQ(end.floor, goal.floor);
      EXPECT_NEAR(world::gap_to_goal(mover, end, {goal, 1}), gap, 1e-9) << referee.describe();
    }
    if (reached[sample.map.index(goal)].cost != impassable) {
      EXPECT_EQ(end, goal);
    }
    if (!is_hurried && sample.map.links.empty()) {
      EXPECT_NEAR(cost, reached[sample.map.index(end)].cost, 1e-4 * cost) << referee.describe();
    }
  });
}

TEST(Crowd, BringsAllToRestInLargeWorldsOnceTheEditsEnd) {
  world::for_random_worlds(Scale::large, 6, [&](Sample& sample) {
    Referee referee(sample.map, sample.grid, crowd_options(sample));
    const std::array rallies{sample.random_cell(), sample.random_cell(), sample.random_cell()};
    for (int i = 0; i < 40; ++i) referee.add(random_agent(sample, rallies));
    for (int tick = 0; tick < 60; ++tick) {
      if (tick % 10 == 0) change_at_random(sample, referee, rallies);
      referee.tick();
    }
    if (!referee.crowd.refusal().empty()) return;
    ASSERT_TRUE(referee.settle(3000)) << referee.describe();
    for (const auto& [id, agent] : referee.agents()) {
      if (referee.crowd.states()[id] != AgentState::arrived || agent.at == agent.goal) continue;
      EXPECT_LE(sample.map.gap(agent.at, *agent.goal), 20) << id << referee.describe();
    }
  });
}

TEST(Crowd, BringsArmiesOfTwoSizesThroughEachOtherInCaves) {
  for (int seed = 0; seed < 3 * effort() && !HasFailure(); ++seed) {
    // Each cell of the cave becomes 2 x 2, so that both sizes can go everywhere.
    const Grid cave = generate(MapKind::drunkard, 30, 24, seed).grid;
    world::WorldMap map(2 * cave.width(), 2 * cave.height());
    for (int i = 0; i < map.size(); ++i)
      map.contents[i].cost = cave.cost({map.cell(i).x / 2, map.cell(i).y / 2});
    const Grid grid = map.to_grid();
    Referee referee(map, grid, {.moves = seed % 2 == 0 ? Moves::eight : Moves::four});
    const std::vector<Trip> trips = random_trips(cave, 60, seed);
    const auto doubled = [](Cell cell) { return Cell{2 * cell.x, 2 * cell.y}; };
    for (int i = 0; i < std::ssize(trips); ++i)
      referee.add(
          {.at = doubled(trips[i].start), .goal = doubled(trips[i % 4].goal), .size = i % 3 == 0 ? 2 : 1});
    EXPECT_TRUE(referee.settle(1500)) << "seed " << seed << referee.describe();
    for (const AgentState state : referee.crowd.states()) EXPECT_EQ(state, AgentState::arrived);
  }
}

/// Whether any steps, one agent at a time, bring all to their goals.
bool can_be_solved(Referee& referee, const world::WorldMap& map) {
  std::vector<CrowdAgent> agents;
  std::vector<int> start;
  std::vector<std::vector<std::vector<int>>> exits;  // by agent and place
  for (const auto& [id, agent] : referee.agents()) {
    agents.push_back(agent);
    start.push_back(map.index(agent.at));
    const world::Mover& mover = referee.mover(agent.size);
    exits.emplace_back(map.size());
    for (int place = 0; place < map.size(); ++place) {
      for (const world::Move& move : mover.moves_from(map.cell(place)))
        exits.back()[place].push_back(map.index(move.to));
    }
  }
  std::set<std::vector<int>> seen{start};
  for (std::vector<std::vector<int>> open{start}; !open.empty();) {
    const std::vector<int> places = std::move(open.back());
    open.pop_back();
    for (std::size_t i = 0; i < agents.size(); ++i) agents[i].at = map.cell(places[i]);
    if (std::all_of(agents.begin(), agents.end(),
                    [](const CrowdAgent& one) { return one.goal.value_or(one.at) == one.at; }))
      return true;
    for (std::size_t i = 0; i < agents.size(); ++i) {
      for (const int to : exits[i][places[i]]) {
        const CrowdAgent after{.at = map.cell(to), .size = agents[i].size};
        const auto is_hit = [&](const CrowdAgent& other) {
          return &other != &agents[i] && overlap(after, other);
        };
        std::vector<int> next = places;
        next[i] = to;
        if (std::none_of(agents.begin(), agents.end(), is_hit) && seen.insert(next).second)
          open.push_back(next);
      }
    }
  }
  return false;
}

/// Tries random tasks on one of some maps, and counts those that can be solved.
int solve_tasks(std::initializer_list<const char*> drawings, int count, int most_agents, int most_size) {
  int solvable = 0;
  for (int seed = 0; seed < count * effort() && !testing::Test::HasFailure(); ++seed) {
    Chance chance(seed);
    const char* const drawing = chance.among(drawings);
    const world::WorldMap map = world_of(drawing);
    const Grid grid = map.to_grid();
    Referee referee(map, grid, {.moves = chance.among({Moves::four, Moves::eight, Moves::eight_cut})});
    std::vector<CrowdAgent> ends;
    const auto agent_count = std::size_t(chance.between(2, most_agents));
    for (int tries = 0; tries < 200 && ends.size() < agent_count; ++tries) {
      const CrowdAgent end{.at = map.cell(chance.between(0, map.size() - 1)),
                           .size = chance.between(1, most_size)};
      if (!referee.mover(end.size).fits(end.at) ||
          std::any_of(ends.begin(), ends.end(), [&](const CrowdAgent& other) { return overlap(end, other); }))
        continue;
      if (referee.add({.at = map.cell(chance.between(0, map.size() - 1)),
                       .goal = chance.percent(85) ? std::optional(end.at) : std::nullopt,
                       .size = end.size,
                       .priority = chance.among({0, 0, 1}),
                       .ticks_per_step = chance.among({1, 1, 1, 2, 3})}))
        ends.push_back(end);
    }
    if (!can_be_solved(referee, map)) continue;
    ++solvable;
    const std::string task = referee.describe();
    EXPECT_TRUE(referee.settle(2000)) << "seed " << seed << ": " << drawing << task << referee.describe();
    for (const auto& [id, agent] : referee.agents()) {
      EXPECT_EQ(agent.goal.value_or(agent.at), agent.at) << "seed " << seed;
    }
  }
  return solvable;
}

TEST(Crowd, SolvesWhatAnExhaustiveSearchCanInCorridorsDoorsAndDeadEnds) {
  EXPECT_GT(solve_tasks({"#####.####/..........", "..#../...../..#..", "...#######/........../...#######",
                         "#.#.#/...../#.#.#", "##.##/##.##/...../##.##", "...../.###./...../##.##/##.##",
                         "..#####../........./#########", "../../.#"},
                        400, 4, 1),
            200);
}

TEST(Crowd, SolvesWhatAnExhaustiveSearchCanWithTwoSizes) {
  EXPECT_GT(
      solve_tasks({"####..###/####..###/........./.........", "...#.../......./......./...#...",
                   "....####/......../......../....####", "###.####/......../........", "..../..../...."},
                  200, 3, 2),
      60);
}

}  // namespace
}  // namespace taut::test::crowd
