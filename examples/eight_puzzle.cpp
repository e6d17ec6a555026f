// A* on a graph that is never stored: the positions of the 8-puzzle, from one of the two hardest.

#include <cstdlib>
#include <iostream>
#include <string>
#include <taut/graph.hpp>
#include <utility>

namespace {

using Board = std::string;  // Row by row, with '_' for the gap.

int squares_apart(int a, int b) { return std::abs(a % 3 - b % 3) + std::abs(a / 3 - b / 3); }

int gap_in(const Board& board) { return static_cast<int>(board.find('_')); }

int distance_of_tiles_from_home(const Board& board) {
  int sum = 0;
  for (int square = 0; square < 9; ++square) {
    if (board[square] != '_') sum += squares_apart(square, board[square] - '1');
  }
  return sum;
}

}  // namespace

int main() {
  const auto slides = [](const Board& board, auto add) {
    const int gap = gap_in(board);
    for (int square = 0; square < 9; ++square) {
      if (squares_apart(square, gap) != 1) continue;
      Board next = board;
      std::swap(next[gap], next[square]);
      add(next, 1);
    }
  };
  const auto route = taut::graph::astar<Board>("8672543_1", "12345678_", slides, distance_of_tiles_from_home);

  std::cout << route.cost << " moves, after " << route.expansions << " expansions. Slide";
  for (std::size_t i = 1; i < route.nodes.size(); ++i)
    std::cout << ' ' << route.nodes[i][gap_in(route.nodes[i - 1])];
  std::cout << '\n';
}
