#include "taut/index.hpp"

#include <algorithm>
#include <string>

#include "grid/grid_state.hpp"
#include "index/index_data.hpp"
#include "index/prepare.hpp"
#include "world/ground.hpp"

namespace taut {

Result<Index> Index::prepare(const Grid& grid, const PrepareOptions& options) {
  constexpr std::uint64_t min_budget = 1024;
  if (options.memory_budget < min_budget) return MapError{"an index needs a budget of at least 1024 bytes"};
  if (const std::string_view objection = detail::objection_to_agent(options.agent); !objection.empty())
    return MapError{std::string(objection)};
  if (!grid.is_flat() || options.moves == Moves::six || detail::has_rules(options.agent)) {
    return MapError{
        "an index needs one floor of squares, without wrapping, closed sides, links or rules of movement; "
        "use an ordinary search"};
  }
  const bool has_other_moves = options.moves != Moves::eight && options.moves != Moves::any;
  if (has_other_moves && !detail::takes_landmarks(grid.state(), options)) {
    return MapError{
        "an index of equal costs, or between corners, is for moves 8 or any; for other moves use an ordinary "
        "search"};
  }
  auto data = detail::prepare_data(grid.state(), options);
  if (!data) return MapError{"the preparation was canceled"};
  return Index(std::move(data));
}

Result<Index> Index::from_bytes(std::string_view bytes) {
  return read(bytes.size(), [&](std::span<char> buffer) {
    std::copy_n(bytes.begin(), buffer.size(), buffer.begin());
    bytes.remove_prefix(buffer.size());
    return true;
  });
}

Result<Index> Index::read(std::uint64_t size, const std::function<bool(std::span<char>)>& fill) {
  auto data = detail::IndexData::read(size, fill);
  if (!data) return data.error();
  return Index(*std::move(data));
}

std::string_view Index::bytes() const { return data_->bytes(); }
IndexForm Index::form() const { return data_->tables().form; }
std::uint64_t Index::fingerprint() const { return data_->header().fingerprint; }
bool Index::matches(const Grid& grid) const { return grid.is_flat() && data_->matches(grid.state().surface); }

Options Index::options() const {
  if (form() == IndexForm::landmarks) return {.moves = data_->tables().landmarks.moves};
  return {.moves = data_->metric().moves(), .vertices = data_->metric().vertices};
}

}  // namespace taut
