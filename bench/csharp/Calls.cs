// What a call from C# costs: a query that the library answers at once, through the layer and by a bare import.
//
//   LD_LIBRARY_PATH=build/src/c mono build/csharp/bench_calls.exe

using System;
using System.Diagnostics;
using System.Runtime.InteropServices;
using Taut;

static class Calls {
  [DllImport("taut_c")] static extern int taut_grid_create(int width, int height, out IntPtr grid);
  [DllImport("taut_c")] static extern int taut_planner_create(IntPtr grid, out IntPtr planner);
  [DllImport("taut_c")] static extern int taut_path_create(out IntPtr path);
  [DllImport("taut_c")] static extern int taut_planner_find(IntPtr planner, Endpoint start, Endpoint goal, IntPtr options, IntPtr path);

  static void Time(string name, Action call) {
    const int count = 100000;
    var least = double.MaxValue;
    for (var round = 0; round < 30; ++round) {
      var watch = Stopwatch.StartNew();
      for (var i = 0; i < count; ++i) call();
      least = Math.Min(least, watch.Elapsed.TotalMilliseconds * 1e6 / count);
    }
    Console.WriteLine($"{name,-24} {least,6:F0} ns");
  }

  static void Main() {
    Endpoint start = new Cell(1, 1), goal = new Cell(2, 1);
    taut_grid_create(64, 64, out var bareGrid);
    taut_planner_create(bareGrid, out var barePlanner);
    taut_path_create(out var barePath);
    var grid = new Grid(64, 64);
    var planner = new Planner(grid);
    var path = new GridPath();
    var options = new Options { Moves = Moves.Eight };
    Time("Find, by a bare import", () => taut_planner_find(barePlanner, start, goal, IntPtr.Zero, barePath));
    Time("Find", () => planner.Find(start, goal, path));
    Time("Find with options", () => planner.Find(start, goal, path, options));
    Time("Find, and read the path", () => { planner.Find(start, goal, path); GC.KeepAlive(path.Points.IsEmpty ? path : null); });
    Time("Cost of a cell", () => grid.Cost(new Cell(1, 1)));
  }
}
