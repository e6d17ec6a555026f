using System;
using System.Linq;

namespace Taut.Tests {

static class AgentTests {
  static readonly Cell West = new Cell(0, 0), East = new Cell(4, 0);

  static Grid Siding() => Grid.Parse(".....\n##.##\n");

  public static void AFleetIsPlannedCheckedAndOrdered() {
    var grid = Siding();
    var trips = new[] { new Trip(West, East), new Trip(East, West) };
    var plan = Fleet.Plan(grid, trips);
    Expect.True(plan.IsFound && plan.LowerBound == 8 && plan.SumOfCosts > 8);
    Expect.True(Fleet.Check(grid, plan.Paths, trips).IsValid);
    Expect.True(Fleet.PassingOrder(grid, plan.Paths).Length > 0);
    Expect.Equal(PlanFault.SameCell, Fleet.Check(grid, new[] { plan.Paths[0], plan.Paths[0] }).Fault);
    Expect.Items(Fleet.Plan(grid, new[] { trips[0], trips[0] }).Agents, 0, 1);
    Expect.Equal(West, Fleet.PlanAround(grid, new[] { plan.Paths[0] }, trips[1]).Paths[0].Last());
  }

  public static void ACrowdPassesAtASiding() {
    var crowd = new Crowd(Siding());
    crowd.Add(West, East);
    var id = crowd.Add(new CrowdAgent { At = East, TicksPerStep = 2 });
    Expect.Equal(null, crowd[id].Goal);
    crowd.Send(id, West);
    Expect.Throws<TautException>("in the way", () => crowd.Add(West));
    for (var tick = 0; tick < 200 && crowd.UnderWay != 0; ++tick) crowd.Tick();
    Expect.Items(crowd.Cells.ToArray(), East, West);
    Expect.Items(crowd.States.ToArray(), AgentState.Arrived, AgentState.Arrived);
    crowd.Remove(id);
    Expect.True(crowd.AgentAt(West) == null && crowd.AgentAt(East) == 0);
  }

  public static void ACarTurnsAround() {
    var grid = new Grid(60, 60);
    var car = new Vehicle {
      Footprint = new[] { new Point(-1, -1), new Point(3, -1), new Point(3, 1), new Point(-1, 1) }, TurningRadius = 5, Reverse = 0,
    };
    var query = new VehicleQuery(new Pose(30, 20, 0), new Pose(30, 30, Math.PI));
    var planner = new VehiclePlanner(grid);
    var path = new VehiclePath();
    Expect.Equal(Status.Ok, planner.Find(query, car, path));
    Expect.Near(5 * Math.PI, path.Length);
    Expect.True(path.Poses(1, out var isReverse).Length == isReverse.Length && isReverse.Length > 15);
    Expect.Near(path.Length, VehiclePlanner.FindAll(grid, new[] { query }, car).Single(one => one.IsFound).Length);
    grid.SetBlocked(new Cell(35, 25));
    Expect.True(!planner.IsClear(path, car));
    var search = new VehicleSearch(grid, query, car);
    while (search.Resume(100, path) == Status.InProgress) {}
    Expect.True(path.IsFound && planner.IsClear(path, car));
  }

  /// Each number leads to the next and to its double.
  sealed class Doubling : Graph {
    public double Guess;
    public ulong Forbidden;

    protected override void Neighbors(ulong node, Edges edges) {
      if (node == Forbidden) throw new FormatException("mine");
      edges.Add(node + 1, 1);
      edges.Add(2 * node, 1);
    }

    protected override double Estimate(ulong node, ulong goal) => node == goal ? 0 : Guess;
  }

  public static void AGraphIsSearched() {
    var route = new Route();
    Expect.Equal(Status.Ok, new Doubling().Search(1, 10, route));
    Expect.Items(route.Nodes.ToArray(), 1UL, 2UL, 4UL, 5UL, 10UL);
    var map = new DistanceMap();
    new Doubling().Distances(new ulong[] { 3 }, map, 1);
    Expect.Items(map.Entries.ToArray().Select(entry => entry.Node).OrderBy(node => node), 3UL, 4UL, 6UL);
    Expect.Equal(Status.Unreachable, map.RouteTo(5, route));
    Expect.True(new Doubling { Guess = 9, MaxExpansions = 50 }.CheckEstimate(1, 4).Length > 0);
    Expect.Throws<FormatException>("mine", () => new Doubling { Forbidden = 4 }.Search(1, 1000, route));
  }
}

}
