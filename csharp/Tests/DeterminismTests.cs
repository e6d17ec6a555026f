using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Taut.Tests {

/// The files in tests/determinism say what their columns mean.
static class DeterminismTests {
  public static void PathsHaveTheirPinnedHashes() {
    var path = new GridPath();
    foreach (var line in Lines("queries.txt")) {
      var grid = GridOf(line);
      var planner = new Planner(grid);
      var options = OptionsOf(line);
      options.Algorithm = Named<Algorithm>(line[5]);
      Func<Endpoint, Endpoint> placed = cell => line[7] == "plane" ? new Point(cell.X + 0.3, cell.Y + 0.7) : cell;
      var numbers = new List<double>();
      foreach (var trip in grid.RandomTrips(16, ulong.Parse(line[3]))) {
        planner.Find(placed(trip.Start), placed(trip.Goal), path, options);
        numbers.AddRange(path.Points.ToArray().SelectMany(point => new[] { point.X, point.Y }));
      }
      Expect.Equal(line[9], Hash(numbers));
    }
  }

  public static void FleetsHaveTheirPinnedHashes() {
    foreach (var line in Lines("fleets.txt")) {
      var grid = GridOf(line);
      var trips = new List<Trip>();
      foreach (var query in grid.RandomTrips(150, ulong.Parse(line[3]))) {
        var trip = new Trip(CellOf(query.Start), CellOf(query.Goal));
        if (trips.All(other => other.Start != trip.Start && other.Goal != trip.Goal)) trips.Add(trip);
      }
      var plan = Fleet.Plan(grid, trips.ToArray(), new FleetOptions { Movement = OptionsOf(line), Effort = 5 });
      Expect.Equal(line[9], Hash(plan.Paths.SelectMany(path => path).Select(cell => (double)(cell.Y * grid.Width + cell.X))));
    }
  }

  static List<string[]> Lines(string file) {
    var lines = File.ReadLines(Path.Combine(Runner.HashFolder, file)).Where(line => line != "" && line[0] != '#')
      .Select(line => line.Split(' ')).ToList();
    Expect.True(lines.Count != 0);
    return lines;
  }

  static T Named<T>(string name) =>
    (T)Enum.Parse(typeof(T), name.Replace("-", "").Replace("4", "four").Replace("8", "eight"), true);

  static Cell CellOf(Endpoint end) => new Cell((int)end.X, (int)end.Y);

  static Grid GridOf(string[] line) {
    var grid = Grid.Generate(Named<MapKind>(line[0]), int.Parse(line[1]), int.Parse(line[2]), ulong.Parse(line[3]));
    Func<float, int, float> varied = (cost, i) =>
      cost == Grid.Blocked ? cost : (float)((5 + (i % grid.Width / 4 * 3 + i / grid.Width / 4 * 5) % 23) / 10.0);
    if (line[4] == "varied") grid.Assign(grid.Costs().Select(varied).ToArray());
    return grid;
  }

  static Options OptionsOf(string[] line) => new Options {
    Moves = Named<Moves>(line[6]),
    Vertices = line[7] == "corners" ? Vertices.Corners : Vertices.Centers,
    Radius = double.Parse(line[8], CultureInfo.InvariantCulture),
  };

  static string Hash(IEnumerable<double> numbers) =>
    numbers.SelectMany(number => BitConverter.GetBytes(number)).Aggregate(2166136261, (hash, part) => (hash ^ part) * 16777619).ToString("x8");
}

}
