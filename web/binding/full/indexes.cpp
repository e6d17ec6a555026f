#include <algorithm>
#include <utility>
#include <vector>

#include "../binding.hpp"
#include "../message.hpp"
#include "index_handle.hpp"

namespace taut::binding {

namespace {

IndexHandle* attach(const GridHandle& map, Result<Index> index) {
  return succeeded(index) ? new IndexHandle{map, *std::move(index)} : nullptr;
}

}  // namespace

/// The arguments are the agent. It calls back with the stage's text, the size of that, and the share that is
/// done.
TAUT_EXPORT IndexHandle* taut_index_prepare(const GridHandle& map, Moves moves, Vertices vertices,
                                            double memory_budget, IndexForm fastest_form) {
  const auto progress = [](std::string_view stage, double share) {
    return taut_call_back(address_of(stage.data()), static_cast<double>(stage.size()), share) != 0;
  };
  return attach(map, Index::prepare(map->grid, {.moves = moves,
                                                .vertices = vertices,
                                                .memory_budget = to_budget(memory_budget),
                                                .fastest_form = fastest_form,
                                                .threads = 1,
                                                .progress = progress,
                                                .agent = arguments<Options>()}));
}

TAUT_EXPORT IndexHandle* taut_index_read(const GridHandle& map, const char* data, std::size_t size) {
  return attach(map, Index::from_bytes({data, size}));
}

TAUT_EXPORT void taut_index_delete(IndexHandle* handle) { delete handle; }

TAUT_EXPORT void taut_index_describe(const IndexHandle& handle) {
  const Index& index = handle.index;
  const Options options = index.options();
  const std::span bytes(reinterpret_cast<const std::uint8_t*>(index.bytes().data()), index.bytes().size());
  answer(IndexFacts{bytes, index.form(), options.moves, options.vertices, handle.planner.is_current()});
}

TAUT_EXPORT void taut_index_find(IndexHandle& handle) {
  const auto& [start, goal, options] = arguments<EndPair>();
  handle.planner.find(start, goal, options, latest_path());
  answer(latest_path());
}

TAUT_EXPORT void taut_index_distances(IndexHandle& handle, double* distances) {
  const auto& [starts, goals] = arguments<EndLists>();
  const std::vector<double> table = handle.planner.distances(starts, goals);
  std::copy(table.begin(), table.end(), distances);
}

}  // namespace taut::binding
