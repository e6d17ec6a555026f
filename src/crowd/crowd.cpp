#include "taut/crowd.hpp"

#include <algorithm>
#include <set>

#include "crowd/clearings.hpp"
#include "crowd/detours.hpp"
#include "crowd/jams.hpp"
#include "crowd/ranking.hpp"
#include "crowd/stepper.hpp"
#include "crowd/targets.hpp"

namespace taut {
namespace {

constexpr std::string_view unknown_agent = "the crowd has no agent with this id";
constexpr std::string_view goal_outside = "the goal is outside the map";

}  // namespace

struct Crowd::State {
  using Member = detail::crowd::Member;
  using Budget = detail::crowd::Budget;

  State(const Grid& map, const Options& options) : grid(map), board(map, options) {}

  [[nodiscard]] bool has(AgentId id) const {
    return id < board.members.size() && board.members[id].is_present;
  }

  [[nodiscard]] std::string_view refusal() {
    int largest = CrowdAgent::max_size;
    while (largest > 1 && size_counts[static_cast<std::size_t>(largest)] == 0) --largest;
    return board.grounds.objection(largest);
  }

  /// Notices edits of the grid.
  void catch_up() {
    const detail::GridState& state = grid.state();
    if (state.surface.edits().is_at(marks[0]) && state.structure.edits().is_at(marks[1])) return;
    if (state.lattice() != board.lattice()) {
      for (Member& member : board.members) forget(member);
      clearings.clear();
      board.reshape(state.lattice());
      have_pins_changed = true;
    }
    state.surface.edits().move_to_now(marks[0]);
    state.structure.edits().move_to_now(marks[1]);
    ++board.version;
  }

  /// Why an agent cannot be where it is, in place of the one with this id.
  [[nodiscard]] std::string_view objection_to(const CrowdAgent& agent, AgentId id) {
    if (agent.size < 1 || agent.size > CrowdAgent::max_size)
      return "an agent's size must be from 1 to 16 cells";
    if (agent.ticks_per_step < 1 || agent.ticks_per_step > CrowdAgent::max_ticks_per_step)
      return "an agent must take from 1 to 10000 ticks a step";
    const CrowdAgent* const old = has(id) ? &board.members[id].agent : nullptr;
    if (agent.goal && !grid.contains(*agent.goal) && (old == nullptr || old->goal != agent.goal))
      return goal_outside;
    if (old != nullptr && old->at == agent.at && old->size == agent.size) return {};
    if (const std::string_view objection = board.grounds.objection(agent.size); !objection.empty())
      return objection;
    if (!grid.contains(agent.at)) return "the agent is outside the map";
    if (!board.grounds.fits(agent.at, agent.size)) return "the agent does not fit among the walls there";
    bool is_taken = false;
    detail::crowd::for_each_cell(board.cells_under(agent), [&](detail::Vertex cell) {
      const AgentId occupant = board.square(cell).occupant();
      is_taken |= occupant != detail::crowd::nobody && occupant != id;
    });
    return is_taken ? "another agent is in the way there" : "";
  }

  void forget(Member& member) {
    jams.release(member);
    targets.forget(member);
  }

  /// Makes a valid change, or removes the agent if `agent` is null.
  void change(AgentId id, const CrowdAgent* agent) {
    Member& member = board.members[id];
    const CrowdAgent old = member.agent;
    const bool stays = member.is_present && agent != nullptr && old.at == agent->at &&
                       old.size == agent->size && old.is_pinned == agent->is_pinned;
    if (!stays || old.goal != agent->goal) {
      forget(member);
      member.set_out_at = board.now;
    }
    if (!stays && member.is_present) {
      board.cover(board.cells_under(old), detail::crowd::nobody);
      --size_counts[static_cast<std::size_t>(old.size)];
      have_pins_changed |= old.is_pinned;
    }
    if (agent == nullptr) member = {};
    if (agent != nullptr) member.agent = *agent;
    if (!stays && agent != nullptr) {
      member.is_present = true;
      member.is_blocked &= old.at == agent->at && old.size == agent->size;
      member.at = board.lattice().vertex(agent->at);
      board.cover(board.cells_under(*agent), id);
      ++size_counts[static_cast<std::size_t>(agent->size)];
      have_pins_changed |= agent->is_pinned;
      checked_version = 0;
    }
    report(member);
  }

  void find_pins() {
    std::vector<Cell> pinned;
    for (const Member& member : board.members) {
      if (!member.agent.is_pinned) continue;
      detail::crowd::for_each_cell(board.cells_under(member.agent), [&](detail::Vertex cell) {
        pinned.push_back(board.lattice().cell(cell));
      });
    }
    board.grounds.set_pinned(pinned);
    ++board.version;
  }

  void find_blocked() {
    for (Member& member : board.members) {
      if (!member.is_present || member.agent.is_pinned) continue;
      const bool is_blocked = !board.ground(member).movement().ground().can_stand(member.agent.at);
      if (std::exchange(member.is_blocked, is_blocked) != is_blocked) forget(member);
    }
  }

  /// Each kind of search gets a share of what the others have left, so that none can starve the rest.
  void search(Budget& budget) {
    const auto spend = [&](Budget parts, auto advance) {
      const Budget share = (budget + parts - 1) / parts;
      Budget left = share;
      advance(left);
      budget -= share - left;
    };
    spend(3, [&](Budget& share) { targets.advance(share); });
    spend(3, [&](Budget& share) { detours.advance(share); });
    spend(3, [&](Budget& share) { clearings.advance(order, share); });
    spend(2, [&](Budget& share) { jams.advance(order, share); });
    guides.advance(budget);
    detours.advance(budget);
    jams.advance(order, budget);
  }

  void tick(Budget budget) {
    ++board.now;
    if (std::exchange(have_pins_changed, false)) find_pins();
    if (std::exchange(checked_version, board.version) != board.version) find_blocked();

    // The last piece of work may overrun the budget. Later ticks pay for that.
    balance = std::min<Budget>(balance, 0) + budget;
    search(balance);
    work += static_cast<std::uint64_t>(budget - std::max<Budget>(balance, 0));

    jams.follow_plans();
    clearings.back_away();
    stepper.look_up_costs();
    order = ranking.update(board);
    stepper.step(order);
    for (const Member& member : board.members) report(member);
  }

  [[nodiscard]] AgentState state_of(const Member& member) const {
    if (!member.is_present) return AgentState::absent;
    if (member.agent.is_pinned) return AgentState::pinned;
    if (member.is_blocked) return AgentState::blocked;
    if (!member.agent.goal) return AgentState::idle;
    if (member.agent.at == member.agent.goal) return AgentState::arrived;
    const bool is_on_target = member.guide != nullptr && member.at == member.guide->target;
    if (member.is_settled && (is_on_target || member.stepped_at != board.now))
      return member.is_cut_off ? AgentState::cut_off : AgentState::arrived;
    return board.is_resting(member) ? AgentState::moving : AgentState::waiting;
  }

  void report(const Member& member) {
    const AgentId id = board.id_of(member);
    const auto count = [](AgentState state) {
      return state == AgentState::moving || state == AgentState::waiting ? 1U : 0U;
    };
    under_way -= count(states[id]);
    states[id] = state_of(member);
    under_way += count(states[id]);
    cells[id] = member.agent.at;
  }

  const Grid& grid;
  detail::crowd::Board board;
  detail::crowd::Guides guides{board};
  detail::crowd::Targets targets{board, guides};
  detail::crowd::Stepper stepper{board, guides};
  detail::crowd::Detours detours{board};
  detail::crowd::Clearings clearings{board};
  detail::crowd::Jams jams{board};

  std::span<const AgentId> order;  // of the last tick
  std::array<detail::EditLog::Mark, 2> marks;
  std::uint64_t checked_version = 0;  // of the board, when blocked agents were looked for
  bool have_pins_changed = false;
  std::array<std::size_t, CrowdAgent::max_size + 1> size_counts{};
  std::set<AgentId> unused_ids;
  detail::crowd::Ranking ranking;
  Budget balance = 0;

  std::vector<Cell> cells;
  std::vector<AgentState> states;
  std::size_t under_way = 0;
  std::uint64_t work = 0;
};

Crowd::Crowd(const Grid& grid, const Options& options) : state_(std::make_unique<State>(grid, options)) {}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

std::string_view Crowd::refusal() const { return state_->refusal(); }

Crowd::Joined Crowd::add(const CrowdAgent& agent) {
  State& state = *state_;
  state.catch_up();
  const std::string_view objection = state.objection_to(agent, detail::crowd::nobody);
  if (!objection.empty()) return {0, objection};
  if (state.unused_ids.empty()) {
    const auto id = static_cast<AgentId>(state.board.members.size());
    state.cells.resize(id + 1);
    state.states.resize(id + 1);
    state.board.members.emplace_back();
    state.unused_ids.insert(id);
  }
  const AgentId id = state.unused_ids.extract(state.unused_ids.begin()).value();
  state.change(id, &agent);
  return {id, {}};
}

std::string_view Crowd::remove(AgentId id) {
  if (!state_->has(id)) return unknown_agent;
  state_->unused_ids.insert(id);
  state_->change(id, nullptr);
  return {};
}

std::string_view Crowd::update(AgentId id, const CrowdAgent& agent) {
  if (!state_->has(id)) return unknown_agent;
  state_->catch_up();
  const std::string_view objection = state_->objection_to(agent, id);
  if (objection.empty()) state_->change(id, &agent);
  return objection;
}

std::string_view Crowd::send(std::span<const AgentId> ids, std::optional<Cell> goal) {
  if (!std::all_of(ids.begin(), ids.end(), [&](AgentId id) { return state_->has(id); })) return unknown_agent;
  if (goal && !state_->grid.contains(*goal)) return goal_outside;
  for (const AgentId id : ids) {
    CrowdAgent agent = state_->board.members[id].agent;
    agent.goal = goal;
    state_->change(id, &agent);
  }
  return {};
}

std::span<const Cell> Crowd::tick(std::uint64_t budget) {
  if (!refusal().empty()) return cells();
  state_->catch_up();
  const auto release = [](detail::crowd::Grounds* grounds) { grounds->release(); };
  const std::unique_ptr<detail::crowd::Grounds, decltype(release)> lease(&state_->board.grounds, release);
  constexpr std::uint64_t most_budget = std::uint64_t{1} << 60U;
  state_->tick(static_cast<State::Budget>(std::min(budget, most_budget)));
  return cells();
}

std::span<const Cell> Crowd::cells() const { return state_->cells; }
std::span<const AgentState> Crowd::states() const { return state_->states; }
std::size_t Crowd::under_way() const { return state_->under_way; }
std::uint64_t Crowd::work() const { return state_->work; }

std::optional<CrowdAgent> Crowd::agent(AgentId id) const {
  return state_->has(id) ? std::optional(state_->board.members[id].agent) : std::nullopt;
}

std::optional<AgentId> Crowd::agent_at(Cell cell) const {
  const detail::crowd::Board& board = state_->board;
  if (!board.lattice().contains(cell)) return std::nullopt;
  const AgentId id = board.square(board.lattice().vertex(cell)).occupant();
  return id == detail::crowd::nobody ? std::nullopt : std::optional(id);
}

}  // namespace taut
