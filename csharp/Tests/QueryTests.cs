using System;
using System.IO;
using System.Linq;
using System.Threading;

namespace Taut.Tests {

static class QueryTests {
  static readonly Cell Start = new Cell(0, 0), End = new Cell(4, 0);
  static readonly Options Four = new Options { Moves = Moves.Four };

  static Grid Door() => Grid.Parse("..#..\n..#..\n.....\n");

  public static void APathHasItsPointsAndCells() {
    var grid = Door();
    var path = new Planner(grid).Find(Start, End, Four);
    Expect.True(path.IsFound && path.IsOptimal);
    Expect.Equal(8.0, path.Cost);
    Expect.Equal(new Point(4.5, 0.5), path.Points.ToArray().Last());
    Expect.Equal(9, path.Cells(grid, Four).Length);
    Expect.Equal(null, path.FirstBlocked(grid, Start, Four));
    grid.SetBlocked(new Cell(2, 2));
    Expect.True(!path.IsClear(grid, Four) && path.FirstBlocked(grid, Start, Four) != null);
  }

  public static void AnOutcomeIsAStatusAndAMistakeAnException() {
    var planner = new Planner(Door());
    var path = planner.Find(Start, End);
    Expect.Equal(Status.Unreachable, planner.Find(Start, End, path, new Options { Avoid = new[] { new Cell(2, 2) } }));
    Expect.True(path.Points.IsEmpty && path.Message != "");
    Expect.Equal(Status.Refused, planner.Find(Start, End, path, new Options { Weight = -1 }));
    Expect.True(path.Message.Contains("weight"));
    Expect.Throws<ArgumentException>("", () => new Grid(-1, 4));
    Expect.Throws<ArgumentException>("", () => Grid.FromCosts(2, 2, new float[] { 1, 1, 1 }));
    Expect.Throws<ArgumentException>("", () => Door().SetCost(Start, float.NaN));
    Expect.Throws<InvalidDataException>("", () => PreparedIndex.FromBytes(new byte[] { 1, 2, 3 }));
  }

  public static void NewOptionsHoldTheDefaultsAndCopyLikeValues() {
    var options = new Options();
    Expect.Equal(1.0, options.Weight);
    var copy = options;
    copy.Moves = Moves.Any;
    Expect.True(options.Moves == Moves.Eight && copy.Weight == 1 && copy.MaxExpansions == ulong.MaxValue);
  }

  public static void AWarmQueryMakesNoGarbage() {
    var grid = Grid.Generate(MapKind.Rooms, 64, 64, 1, out var trip);
    var planner = new Planner(grid);
    var path = new GridPath();
    var options = new Options { Avoid = new[] { new Cell(0, 0) }, Cancellation = new CancellationTokenSource().Token };
    var crowd = new Crowd(grid);
    crowd.Add(new Cell((int)trip.Start.X, (int)trip.Start.Y), new Cell((int)trip.Goal.X, (int)trip.Goal.Y));
    Func<long> run = () => {
      var before = GC.GetAllocatedBytesForCurrentThread();
      for (var i = 0; i < 1000; ++i) {
        planner.Find(trip.Start, new Cell(-1, 0), path, options);
        planner.Find(trip.Start, trip.Goal, path, options);
        if (path.Points.IsEmpty || path.Cells(grid).IsEmpty || crowd.Tick().IsEmpty) throw new Exception("no answer");
      }
      return GC.GetAllocatedBytesForCurrentThread() - before;
    };
    Expect.True(run() > 0);
    Expect.Equal(0, run());
  }

  public static void ObjectsMayGoInAnyOrder() {
    var grid = Door();
    var planner = new Planner(grid);
    var live = new LiveField(grid, new Goal[] { End }, Four);
    grid.Dispose();
    Expect.Collect();
    Expect.True(planner.Find(Start, End).IsFound && live.Update());
    live.Dispose();
    planner.Dispose();
    Expect.Throws<ObjectDisposedException>("", () => planner.Find(Start, End));
    Expect.Throws<ObjectDisposedException>("", () => live.Direction(Start));
    Expect.Throws<ObjectDisposedException>("", () => grid.SetBlocked(Start));
  }

  public static void ACallbackOutlivesCollectionsAndItsExceptionReachesTheCaller() {
    var expansions = 0UL;
    var search = new Search(Door(), Start, End, new Options {
      Algorithm = Algorithm.Astar, OnEvent = step => expansions += step.Kind == EventKind.Expand ? 1UL : 0,
    });
    var path = new GridPath();
    while (search.Resume(4, path) == Status.InProgress) Expect.Collect();
    Expect.True(path.IsFound);
    Expect.Equal(path.Expansions, expansions);

    var planner = new Planner(Door());
    Expect.Throws<FormatException>("mine", () => planner.Find(Start, End, path, new Options { OnEvent = _ => { throw new FormatException("mine"); } }));
    Expect.True(!path.IsFound && planner.Find(Start, End).IsFound);
  }

  public static void ATokenCancels() {
    var canceled = new CancellationToken(true);
    var grid = Grid.Generate(MapKind.Maze, 301, 301, 1, out var trip);
    var options = new Options { Algorithm = Algorithm.Dijkstra, Cancellation = canceled };
    Expect.Equal(Status.BudgetExhausted, new Planner(grid).Find(trip.Start, trip.Goal, options).Status);
    Expect.Throws<OperationCanceledException>("", () => PreparedIndex.Prepare(grid, new IndexOptions { Cancellation = canceled }));
  }

  public static void EveryKindOfQueryGivesTheSameCost() {
    var grid = Door();
    var path = new GridPath();
    Action<Status> expectFound = status => Expect.True(status == Status.Ok && Math.Abs(path.Cost - (4 + 2 * Math.Sqrt(2))) < 1e-6);
    expectFound(new Planner(grid).FindCheapest(Start, new Goal[] { new Cell(2, 0), End }, path));
    Expect.Equal(1, path.Goal);
    expectFound(new Replanner(grid, End).Find(Start, path));

    var stages = 0;
    var index = PreparedIndex.FromBytes(PreparedIndex.Prepare(grid, new IndexOptions { Moves = Moves.Eight, OnProgress = _ => ++stages }).ToBytes());
    expectFound(new IndexPlanner(grid, index).Find(Start, End, path));
    Expect.True(path.IsIndexed && index.Matches(grid) && stages > 0);

    var batch = new Batch(grid, batchOptions: new BatchOptions { Index = index, Threads = 2 });
    batch.Solve(new[] { new Query(End, End), new Query(Start, End) });
    expectFound(batch.Answer(1, path));
    var costs = new double[2];
    batch.CostMatrix(new Endpoint[] { Start }, new Endpoint[] { Start, End }, costs);
    Expect.Near(path.Cost, costs[1]);
    Expect.Throws<ArgumentException>("4 elements", () => batch.CostMatrix(new Endpoint[2], new Endpoint[2], costs));

    var field = new Field();
    field.Compute(grid, new Goal[] { End });
    expectFound(field.Path(Start, path));
    costs = new double[field.CellCount];
    field.CopyCosts(costs);
    Expect.Near(path.Cost, costs[0]);
    var directions = new Heading[field.CellCount];
    field.CopyDirections(directions);
    Expect.Equal(new Heading(0, -1), directions[9]);
  }

  public static void ALiveFieldFollowsEdits() {
    var grid = Door();
    var live = new LiveField(grid, new Goal[] { End }, Four);
    Expect.True(live.Update());
    Expect.Equal(8.0, live[Start].Cost);
    grid.Unblock(new CellRect(2, 0, 1, 1));
    Expect.True(!live.IsCurrent && live.Update());
    Expect.Equal(new Cell(1, 0), live[Start].Next);
  }

  public static void AWorldHasFloorsLinksAndThinWalls() {
    var grid = Grid.FromFloors(new Grid(3, 1), new Grid(3, 1));
    var link = grid.AddLink(new Link(new Cell(2, 0), new Cell(2, 0, 1), 5));
    var planner = new Planner(grid);
    var path = planner.Find(Start, new Cell(0, 0, 1));
    Expect.Equal(9.0, path.Cost);
    Expect.Items(path.Floors.ToArray(), 0, 0, 1, 1);
    Expect.Items(path.Links.ToArray(), new TakenLink(1, link));
    grid.SetSide(Start, Compass.E, Passage.Wall);
    Expect.Equal(1, grid.ClosedSides().Length);
    Expect.Equal(Status.Unreachable, planner.Find(Start, new Cell(0, 0, 1), path));
    Expect.Equal(new Cell(3, 4), HexLayout.OddR.CellAt(HexLayout.OddR.Center(new Cell(3, 4))));
  }

  public static void EachSourceOfDataGivesTheSameGrid() {
    var grids = new[] {
      Grid.FromCosts(2, 1, new[] { 1, Grid.Blocked }),
      Grid.FromMask(2, 1, new byte[] { 0, 1 }, marksWalls: true),
      Grid.FromTerrain(2, 1, new byte[] { 3, 4 }, new[] { new TerrainCost(3, 1), new TerrainCost(4, Grid.Blocked) }),
      Grid.ParseCsv("1,9\r\n", new TableOptions { Blocked = new double[] { 9 } }),
      Grid.FromImage(MapImage.FromSamples(2, 1, 1, new byte[] { 255, 0 })),
      Grid.FromImage(MapImage.FromSamples(2, 1, 1, new ushort[] { 65535, 255 })),
      Grid.FromCostmap(new MapMetadata(2, 1, 0.5), new byte[] { 0, 254 }, out var frame),
    };
    foreach (var grid in grids) Expect.Items(Grid.Parse(grid.Format()).Costs(), 1, Grid.Blocked);
    Expect.Equal(new Point(1, 0), frame.ToWorld(new Point(2, 1)));
  }
}

}
