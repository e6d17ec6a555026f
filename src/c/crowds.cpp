#include "handles.hpp"
#include "taut/crowd.hpp"
#include "values.hpp"

using namespace taut::c;

struct taut_crowd {
  taut_crowd(const taut_grid* map, const taut_options* options)
      : grid(share(map)), settings(options), crowd(*grid, settings.options()) {}

  SharedGrid grid;
  Settings settings;
  taut::Crowd crowd;
};

namespace {

void require_no_refusal(std::string_view refusal) {
  if (!refusal.empty()) throw Failure{TAUT_REFUSED, std::string(refusal)};
}

taut::CrowdAgent to_crowd_agent(const taut_crowd_agent* given) {
  const taut_crowd_agent& agent = required(given, "agent");
  return {.at = to_cell(agent.at),
          .goal = agent.has_goal != 0 ? std::optional(to_cell(agent.goal)) : std::nullopt,
          .size = agent.size == 0 ? 1 : agent.size,
          .priority = agent.priority,
          .ticks_per_step = agent.ticks_per_step == 0 ? 1 : agent.ticks_per_step,
          .is_pinned = agent.is_pinned != 0};
}

}  // namespace

taut_status taut_crowd_create(const taut_grid* grid, const taut_options* options, taut_crowd** crowd) {
  return create(crowd, [&] {
    auto made = std::make_unique<taut_crowd>(grid, options);
    require_no_refusal(made->crowd.refusal());
    return made.release();
  });
}

void taut_crowd_destroy(taut_crowd* crowd) { delete crowd; }

taut_status taut_crowd_add(taut_crowd* crowd, const taut_crowd_agent* agent, uint32_t* id) {
  return guarded([&] {
    const taut::Crowd::Joined joined = required(crowd, "crowd").crowd.add(to_crowd_agent(agent));
    require_no_refusal(joined.refusal);
    if (id != nullptr) *id = joined.id;
  });
}

taut_status taut_crowd_remove(taut_crowd* crowd, uint32_t id) {
  return guarded([&] { require_no_refusal(required(crowd, "crowd").crowd.remove(id)); });
}

taut_status taut_crowd_get_agent(const taut_crowd* crowd, uint32_t id, taut_crowd_agent* agent) {
  return guarded([&] {
    const std::optional<taut::CrowdAgent> found = required(crowd, "crowd").crowd.agent(id);
    if (!found) throw Failure{TAUT_REFUSED, "no agent has this id"};
    required(agent, "agent") = {from_cell(found->at),    from_cell(found->goal.value_or(taut::Cell())),
                                found->goal.has_value(), found->size,
                                found->priority,         found->ticks_per_step,
                                found->is_pinned};
  });
}

taut_status taut_crowd_update(taut_crowd* crowd, uint32_t id, const taut_crowd_agent* agent) {
  return guarded(
      [&] { require_no_refusal(required(crowd, "crowd").crowd.update(id, to_crowd_agent(agent))); });
}

taut_status taut_crowd_send(taut_crowd* crowd, const uint32_t* ids, size_t count, const taut_cell* goal) {
  return guarded([&] {
    const auto cell = goal != nullptr ? std::optional(to_cell(*goal)) : std::nullopt;
    require_no_refusal(required(crowd, "crowd").crowd.send(array(ids, count, "ids"), cell));
  });
}

taut_status taut_crowd_tick(taut_crowd* crowd, uint64_t budget) {
  return guarded([&] {
    taut::Crowd& self = required(crowd, "crowd").crowd;
    require_no_refusal(self.refusal());
    self.tick(budget == 0 ? taut::Crowd::default_budget : budget);
  });
}

taut_status taut_crowd_get_cells(const taut_crowd* crowd, taut_cell* cells, taut_agent_state* states,
                                 size_t capacity, size_t* count) {
  return guarded([&] {
    const taut::Crowd& self = required(crowd, "crowd").crowd;
    required(count, "the place for the length") = self.cells().size();
    if (cells != nullptr) {
      claim(cells, capacity, self.cells().size(), count);
      std::transform(self.cells().begin(), self.cells().end(), cells, from_cell);
    }
    if (states != nullptr) {
      claim(states, capacity, self.states().size(), count);
      for (const taut::AgentState state : self.states()) *states++ = static_cast<taut_agent_state>(state);
    }
  });
}

taut_status taut_crowd_agent_at(const taut_crowd* crowd, taut_cell cell, int64_t* id) {
  return guarded([&] {
    const std::optional<taut::AgentId> found = required(crowd, "crowd").crowd.agent_at(to_cell(cell));
    required(id, "id") = found ? int64_t{*found} : -1;
  });
}

taut_status taut_crowd_get_info_sized(const taut_crowd* crowd, taut_crowd_info* info, size_t struct_size) {
  return guarded([&] {
    const taut::Crowd& self = required(crowd, "crowd").crowd;
    write_sized(info, struct_size, {self.cells().size(), self.under_way(), self.work()});
  });
}
