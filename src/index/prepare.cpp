#include "index/prepare.hpp"

#include <algorithm>
#include <optional>

#include "grid/agent_surface.hpp"
#include "index/block_labels.hpp"
#include "index/hub_labels.hpp"
#include "index/landmark_placement.hpp"
#include "index/size_estimate.hpp"

namespace taut::detail {
namespace {

using DataPointer = std::shared_ptr<const IndexData>;

LabelBudget budget_for(std::uint64_t memory_budget) {
  constexpr std::uint64_t framing = 512;  // the header, the checksum and the gaps between tables
  constexpr std::uint64_t max_bytes = std::uint64_t{1} << 40U;
  constexpr std::uint64_t work_per_byte = 64;
  constexpr std::uint64_t min_work = std::uint64_t{1} << 33U;
  const std::uint64_t bytes = std::min(memory_budget, max_bytes) - framing;
  return {bytes, std::max(bytes * work_per_byte, min_work)};
}

/// Tries the forms from the fastest on. Each gives null if it does not fit or is canceled.
class Preparation {
 public:
  Preparation(const Surface& surface, Metric metric, const PrepareOptions& options, StageRunner& runner)
      : surface_(surface),
        corners_(surface, metric),
        fastest_form_(options.fastest_form),
        budget_(budget_for(options.memory_budget)),
        runner_(runner) {}

  DataPointer run() {
    if (!do_trials_fit(surface_, corners_, budget_, runner_)) return nullptr;
    const std::optional<Lists<CornerId>> edges =
        find_corner_edges(surface_, corners_, max_edges_to_label(corners_.size(), budget_), runner_);
    if (!edges) return nullptr;
    std::optional<HubLabels> labels = label_corners({corners_, edges->view()}, budget_, runner_);
    if (!labels) return nullptr;
    if (fastest_form_ == IndexForm::blocks) {
      if (DataPointer data = with_blocks(*labels)) return data;
    }
    return would_labels_beat_search(edges->items.size(), labels->entry_count) ? with_labels(*labels)
                                                                              : nullptr;
  }

 private:
  [[nodiscard]] std::uint64_t bytes_of_starts() const {
    return (std::uint64_t{corners_.size()} + 1) * sizeof(std::uint32_t);
  }

  /// In the form `labels`, a query scans all that its endpoints see, and reads the label of each corner
  /// there. On wide open maps an ordinary search is quicker than that, except under eight moves between
  /// corners, where it goes step by step.
  [[nodiscard]] bool would_labels_beat_search(std::uint64_t edges, std::uint64_t entries) const {
    constexpr std::uint64_t max_cells_per_corner = 20000;
    constexpr std::uint64_t entries_as_quick_as_any_search = 10000;
    const Metric metric = corners_.metric();
    if (!metric.is_any_angle && metric.vertices == Vertices::corners) return true;
    const std::uint64_t corners = std::uint64_t{corners_.size()} + 1;
    return cells_in(surface_.layout().bounds()) / corners < max_cells_per_corner &&
           edges / corners * (entries / corners) < entries_as_quick_as_any_search + 2 * corners;
  }

  DataPointer pack(IndexForm form, Tables tables) const {
    tables.form = form;
    tables.corner_count = corners_.size();
    return IndexData::pack(surface_, corners_.metric(), tables);
  }

  DataPointer with_blocks(HubLabels& labels) {
    const std::optional<BlockLabels> blocks = label_blocks(surface_, corners_, labels, budget_, runner_);
    if (!blocks) return nullptr;
    return pack(IndexForm::blocks,
                {.turns = labels.turns, .block_hubs = blocks->hubs.view(), .vias = blocks->vias});
  }

  DataPointer with_labels(HubLabels& labels) {
    if (runner_.is_canceled() || labels.bytes() + bytes_of_starts() > budget_.bytes) return nullptr;
    Lists<LabelEntry> lists;
    lists.items.reserve(static_cast<std::size_t>(labels.entry_count));
    for (const std::vector<LabelEntry>& label : labels.of_corner) {
      lists.items.insert(lists.items.end(), label.begin(), label.end());
      lists.close_list();
    }
    labels.of_corner.clear();
    return pack(IndexForm::labels, {.turns = labels.turns, .labels = lists.view()});
  }

  const Surface& surface_;
  CornerSet corners_;
  IndexForm fastest_form_;
  LabelBudget budget_;
  StageRunner& runner_;
};

}  // namespace

bool takes_landmarks(const GridState& grid, const PrepareOptions& options) {
  if (options.fastest_form == IndexForm::search || options.vertices == Vertices::corners) return false;
  return options.fastest_form == IndexForm::landmarks || !grid.surface.is_uniform() ||
         !is_default_agent(options.agent);
}

DataPointer prepare_data(const GridState& grid, const PrepareOptions& options) {
  const Surface& surface = grid.surface;
  const Metric metric{options.moves == Moves::any, options.vertices};
  const LabelBudget budget = budget_for(options.memory_budget);
  StageRunner runner(options);
  DataPointer data;
  if (takes_landmarks(grid, options)) {
    AgentSurface view(grid, options.agent, {.moves = options.moves});
    if (view.derive_all()->cost_unit() == 1)
      data = prepare_landmarks(*view, options.moves, budget.bytes, runner);
  } else {
    runner.begin_stage("linking corners");
    if (options.fastest_form < IndexForm::search && surface.is_uniform() && is_default_agent(options.agent) &&
        may_fit_labels(CornerSet::count(surface, metric), budget))
      data = Preparation(surface, metric, options, runner).run();
  }
  if (runner.is_canceled()) return nullptr;
  return data ? data : IndexData::pack(surface, metric, {});
}

}  // namespace taut::detail
