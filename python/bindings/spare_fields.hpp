#pragma once

#include <array>
#include <memory>
#include <utility>

#include "taut/field.hpp"

namespace taut::python {

/// The last fields of a grid that Python has dropped. Computing a field in fresh memory takes up to three
/// times as long as in one of these. Use it with the GIL.
class SpareFields {
  struct Spare {
    std::unique_ptr<Field> field;
    double limit = 0;
  };
  using Shelf = std::array<Spare, 2>;  // a flee map needs two

 public:
  /// Puts a field on the shelf in place of deleting it, unless it is huge or the grid is gone.
  struct GiveBack {
    std::weak_ptr<Shelf> shelf;
    double limit = 0;

    void operator()(Field* dropped) const {
      constexpr std::size_t most_cells = 1 << 21;
      std::unique_ptr<Field> field(dropped);
      const std::shared_ptr<Shelf> spares = shelf.lock();
      if (!spares || field->status() != Status::found || field->costs().size() > most_cells) return;
      if (spares->front().field) spares->back() = std::move(spares->front());
      spares->front() = {std::move(field), limit};
    }
  };
  using Loan = std::unique_ptr<Field, GiveBack>;

  /// Only a spare with the same limit will do, or a small field would hold on to the memory of a large one.
  [[nodiscard]] Loan borrow(double limit) {
    for (Spare& spare : *shelf_) {
      if (spare.field && spare.limit == limit) return {spare.field.release(), {shelf_, limit}};
    }
    return {new Field, {shelf_, limit}};
  }

 private:
  std::shared_ptr<Shelf> shelf_ = std::make_shared<Shelf>();
};

}  // namespace taut::python
