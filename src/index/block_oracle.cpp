#include <algorithm>

#include "index/oracle.hpp"
#include "index/prefetch.hpp"

namespace taut::detail {
namespace {

/// Finds the hubs that the blocks of the two ends share, and reads the vias only of those whose bounds leave
/// them a chance.
class BlockOracle final : public Oracle {
 public:
  explicit BlockOracle(const IndexImage& image)
      : Oracle(image),
        layout_(static_cast<int>(image.header().width), static_cast<int>(image.header().height),
                metric_.vertices),
        record_of_hub_(tables_.corner_count, nothing) {
    std::size_t longest = 0;
    for (std::size_t block = 0; block < layout_.size(); ++block)
      longest = std::max(longest, tables_.block_hubs[block].size());
    meetings_.resize(longest + 1);
  }

  void prefetch(const Terminal& start, const Terminal& goal) const override {
    prefetch_all(hubs_of(start));
    prefetch_all(hubs_of(goal));
  }

  Length shortest(const Terminal& start, const Terminal& goal) override {
    std::span<Meeting> meetings = find_meetings(hubs_of(start), hubs_of(goal));
    std::uint32_t least = nothing;
    for (Meeting& meeting : meetings) {
      meeting.least = record(meeting.start).least + record(meeting.goal).least;
      least = std::min(least, meeting.least);
    }

    // The best is nearly always within the width of a block or two from the least bound.
    constexpr std::uint32_t margin = 16 * 64;
    Length best = no_path;
    try_meetings(start, goal, meetings, 0, least + margin, best);
    const auto most = static_cast<std::uint32_t>(std::min<Length>(best >> BlockHub::coarseness, nothing));
    if (most > least + margin) try_meetings(start, goal, meetings, least + margin + 1, most, best);
    return best;
  }

 private:
  /// A hub of both blocks: its two records, and a bound on the paths through it.
  struct Meeting {
    std::uint32_t start;
    std::uint32_t goal;
    std::uint32_t least;
  };

  [[nodiscard]] const BlockHub& record(std::uint32_t index) const { return tables_.block_hubs.items[index]; }
  [[nodiscard]] std::uint32_t index_of(const BlockHub* hub) const {
    return static_cast<std::uint32_t>(hub - tables_.block_hubs.items.data());
  }

  [[nodiscard]] std::span<const BlockHub> hubs_of(const Terminal& end) const {
    const bool is_upper_side = end.is_on_pinch() && end.cell.y < end.vertex.y;
    return tables_.block_hubs[layout_.block_of(end.vertex) + (is_upper_side ? layout_.layer_size() : 0)];
  }

  /// What earlier queries left in `record_of_hub_` lies outside the start's block, so it needs no clearing.
  std::span<Meeting> find_meetings(std::span<const BlockHub> of_start, std::span<const BlockHub> of_goal) {
    std::uint32_t* record_of_hub = record_of_hub_.data();
    const std::uint32_t first = index_of(of_start.data());
    std::uint32_t index = first;
    for (const BlockHub& hub : of_start) record_of_hub[hub.hub] = index++;
    Meeting* end = meetings_.data();
    index = index_of(of_goal.data());
    for (const BlockHub& hub : of_goal) {
      const std::uint32_t other = record_of_hub[hub.hub];
      end->start = other;
      end->goal = index++;
      end += other - first < of_start.size() ? 1 : 0;
    }
    return {meetings_.data(), end};
  }

  /// Tries the meetings whose bounds lie from `low` to `high`, after asking for all their vias at once.
  void try_meetings(const Terminal& start, const Terminal& goal, std::span<const Meeting> meetings,
                    std::uint32_t low, std::uint32_t high, Length& best) {
    chosen_.resize(meetings_.size());
    Meeting* end = chosen_.data();
    for (const Meeting& meeting : meetings) {
      *end = meeting;
      end += meeting.least - low <= high - low ? 1 : 0;
    }
    const std::span<const Meeting> chosen(chosen_.data(), end);
    for (const Meeting& meeting : chosen) {
      for (const std::uint32_t index : {meeting.start, meeting.goal}) {
        TAUT_PREFETCH(&tables_.vias[record(index).first_via]);
        TAUT_PREFETCH(&tables_.vias[record(index + 1).first_via - 1].turn);
      }
    }
    for (const Meeting& meeting : chosen) {
      if (Length{meeting.least} << BlockHub::coarseness >= best) continue;
      const Label from_start = label_of(start.vertex, meeting.start);
      const Label from_goal = label_of(goal.vertex, meeting.goal);
      if (from_start.length + from_goal.length >= best) continue;
      best = from_start.length + from_goal.length;
      start_turn_ = from_start.turn;
      goal_turn_ = from_goal.turn;
      TAUT_PREFETCH(&tables_.turns[start_turn_]);
      TAUT_PREFETCH(&tables_.turns[goal_turn_]);
    }
  }

  /// Its length is `no_path` if the vertex has no label for the record's hub.
  [[nodiscard]] TAUT_INLINE Label label_of(Vertex vertex, std::uint32_t index) const {
    const Word bit = BlockLayout::bit_of(vertex);
    for (std::uint32_t i = record(index).first_via; i < record(index + 1).first_via; ++i) {
      const Via& via = tables_.vias[i];
      if ((via.vertices & bit) == 0) continue;
      return {record(index).hub, via.turn,
              via.length + metric_.length(metric_.end_point(vertex), metric_.corner_point(via.corner))};
    }
    return {0, 0, no_path};
  }

  void add_labels(const Terminal& end, std::vector<Label>& labels) override {
    for (const BlockHub& hub : hubs_of(end)) {
      if (const Label label = label_of(end.vertex, index_of(&hub)); label.length < no_path)
        labels.push_back(label);
    }
  }

  BlockLayout layout_;
  std::vector<std::uint32_t> record_of_hub_;
  std::vector<Meeting> meetings_;
  std::vector<Meeting> chosen_;
};

}  // namespace

std::unique_ptr<Oracle> make_block_oracle(const IndexImage& image) {
  return std::make_unique<BlockOracle>(image);
}

}  // namespace taut::detail
