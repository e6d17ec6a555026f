#include "taut/field.hpp"

#include "found.hpp"
#include "interruptible.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"

namespace taut::python {
namespace {

/// It never changes, so its arrays can be lent to NumPy.
struct FinishedField {
  Field field;
  Options agent;
  Space space;

  template <class T>
  [[nodiscard]] nb::ndarray<nb::numpy, const T> lend(std::span<const T> values) const {
    const Rect area = field.area();
    return {values.data(),
            {static_cast<std::size_t>(area.height), static_cast<std::size_t>(area.width)},
            nb::find(*this)};
  }
};

FinishedField compute_field(SharedGrid& map, nb::handle places, bool is_single, double limit,
                            const nb::dict& given) {
  const Turn turn = map.read();
  const Keywords keywords(given, map.space);
  std::vector<Goal> sources = keywords.goals(places, is_single);
  for (Goal& source : sources) {
    if (source.within == 0) source.at.position.reset();
  }
  Interruptible work;
  Options options = keywords.options;
  options.cancel = work.cancel_check();
  Field field;
  work.run([&] { field.compute(map.grid, sources, options, keywords.space.to_cells(limit)); });
  raise_if_refused(field.status(), field.refusal());
  return {std::move(field), keywords.options, keywords.space};
}

/// The cell to step to, or in real units its center.
nb::object next_place(const FinishedField& self, nb::handle place) {
  const std::optional<Cell> next = self.field.next(self.space.cell(place));
  if (!next) return nb::none();
  if (self.space.units == Units::cells) return nb::cast(self.space.write(*next));
  const Point center = self.space.write(Point{next->x + 0.5, next->y + 0.5});
  return nb::make_tuple(center.x, center.y);
}

}  // namespace

void bind_field(nb::module_& module) {
  using Self = const FinishedField&;
  nb::class_<FinishedField>(module, "Field")
      .def("status", [](Self self) { return name(self.field.status()); })
      .def("corner",
           [](Self self) {
             return std::pair{self.field.area().y, self.field.area().x};
           })
      .def("scale", [](Self self) { return self.space.from_cells(1); })
      .def("offsets", [](Self self) { return self.space.write(Field::offsets); })
      .def("costs", [](Self self) { return self.lend(self.field.costs()); })
      .def("steps", [](Self self) { return self.lend(self.field.steps()); })
      .def("sources", [](Self self) { return self.lend(self.field.sources()); })
      .def("cost",
           [](Self self, nb::handle place) {
             return self.space.from_cells(self.field.cost(self.space.cell(place)));
           })
      .def("next", next_place)
      .def("path", [](Self self, nb::handle place) {
        return checked(self.field.path(self.space.cell(place)), self.agent, self.space);
      });
  module.def("compute_field", compute_field);
}

}  // namespace taut::python
