#include "taut/crowd.hpp"

#include <algorithm>

#include "interruptible.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"

namespace taut::python {
namespace {

/// Threads take turns at it, and then at its grid.
class SharedCrowd {
 public:
  SharedCrowd(SharedGrid& map, const nb::dict& given) : map_(map), crowd_(start(map, given)) {
    honor(crowd_.refusal());
  }

  AgentId add(const nb::tuple& fields) {
    const CrowdAgent agent = read_agent(fields);
    const Crowd::Joined joined = use([&] { return crowd_.add(agent); });
    honor(joined.refusal);
    return joined.id;
  }

  void remove(nb::handle id) {
    honor(use([&] { return crowd_.remove(read_id(id)); }));
  }

  void update(nb::handle id, const nb::tuple& fields) {
    const CrowdAgent agent = read_agent(fields);
    honor(use([&] { return crowd_.update(read_id(id), agent); }));
  }

  void send(nb::handle given_ids, nb::handle place) {
    std::vector<AgentId> ids;
    for (const nb::handle id : given_ids) ids.push_back(read_id(id));
    const std::optional<Cell> goal = read_goal(place);
    honor(use([&] { return crowd_.send(ids, goal); }));
  }

  OutputArray tick(nb::handle given_budget) {
    const std::uint64_t budget = read_count(given_budget, "budget");
    return use([&] {
      honor(crowd_.refusal());
      Interruptible().run([&] { crowd_.tick(budget); });
      return map_.space.write(crowd_.cells());
    });
  }

  OutputArray cells() {
    return use([&] { return map_.space.write(crowd_.cells()); });
  }

  OutputArray states() {
    std::vector<std::uint8_t> codes;
    use([&] {
      for (const AgentState state : crowd_.states()) codes.push_back(static_cast<std::uint8_t>(state));
    });
    const std::array shape{codes.size()};
    return to_array(std::move(codes), shape);
  }

  nb::tuple agent(nb::handle id) {
    const std::optional<CrowdAgent> found = use([&] { return crowd_.agent(read_id(id)); });
    if (!found) throw std::invalid_argument("no agent has the id " + repr_of(id));
    return nb::make_tuple(map_.space.write(found->at),
                          found->goal ? map_.space.write(*found->goal) : nb::object(nb::none()), found->size,
                          found->priority, found->ticks_per_step, found->is_pinned);
  }

  std::optional<AgentId> agent_at(nb::handle place) {
    return use([&] { return crowd_.agent_at(map_.space.cell(place)); });
  }

  std::pair<std::size_t, std::uint64_t> counts() {
    return use([&] { return std::pair{crowd_.under_way(), crowd_.work()}; });
  }

 private:
  static Crowd start(SharedGrid& map, const nb::dict& given) {
    const Turn turn = map.read();
    const Keywords keywords(given, map.space);
    keywords.goal_keywords.require_plain("is not for a crowd, whose goals are single cells");
    if (keywords.space.units != Units::cells)
      throw std::invalid_argument("a crowd moves on cells, and takes no other units");
    return Crowd(map.grid, keywords.options);
  }

  static void honor(std::string_view refusal) {
    if (!refusal.empty()) throw std::invalid_argument(std::string(refusal));
  }

  static AgentId read_id(nb::handle id) {
    return static_cast<AgentId>(std::min<std::uint64_t>(read_count(id, "an id"), UINT32_MAX));
  }

  template <class Work>
  auto use(Work work) -> decltype(work()) {
    const Turn own(turns_, Access::exclusive);
    const Turn turn = map_.read();
    return work();
  }

  [[nodiscard]] std::optional<Cell> read_goal(nb::handle place) const {
    return place.is_none() ? std::nullopt : std::optional(map_.space.cell(place));
  }

  /// From the fields of `CrowdAgent` in Python.
  [[nodiscard]] CrowdAgent read_agent(const nb::tuple& fields) const {
    const auto whole = [&](std::size_t field, const std::string& what) {
      const double number = read_number(fields[field], what);
      if (number != std::round(number) || std::abs(number) > INT32_MAX)
        throw std::invalid_argument(what + " must be a whole number of 32 bits, not " +
                                    repr_of(fields[field]));
      return static_cast<int>(number);
    };
    return {map_.space.cell(fields[0]), read_goal(fields[1]),       whole(2, "size"),
            whole(3, "priority"),       whole(4, "ticks_per_step"), read_number(fields[5], "is_pinned") != 0};
  }

  SharedGrid& map_;
  Crowd crowd_;
  Turns turns_;
};

}  // namespace

void bind_crowd(nb::module_& module) {
  nb::class_<SharedCrowd>(module, "Crowd")
      .def(nb::init<SharedGrid&, const nb::dict&>(), nb::keep_alive<1, 2>())
      .def("add", &SharedCrowd::add)
      .def("remove", &SharedCrowd::remove)
      .def("update", &SharedCrowd::update)
      .def("send", &SharedCrowd::send, nb::arg(), nb::arg().none())
      .def("tick", &SharedCrowd::tick, nb::arg().none())
      .def("cells", &SharedCrowd::cells)
      .def("states", &SharedCrowd::states)
      .def("agent", &SharedCrowd::agent)
      .def("agent_at", &SharedCrowd::agent_at)
      .def("counts", &SharedCrowd::counts);
  module.attr("AGENT_STATES") = names<AgentState>;
  module.attr("CROWD_BUDGET") = Crowd::default_budget;
}

}  // namespace taut::python
