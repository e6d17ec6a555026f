#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "query/field_run.hpp"
#include "query/world/world_field.hpp"
#include "taut/live_field.hpp"

namespace taut {

struct LiveField::State {
  /// What decides whether a request is valid, and which run serves it.
  struct Shape {
    detail::Lattice lattice;
    bool is_flat = true;
    bool has_closed_sides = false;

    friend bool operator==(const Shape&, const Shape&) = default;
  };

  [[nodiscard]] detail::FieldRequest request() const { return {sources, options, limit, flow}; }
  [[nodiscard]] detail::FieldRun& run() const { return *field.run_; }
  [[nodiscard]] detail::WorldField& world() const { return *field.world_; }
  [[nodiscard]] Shape shape() const {
    return {grid.state().lattice(), grid.is_flat(), grid.state().structure.has_closed_sides()};
  }

  const Grid& grid;
  std::vector<Goal> sources;
  Options options;
  double limit;
  Flow flow;
  Field field;
  std::optional<Shape> checked;  // on which the request was last checked; none if it has changed since
  bool is_valid = false;
  int changes_of_shape = 0;  // since the field was last current
};

LiveField::LiveField(const Grid& grid, Endpoint source, const Options& options, double limit, Flow flow)
    : LiveField(grid, std::array{Goal{source}}, options, limit, flow) {}

LiveField::LiveField(const Grid& grid, std::span<const Goal> sources, const Options& options, double limit,
                     Flow flow)
    : state_(new State{grid, {sources.begin(), sources.end()}, options, limit, flow}) {
  state_->field.world_ = std::make_unique<detail::WorldField>(true);
  state_->field.run_ = std::make_unique<detail::FieldRun>(true);
  update(0);
}

LiveField::LiveField(LiveField&& other) noexcept = default;
LiveField& LiveField::operator=(LiveField&& other) noexcept = default;
LiveField::~LiveField() = default;

bool LiveField::update(std::uint64_t work) {
  State& state = *state_;
  if (state.checked != state.shape()) {
    const bool was_in_world = state.field.is_in_world_;
    const std::optional<State::Shape> old = std::exchange(state.checked, state.shape());
    state.is_valid = state.field.accept(state.grid, state.request());
    state.changes_of_shape = old ? state.changes_of_shape + 1 : 0;
    state.run().restart();
    if (!old || !was_in_world || old->lattice != state.shape().lattice) state.world().restart();
  }
  if (!state.is_valid || work == 0) return is_current();
  constexpr int most_changes_of_shape = 3;
  if (!state.field.advance(state.grid, state.request(),
                           state.changes_of_shape > most_changes_of_shape ? unlimited : work))
    return false;
  state.changes_of_shape = 0;
  return true;
}

bool LiveField::is_current() const {
  const State& state = *state_;
  if (state.checked != state.shape()) return false;
  return !state.is_valid || (state.field.is_in_world_ ? state.world().is_current(state.grid)
                                                      : state.run().is_current(state.grid));
}

const Field& LiveField::field() const { return state_->field; }
std::uint64_t LiveField::work() const { return state_->run().work() + state_->world().work(); }

void LiveField::set_sources(std::span<const Goal> sources) {
  state_->sources.assign(sources.begin(), sources.end());
  state_->checked.reset();
}

void LiveField::set_avoid(std::span<const Cell> cells) {
  State& state = *state_;
  std::vector<Cell>& avoided = state.options.avoid;
  // Units keep their places in such a list, and most of them stand still.
  const auto note_differences = [&](std::span<const Cell> some, std::span<const Cell> others) {
    for (std::size_t i = 0; i < some.size(); ++i) {
      if ((i < others.size() && some[i] == others[i]) || !state.grid.contains(some[i])) continue;
      state.run().note_change({some[i].x, some[i].y, 1, 1}, state.options);
      state.world().note_change();
    }
  };
  note_differences(avoided, cells);
  note_differences(cells, avoided);
  avoided.assign(cells.begin(), cells.end());
}

}  // namespace taut
