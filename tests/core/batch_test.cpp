#include "taut/batch.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>
#include <thread>
#include <vector>

#include "taut/generate.hpp"
#include "taut/observer.hpp"
#include "taut/planner.hpp"

namespace taut {
namespace {

class Batches : public testing::Test {
 protected:
  Batches() {
    for (const auto& [start, goal] : random_trips(grid, 300))
      queries.push_back({{start.x, start.y}, {goal.x, goal.y}});
    queries.push_back({{-1, 0}, {0, 0}});
  }

  void expect_planner_agrees(const std::vector<Answer>& answers, const Options& options = {}) const {
    Planner planner(grid);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      const Path path = planner.find(queries[i].start, queries[i].goal, options);
      ASSERT_EQ(answers[i].path.status, path.status) << i;
      ASSERT_EQ(answers[i].path.points, path.points) << i;
      ASSERT_EQ(answers[i].path.expansions, path.expansions) << i;
    }
  }

  Grid grid = generate(MapKind::random, 48, 40).grid;
  std::vector<Query> queries;
};

TEST_F(Batches, GiveAPlannersAnswersOnAnyNumberOfThreads) {
  for (const Algorithm algorithm : {Algorithm::jps, Algorithm::astar, Algorithm::theta}) {
    for (const unsigned threads : {1, 2, 7}) {
      const auto answers = Batch(grid, {.algorithm = algorithm}, {.threads = threads}).solve(queries);
      ASSERT_EQ(answers.size(), queries.size());
      expect_planner_agrees(answers, {.algorithm = algorithm});
    }
  }
}

TEST_F(Batches, SeeEditsBetweenCalls) {
  Batch batch(grid, {}, {.threads = 3});
  EXPECT_TRUE(batch.solve(queries).front().path);
  grid.fill({24, 0, 1, 40}, blocked);
  expect_planner_agrees(batch.solve(queries));
}

TEST_F(Batches, CanLeaveThePointsOut) {
  const Answer answer = Batch(grid, {}, {.keep_points = false}).solve(queries).front();
  EXPECT_TRUE(answer.path.points.empty());
  EXPECT_EQ(answer.path.length, Planner(grid).find(queries[0].start, queries[0].goal).length);
}

TEST_F(Batches, OfNoQueriesHaveNoAnswers) { EXPECT_TRUE(Batch(grid).solve({}).empty()); }

TEST_F(Batches, HandEachAnswerToAListenerOnce) {
  std::vector<Answer> answers(queries.size());
  std::atomic<std::size_t> heard = 0;
  const auto keep = [&](std::size_t thread, std::size_t index, const Answer& answer) {
    EXPECT_LT(thread, 3);
    answers[index] = answer;
    ++heard;
  };
  EXPECT_EQ(Batch(grid, {}, {.threads = 3}).solve_each(queries, keep), queries.size());
  EXPECT_EQ(heard, queries.size());
  expect_planner_agrees(answers);
}

TEST_F(Batches, ThatAreCanceledAnswerTheFirstQueries) {
  const auto answers = Batch(grid, {}, {.threads = 1}).solve(queries, [](std::size_t) { return false; });
  EXPECT_FALSE(answers.empty());
  EXPECT_LT(answers.size(), 10);
  expect_planner_agrees(answers);
}

TEST_F(Batches, PassOnAnExceptionFromAnotherThread) {
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<bool> has_thrown = false;
  Batch::Solver solver = [&](const Query&, Path&) {
    if (std::this_thread::get_id() != caller) {
      has_thrown = true;
      throw std::length_error("from a solver");
    }
    while (!has_thrown) std::this_thread::yield();
  };
  Batch batch([&] { return solver; }, {.threads = 2});
  EXPECT_THROW(static_cast<void>(batch.solve(queries)), std::length_error);
}

TEST_F(Batches, WithAnObserverUseOneThread) {
  struct : Observer {
    void on_event(const Event&) override {}
  } observer;
  EXPECT_EQ(Batch(grid, {.observer = &observer}, {.threads = 4}).threads(), 1);
}

}  // namespace
}  // namespace taut
