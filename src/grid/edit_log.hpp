#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "taut/coordinates.hpp"

namespace taut::detail {

/// The latest edits of a map, so that caches held elsewhere can catch up with it locally.
class EditLog {
 public:
  /// A moment in the history of one map. The default is in no map's history.
  class Mark {
   public:
    friend bool operator==(const Mark&, const Mark&) = default;

   private:
    friend EditLog;
    std::shared_ptr<const void> history_;
    std::uint64_t version_ = 0;
  };

  EditLog() = default;
  EditLog(const EditLog& /*other*/) {}  // a copy of a map has a history of its own
  EditLog& operator=(const EditLog&) = delete;
  ~EditLog() = default;

  void record(Rect area) {
    if (areas_.size() < capacity) areas_.emplace_back();
    areas_[version_++ % capacity] = area;
  }

  [[nodiscard]] std::uint64_t version() const { return version_; }

  [[nodiscard]] bool is_at(const Mark& mark) const {
    return mark.history_ == history_ && mark.version_ == version_;
  }

  /// Whether the mark is a moment of this map.
  [[nodiscard]] bool owns(const Mark& mark) const { return mark.history_ == history_; }

  void move_to_now(Mark& mark) const {
    if (mark.history_ != history_) mark.history_ = history_;
    mark.version_ = version_;
  }

  /// Visits the area of each edit since `mark`, and moves it to now. If those edits are not all known it
  /// visits none and returns false: anything may have changed, the map's size included.
  template <class Visit>
  [[nodiscard]] bool catch_up(Mark& mark, Visit visit) const {
    const bool is_known = mark.history_ == history_ && version_ - mark.version_ <= capacity;
    for (std::uint64_t edit = mark.version_; is_known && edit < version_; ++edit)
      visit(areas_[edit % capacity]);
    move_to_now(mark);
    return is_known;
  }

 private:
  static constexpr std::size_t capacity = 4096;

  // Marks keep this alive, so a later map cannot be mistaken for this one.
  std::shared_ptr<const void> history_ = std::make_shared<char>();
  std::uint64_t version_ = 0;
  std::vector<Rect> areas_;
};

}  // namespace taut::detail
