#include "index/prepare.hpp"

#include <algorithm>
#include <optional>

#include "index/block_labels.hpp"
#include "index/foresight.hpp"
#include "index/hub_labels.hpp"

namespace taut::detail {
namespace {

using ImagePointer = std::shared_ptr<const IndexImage>;

Allowance allowance_for(std::uint64_t budget) {
  constexpr std::uint64_t framing = 512;  // the header, the checksum and the gaps between tables
  constexpr std::uint64_t most_bytes = std::uint64_t{1} << 40U;
  constexpr std::uint64_t work_per_byte = 64;
  constexpr std::uint64_t least_work = std::uint64_t{1} << 33U;
  const std::uint64_t bytes = std::min(budget, most_bytes) - framing;
  return {bytes, std::max(bytes * work_per_byte, least_work)};
}

/// Builds the forms in turn. Each gives null if it does not fit or is canceled.
class Preparation {
 public:
  Preparation(const Surface& surface, Metric metric, const PrepareOptions& options, Crew& crew)
      : surface_(surface),
        corners_(surface, metric),
        fastest_form_(options.fastest_form),
        allowance_(allowance_for(options.memory_budget)),
        crew_(crew) {}

  ImagePointer run() {
    if (!do_trials_fit(surface_, corners_, allowance_, crew_)) return nullptr;
    const std::optional<Lists<CornerId>> links =
        link_corners(surface_, corners_, most_links_to_label(corners_.size(), allowance_), crew_);
    if (!links) return nullptr;
    std::optional<HubLabels> labels = label_corners({corners_, links->view()}, allowance_, crew_);
    if (!labels) return nullptr;
    if (fastest_form_ == IndexForm::blocks) {
      if (ImagePointer image = with_blocks(*labels)) return image;
    }
    return would_labels_beat_search(links->items.size(), labels->label_count) ? with_labels(*labels)
                                                                              : nullptr;
  }

 private:
  [[nodiscard]] std::uint64_t bytes_of_starts() const {
    return (std::uint64_t{corners_.size()} + 1) * sizeof(std::uint32_t);
  }

  /// Without blocks a query sweeps all the ground around its ends, and reads the label of each corner there.
  /// On wide open maps a search is done sooner, unless it has to go step by step.
  [[nodiscard]] bool would_labels_beat_search(std::uint64_t links, std::uint64_t labels) const {
    constexpr std::uint64_t most_cells_per_corner = 20000;
    constexpr std::uint64_t labels_as_quick_as_any_search = 10000;
    const Metric metric = corners_.metric();
    if (!metric.is_any_angle && metric.vertices == Vertices::corners) return true;
    const std::uint64_t corners = std::uint64_t{corners_.size()} + 1;
    return cells_in(surface_.layout().bounds()) / corners < most_cells_per_corner &&
           links / corners * (labels / corners) < labels_as_quick_as_any_search + 2 * corners;
  }

  ImagePointer pack(IndexForm form, Tables tables) const {
    tables.form = form;
    tables.corner_count = corners_.size();
    return IndexImage::pack(surface_, corners_.metric(), tables);
  }

  ImagePointer with_blocks(HubLabels& labels) {
    const std::optional<BlockLabels> blocks = label_blocks(surface_, corners_, labels, allowance_, crew_);
    if (!blocks) return nullptr;
    return pack(IndexForm::blocks,
                {.turns = labels.turns, .block_hubs = blocks->hubs.view(), .vias = blocks->vias});
  }

  ImagePointer with_labels(HubLabels& labels) {
    if (crew_.is_canceled() || labels.bytes() + bytes_of_starts() > allowance_.bytes) return nullptr;
    Lists<Label> lists;
    lists.items.reserve(static_cast<std::size_t>(labels.label_count));
    for (const std::vector<Label>& of_corner : labels.of_corner) {
      lists.items.insert(lists.items.end(), of_corner.begin(), of_corner.end());
      lists.close_list();
    }
    labels.of_corner.clear();
    return pack(IndexForm::labels, {.turns = labels.turns, .labels = lists.view()});
  }

  const Surface& surface_;
  CornerSet corners_;
  IndexForm fastest_form_;
  Allowance allowance_;
  Crew& crew_;
};

}  // namespace

ImagePointer prepare_image(const Surface& surface, const PrepareOptions& options) {
  const Metric metric{options.moves == Moves::any, options.vertices};
  Crew crew(options);
  crew.begin_stage("linking corners");
  ImagePointer image;
  if (options.fastest_form != IndexForm::search &&
      may_fit_labels(CornerSet::count(surface, metric), allowance_for(options.memory_budget))) {
    image = Preparation(surface, metric, options, crew).run();
  }
  if (crew.is_canceled()) return nullptr;
  return image ? image : IndexImage::pack(surface, metric, {});
}

}  // namespace taut::detail
