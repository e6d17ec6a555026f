#include <algorithm>

#include "index/index_data.hpp"

namespace taut::detail {
namespace {

template <class T, class Test>
bool holds_for_all(std::span<const T> records, Test test) {
  return std::all_of(records.begin(), records.end(), test);
}

/// Whether there are `count` lists in order, which hold all but the last `spare` items.
template <class T>
bool are_lists_valid(ListsView<T> lists, std::size_t count, std::size_t spare = 0) {
  return lists.starts.size() == count + 1 && std::is_sorted(lists.starts.begin(), lists.starts.end()) &&
         std::uint64_t{lists.starts.back()} + spare == lists.items.size();
}

bool is_within(const IndexHeader& header, PackedVertex vertex) {
  return static_cast<std::uint32_t>(vertex.unpack().x) < header.width &&
         static_cast<std::uint32_t>(vertex.unpack().y) < header.height;
}

bool are_turns_valid(const IndexHeader& header, std::span<const HubTurn> turns) {
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const HubTurn turn = turns[i];
    if (!is_within(header, turn.at)) return false;
    if (turn.next != no_index && (turn.next <= i || turn.next >= turns.size())) return false;
  }
  return true;
}

bool are_blocks_valid(const IndexData& data) {
  const Tables& tables = data.tables();
  const IndexHeader& header = data.header();
  const BlockLayout layout(static_cast<int>(header.width), static_cast<int>(header.height),
                           data.metric().vertices);
  if (!are_lists_valid(tables.block_hubs, layout.size(), 1)) return false;
  const std::span<const BlockHub> hubs = tables.block_hubs.items;
  for (std::size_t i = 0; i + 1 < hubs.size(); ++i) {
    if (hubs[i].hub >= tables.corner_count || hubs[i].first_via >= hubs[i + 1].first_via) return false;
  }
  return hubs.back().first_via == tables.vias.size() && holds_for_all(tables.vias, [&](const Via& via) {
           return via.turn < tables.turns.size() && via.length < no_path && is_within(header, via.corner);
         });
}

bool are_labels_valid(const Tables& tables) {
  return are_lists_valid(tables.labels, tables.corner_count) &&
         holds_for_all(tables.labels.items, [&](const LabelEntry& entry) {
           return entry.hub < tables.corner_count && entry.turn < tables.turns.size() &&
                  entry.length < no_path;
         });
}

bool are_landmarks_valid(const IndexHeader& header, const LandmarkTables& tables) {
  const std::size_t cells = std::size_t{header.width} * header.height;
  return tables.moves <= Moves::any && header.is_between_corners == 0 && tables.unit.size() == 1 &&
         tables.unit[0] > 0x1p-200 && tables.unit[0] < 0x1p200 &&
         tables.distances.size() == BorderLayout(header.width, header.height).size() &&
         tables.costs.size() == cells && tables.steps.size() == cells;
}

}  // namespace

bool are_tables_valid(const IndexData& data) {
  const IndexHeader& header = data.header();
  const Tables& tables = data.tables();
  if (header.is_any_angle > 1 || header.is_between_corners > 1 || !Grid::fits(header.width, header.height) ||
      header.corner_count > header.width * header.height || !are_turns_valid(header, tables.turns)) {
    return false;
  }
  if (tables.form == IndexForm::blocks) return are_blocks_valid(data);
  if (tables.form == IndexForm::labels) return are_labels_valid(tables);
  if (tables.form == IndexForm::landmarks) return are_landmarks_valid(header, tables.landmarks);
  return tables.form == IndexForm::search;
}

}  // namespace taut::detail
