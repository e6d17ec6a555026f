#include <array>
#include <vector>

#include "query/field_run.hpp"
#include "taut/live_field.hpp"

namespace taut {

struct LiveField::State {
  [[nodiscard]] detail::FieldRequest request() const { return {sources, options, limit}; }
  [[nodiscard]] detail::FieldRun& run() const { return *field.run_; }

  const Grid& grid;
  std::vector<Goal> sources;
  Options options;
  double limit;
  Field field;
  Rect checked_map;  // on which the request was last checked; empty if it has changed since
  bool is_valid = false;
};

LiveField::LiveField(const Grid& grid, Endpoint source, const Options& options, double limit, Flow flow)
    : LiveField(grid, std::array{Goal{source}}, options, limit, flow) {}

LiveField::LiveField(const Grid& grid, std::span<const Goal> sources, const Options& options, double limit,
                     Flow)
    : state_(new State{grid, {sources.begin(), sources.end()}, options, limit}) {
  state_->field.run_ = std::make_unique<detail::FieldRun>(true);
  update(0);
}

LiveField::LiveField(LiveField&& other) noexcept = default;
LiveField& LiveField::operator=(LiveField&& other) noexcept = default;
LiveField::~LiveField() = default;

bool LiveField::update(std::uint64_t work) {
  State& state = *state_;
  const Rect map{0, 0, state.grid.width(), state.grid.height()};
  if (state.checked_map != map) {
    state.is_valid = state.field.accept(state.grid, state.request());
    state.checked_map = map;
    state.run().restart();
  }
  if (!state.is_valid || work == 0) return is_current();
  return state.field.advance(state.grid, state.request(), work);
}

bool LiveField::is_current() const {
  const State& state = *state_;
  return state.checked_map == Rect{0, 0, state.grid.width(), state.grid.height()} &&
         (!state.is_valid || state.run().is_current(state.grid));
}

const Field& LiveField::field() const { return state_->field; }
std::uint64_t LiveField::work() const { return state_->run().work(); }

void LiveField::set_sources(std::span<const Goal> sources) {
  state_->sources.assign(sources.begin(), sources.end());
  state_->checked_map = {};
}

void LiveField::set_avoid(std::span<const Cell> cells) {
  State& state = *state_;
  std::vector<Cell>& avoided = state.options.avoid;
  // Units keep their places in such a list, and most of them stand still.
  const auto note_differences = [&](std::span<const Cell> some, std::span<const Cell> others) {
    for (std::size_t i = 0; i < some.size(); ++i) {
      if ((i >= others.size() || some[i] != others[i]) && detail::holds(state.checked_map, some[i]))
        state.run().note_change({some[i].x, some[i].y, 1, 1}, state.options);
    }
  };
  note_differences(avoided, cells);
  note_differences(cells, avoided);
  avoided.assign(cells.begin(), cells.end());
}

}  // namespace taut
