#include "taut/field.hpp"

#include "found.hpp"
#include "ongoing.hpp"
#include "taut/live_field.hpp"

namespace taut::python {
namespace {

/// A field runs between cells, so a real position stands for its cell unless it is the center of a disc.
std::vector<Goal> on_cells(std::vector<Goal> sources) {
  for (Goal& source : sources) {
    if (source.within == 0) source.at.position.reset();
  }
  return sources;
}

/// A field during one call from Python.
struct FieldView {
  const Field& field;
  const SharedOptions& agent;
  const Space& space;
  nb::object
      owner;  ///< If the field never changes: what lends its arrays to NumPy. Otherwise they are copied.

  /// For `depth` values in each cell of the area.
  [[nodiscard]] Shape shape(std::size_t depth) const {
    Shape sides = space.shape(field.area().height, field.area().width);
    if (depth != 1) sides.push_back(depth);
    return sides;
  }

  template <class T>
  [[nodiscard]] nb::object array(const T* values, std::size_t depth = 1) const {
    const Shape shape = this->shape(depth);
    nb::ndarray<nb::numpy, const T> lent(values, shape.size(), shape.data(), owner);
    return owner.is_valid() ? lent.cast(nb::rv_policy::reference) : lent.cast(nb::rv_policy::copy);
  }

  /// A vector of the plane along the caller's axes, at the same length.
  [[nodiscard]] std::pair<double, double> turned(Heading way) const {
    const Point from = space.along_axes({});
    const Point to = space.along_axes({way.x, way.y});
    return {(to.x - from.x) / space.from_cells(1), (to.y - from.y) / space.from_cells(1)};
  }
};

struct FinishedField {
  SpareFields::Loan field;
  SharedOptions agent;
  Space space;

  template <class Read>
  auto read(Read reader) {
    return reader(FieldView{*field, agent, space, nb::find(*this)});
  }
};

Flow flow_of(bool is_outward) { return is_outward ? Flow::outward : Flow::inward; }

/// Runs `compute(field, options, limit_in_cells)`. Call it during the turn in which the keywords were read.
template <class Compute>
FinishedField finish_field(SharedGrid& map, Keywords& keywords, double limit, Compute compute) {
  Interruptible work;
  keywords.options.cancel = work.cancel_check();
  const double reach = keywords.space.to_cells(limit);
  SpareFields::Loan field = map.spare_fields.borrow(reach);
  work.run([&] { compute(*field, keywords.options, reach); });
  raise_if_refused(field->status(), field->refusal());
  return {std::move(field), keep(std::move(keywords.options)), keywords.space};
}

FinishedField compute_field(SharedGrid& map, nb::handle places, bool is_single, double limit, bool is_outward,
                            const nb::dict& given) {
  const Turn turn = map.read();
  Keywords keywords(given, map.space);
  const std::vector<Goal> sources = on_cells(keywords.goals(places, is_single));
  return finish_field(map, keywords, limit, [&](Field& field, const Options& options, double reach) {
    field.compute(map.grid, sources, options, reach, flow_of(is_outward));
  });
}

/// Call it during the turn in which the keywords were read.
FinishedField spread_values(SharedGrid& map, const InputArray<double>& values, double scale, double limit,
                            Flow flow, Keywords keywords) {
  keywords.goal_keywords.require_plain("is about sources, and does not go with starting values");
  const Space& space = keywords.space;
  space.require_shape(shape_of(values), "values");
  return finish_field(map, keywords, limit, [&](Field& field, const Options& options, double reach) {
    field.compute_from(map.grid, values_of(values), scale * space.to_cells(1), options, reach, flow);
  });
}

FinishedField compute_field_from(SharedGrid& map, const InputArray<double>& values, double limit,
                                 bool is_outward, const nb::dict& given) {
  const Turn turn = map.read();
  return spread_values(map, values, 1, limit, flow_of(is_outward), Keywords(given, map.space));
}

/// `costs` are those of `threat` over the whole map, in its units.
template <class Holder>
FinishedField flee_field(Holder& threat, SharedGrid& map, const InputArray<double>& costs, double scale,
                         double limit, const nb::dict& given) {
  auto [agent, space] = threat.read([](const FieldView& view) { return std::pair{*view.agent, view.space}; });
  agent.heading = Compass::none;  // it is the threat's own
  const Turn turn = map.read();
  if (map.has_moved_from(space))
    throw std::invalid_argument("the grid's frame or hex layout has changed: compute the field again");
  Keywords keywords(given, space, std::move(agent));
  if (keywords.space.units != space.units)
    throw std::invalid_argument("a flee map has the units of its field");
  return spread_values(map, costs, scale, limit, Flow::inward, std::move(keywords));
}

class SharedLiveField : Ongoing {
 public:
  SharedLiveField(SharedGrid& map, nb::handle places, bool is_single, double limit, bool is_outward,
                  const nb::dict& given)
      : Ongoing(map, given),
        live_(map.grid, on_cells(keywords_.goals(places, is_single)), keywords_.options,
              keywords_.space.to_cells(limit), flow_of(is_outward)) {}

  /// Nothing if the frame has moved.
  std::optional<bool> update(nb::handle count) {
    const std::uint64_t work = read_count(count, "work");
    const Turn turn = use();
    bool is_current = false;
    if (!run_on_grid([&] { is_current = live_.update(work); })) return std::nullopt;
    raise_if_refused(live_.field().status(), live_.field().refusal());
    return is_current;
  }

  bool is_current() {
    const Turn turn = use(Access::shared);
    const Turn turn_at_grid = map_.read();
    return !map_.has_moved_from(keywords_.space) && live_.is_current();
  }

  std::uint64_t work() {
    const Turn turn = use(Access::shared);
    return live_.work();
  }

  void set_sources(nb::handle places, bool is_single, const nb::dict& given) {
    replace_goals(places, is_single, given,
                  [&](std::vector<Goal> sources) { live_.set_sources(on_cells(std::move(sources))); });
  }

  void set_avoid(nb::handle places) { replace_avoid(places, live_); }

  template <class Read>
  auto read(Read reader) {
    const Turn turn = use(Access::shared);
    return reader(FieldView{live_.field(), agent_, keywords_.space, {}});
  }

 private:
  LiveField live_;
};

/// The cell to step to, or in real units its center.
nb::object next_place(const FieldView& view, nb::handle place) {
  const std::optional<Cell> next = view.field.next(view.space.cell(place));
  return next ? nb::object(view.space.write_place(*next)) : nb::none();
}

/// What leads from each cell of the area to the next.
OutputArray offset_array(const FieldView& view) {
  const Rect area = view.field.area();
  std::vector<std::int64_t> numbers;
  numbers.reserve(view.field.steps().size() * view.space.place_size());
  for (int floor = 0; floor < view.space.floors; ++floor) {
    for (int y = area.y; y < area.y + area.height; ++y) {
      for (int x = area.x; x < area.x + area.width; ++x) {
        const Cell next = view.field.next({x, y, floor}).value_or(Cell{x, y, floor});
        view.space.append(numbers, {next.x - x, next.y - y, next.floor - floor});
      }
    }
  }
  return to_array(std::move(numbers), view.shape(view.space.place_size()));
}

nb::object direction_array(const FieldView& view) {
  static_assert(sizeof(Heading) == 2 * sizeof(float));
  const std::span<const Heading> ways = view.field.directions();
  return ways.empty() ? nb::none() : view.array(&ways.front().x, 2);
}

template <class Holder>
nb::class_<Holder> bind_field_readers(nb::module_& module, const char* class_name) {
  nb::class_<Holder> bound(module, class_name);
  using View = const FieldView&;
  const auto whole = [&](const char* method, auto reader) {
    bound.def(method, [reader](Holder& self) { return self.read(reader); });
  };
  const auto by_place = [&](const char* method, auto reader) {
    bound.def(method, [reader](Holder& self, nb::handle place) {
      return self.read([&](View view) { return reader(view, place); });
    });
  };
  whole("status", [](View view) { return name(view.field.status()); });
  whole("area", [](View view) {
    const Rect area = view.field.area();
    return std::tuple{area.y, area.x, area.height, area.width};
  });
  whole("scale", [](View view) { return view.space.from_cells(1); });
  whole("axes", [](View view) { return std::pair{view.turned({1, 0}), view.turned({0, 1})}; });
  whole("offsets", offset_array);
  whole("costs", [](View view) { return view.array(view.field.costs().data()); });
  whole("steps", [](View view) { return view.array(view.field.steps().data()); });
  whole("sources", [](View view) { return view.array(view.field.sources().data()); });
  whole("directions", direction_array);
  by_place("next", next_place);
  by_place("cost", [](View view, nb::handle place) {
    return view.space.from_cells(view.field.cost(view.space.cell(place)));
  });
  by_place("direction", [](View view, nb::handle place) {
    return view.turned(view.field.direction(view.space.cell(place)));
  });
  by_place("path", [](View view, nb::handle place) {
    return checked(view.field.path(view.space.cell(place)), view.agent, view.space);
  });
  bound.def("flee", flee_field<Holder>);
  return bound;
}

}  // namespace

void bind_field(nb::module_& module) {
  bind_field_readers<FinishedField>(module, "Field");
  module.def("compute_field", compute_field);
  module.def("compute_field_from", compute_field_from);
  bind_field_readers<SharedLiveField>(module, "LiveField")
      .def(nb::init<SharedGrid&, nb::handle, bool, double, bool, const nb::dict&>(), nb::keep_alive<1, 2>())
      .def("update", &SharedLiveField::update, nb::arg().none())
      .def("is_current", &SharedLiveField::is_current)
      .def("work", &SharedLiveField::work)
      .def("set_goals", &SharedLiveField::set_sources)
      .def("set_avoid", &SharedLiveField::set_avoid);
  module.attr("STEP_OFFSETS") = Space().write(Field::offsets);
}

}  // namespace taut::python
