#include "taut/crowd.hpp"

#include "../binding.hpp"
#include "../message.hpp"

namespace taut::binding {
namespace {

/// Whether there is no refusal. If there is, it leaves that in `text()`.
bool is_accepted(std::string_view refusal) {
  text() = refusal;
  return refusal.empty();
}

}  // namespace

struct CrowdHandle {
  GridHandle map;
  Crowd crowd;
};

TAUT_EXPORT CrowdHandle* taut_crowd_new(const GridHandle& map) {
  return new CrowdHandle{map, Crowd(map->grid, arguments<Options>())};
}

TAUT_EXPORT void taut_crowd_delete(CrowdHandle* handle) { delete handle; }

TAUT_EXPORT bool taut_crowd_can_move(const CrowdHandle& handle) {
  return is_accepted(handle.crowd.refusal());
}

/// The id, or -1.
TAUT_EXPORT double taut_crowd_add(CrowdHandle& handle) {
  const Crowd::Joined joined = handle.crowd.add(arguments<CrowdAgent>());
  return is_accepted(joined.refusal) ? joined.id : -1.0;
}

TAUT_EXPORT bool taut_crowd_remove(CrowdHandle& handle, AgentId id) {
  return is_accepted(handle.crowd.remove(id));
}

TAUT_EXPORT bool taut_crowd_update(CrowdHandle& handle, AgentId id) {
  return is_accepted(handle.crowd.update(id, arguments<CrowdAgent>()));
}

TAUT_EXPORT bool taut_crowd_send(CrowdHandle& handle) {
  const auto& [ids, goal] = arguments<CrowdOrder>();
  return is_accepted(handle.crowd.send(ids, goal));
}

/// A negative budget stands for the default.
TAUT_EXPORT void taut_crowd_tick(CrowdHandle& handle, double budget) {
  handle.crowd.tick(budget < 0 ? Crowd::default_budget : to_budget(budget));
}

TAUT_EXPORT void taut_crowd_view(const CrowdHandle& handle) {
  answer(CrowdView{numbers_in<std::int32_t>(handle.crowd.cells()), handle.crowd.states()});
}

TAUT_EXPORT bool taut_crowd_agent(const CrowdHandle& handle, AgentId id) {
  const std::optional<CrowdAgent> agent = handle.crowd.agent(id);
  if (agent) answer(*agent);
  return agent.has_value();
}

/// The id, or -1.
TAUT_EXPORT double taut_crowd_agent_at(const CrowdHandle& handle) {
  const std::optional<AgentId> id = handle.crowd.agent_at(arguments<Cell>());
  return id ? *id : -1.0;
}

TAUT_EXPORT std::size_t taut_crowd_under_way(const CrowdHandle& handle) { return handle.crowd.under_way(); }

TAUT_EXPORT double taut_crowd_work(const CrowdHandle& handle) {
  return static_cast<double>(handle.crowd.work());
}

}  // namespace taut::binding
