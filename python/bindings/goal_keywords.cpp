#include "goal_keywords.hpp"

#include <algorithm>
#include <cmath>

namespace taut::python {
namespace {

/// In the order of `GoalKeywords::keyword_names`.
constexpr std::tuple goal_members{&Goal::within, &Goal::in_sight, &Goal::width, &Goal::height, &Goal::cost};

/// Calls `visit(number, member)` for each.
template <class Visit>
void for_each_goal_member(Visit visit) {
  std::size_t number = 0;
  std::apply([&](auto... member) { (visit(number++, member), ...); }, goal_members);
}

int to_goal_side(double cells, std::string_view what) {
  if (cells < 1 || cells > Grid::max_side || cells != std::floor(cells))
    throw std::invalid_argument(std::string(what) + " must be a whole number of cells, from 1 to 32768");
  return static_cast<int>(cells);
}

}  // namespace

bool GoalKeywords::read(std::string_view name, nb::handle value) {
  for (std::size_t i = 0; i < keyword_names.size(); ++i) {
    if (keyword_names[i] != name) continue;
    given_.resize(keyword_names.size());
    given_[i] = OneOrEach(value, keyword_names[i]);
    return true;
  }
  return false;
}

void GoalKeywords::update(const GoalKeywords& newer) {
  given_.resize(std::max(given_.size(), newer.given_.size()));
  for (std::size_t i = 0; i < newer.given_.size(); ++i) {
    if (newer.given_[i].size() != 0) given_[i] = newer.given_[i];
  }
}

Goal GoalKeywords::goal(Endpoint at, const Space& space, std::size_t index, std::size_t count) const {
  Goal goal{at};
  if (given_.empty()) return goal;
  for_each_goal_member([&]<class Value>(std::size_t i, Value Goal::*member) {
    if (given_[i].size() == 0) return;
    const double number = given_[i].at(index, count, "goal");
    if constexpr (std::is_same_v<Value, double>) {
      goal.*member = space.to_cells(number);
    } else if constexpr (std::is_same_v<Value, int>) {
      goal.*member = to_goal_side(number, keyword_names[i]);
    } else {
      goal.*member = number != 0;
    }
  });
  return goal;
}

void GoalKeywords::require_common(std::string_view user) const {
  for (std::size_t i = 0; i < given_.size(); ++i) {
    if (given_[i].size() > 1)
      throw std::invalid_argument(std::string(user) + " takes one value for " +
                                  std::string(keyword_names[i]));
  }
}

void GoalKeywords::require_plain(std::string_view reason) const {
  if (given_.empty()) return;
  for_each_goal_member([&](std::size_t i, auto member) {
    for (std::size_t index = 0; index < given_[i].size(); ++index) {
      if (given_[i].at(index, given_[i].size(), "goal") != static_cast<double>(Goal().*member))
        throw std::invalid_argument(std::string(keyword_names[i]) + " " + std::string(reason));
    }
  });
}

void GoalKeywords::write(std::span<const Goal> goals, const nb::dict& keywords) {
  for_each_goal_member([&](std::size_t i, auto member) {
    if (std::ranges::all_of(goals, [&](const Goal& goal) { return goal.*member == Goal().*member; })) return;
    nb::list values;
    for (const Goal& goal : goals) values.append(goal.*member);
    keywords[nb::cast(keyword_names[i])] = values;
  });
}

}  // namespace taut::python
