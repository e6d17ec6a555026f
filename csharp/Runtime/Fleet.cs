using System;
using System.Collections.Generic;

namespace Taut {

/// <summary>Timed paths that never collide, or why there are none.</summary>
public sealed unsafe class FleetPlan {
  internal FleetPlan(Status status, FleetPlanHandle handle) {
    Status = status;
    Message = status == Status.Ok ? "" : Outcome.LastError();
    Native.FleetPlanGetInfo(handle, out var info);
    Paths = new Cell[(int)info.PathCount][];
    for (var i = 0; i < Paths.Length; ++i) Paths[i] = new ReadOnlySpan<Cell>(info.Paths[i].Cells, (int)info.Paths[i].Count).ToArray();
    Agents = new int[(int)info.AgentCount];
    for (var i = 0; i < Agents.Length; ++i) Agents[i] = (int)info.Agents[i];
    SumOfCosts = info.SumOfCosts;
    LowerBound = info.LowerBound;
    Makespan = info.Makespan;
  }

  /// <summary><see cref="Status.Unreachable"/> is proven.</summary>
  public Status Status { get; }

  /// <summary>Whether there is a plan.</summary>
  public bool IsFound => Status == Status.Ok;

  /// <summary>Why there is none.</summary>
  public string Message { get; }

  /// <summary>The agents that the message names.</summary>
  public int[] Agents { get; }

  /// <summary>Each agent's cell at each tick, up to its last arrival. It then stays there.</summary>
  public Cell[][] Paths { get; }

  /// <summary>The sum of the ticks of those arrivals.</summary>
  public long SumOfCosts { get; }

  /// <summary>That sum if each agent were alone.</summary>
  public long LowerBound { get; }

  /// <summary>The tick of the latest arrival.</summary>
  public long Makespan { get; }
}

/// <summary>The earliest fault of a plan.</summary>
public sealed class PlanCheck {
  readonly RawPlanCheckInfo info;

  internal PlanCheck(Status status, RawPlanCheckInfo info) {
    this.info = info;
    Message = status == Status.Ok ? "" : Outcome.LastError();
  }

  /// <summary>Whether it has none.</summary>
  public bool IsValid => Fault == PlanFault.Valid;

  /// <summary>Its kind.</summary>
  public PlanFault Fault => info.Fault;

  /// <summary>The fault in words.</summary>
  public string Message { get; }

  /// <summary>Its first agent.</summary>
  public int Agent => (int)info.Agent;

  /// <summary>Its second agent; the same if it has one.</summary>
  public int Other => (int)info.Other;

  /// <summary>When it happens.</summary>
  public int Tick => (int)info.Tick;

  /// <summary>Where the first agent is then.</summary>
  public Cell Cell => info.Cell;
}

/// <summary>Plans for many agents whose trips are known in advance.</summary>
public static unsafe class Fleet {
  /// <summary>Timed paths for all agents at once.</summary>
  public static FleetPlan Plan(Grid grid, ReadOnlySpan<Trip> trips, FleetOptions options = default) {
    Native.FleetPlanCreate(out var plan);
    using (plan) return new FleetPlan(Native.PlanFleet(grid.Handle, trips, ref options, plan), plan);
  }

  /// <summary>One more agent around others, from their tick <paramref name="now"/>. The plan has its path alone.</summary>
  public static FleetPlan PlanAround(Grid grid, IReadOnlyList<Cell[]> others, Trip trip, int now = 0, FleetOptions options = default) {
    if (now < 0) throw new ArgumentOutOfRangeException(nameof(now));
    Native.FleetPlanCreate(out var plan);
    using (plan) return With(others, raw => new FleetPlan(Native.PlanAround(grid.Handle, raw, trip, now, ref options, plan), plan));
  }

  /// <summary>Checks any plan, and with <paramref name="trips"/> also the ends of its paths.</summary>
  public static PlanCheck Check(Grid grid, IReadOnlyList<Cell[]> paths, Trip[] trips = null, FleetOptions options = default) {
    if (trips != null) Lists.RequireLength(trips.Length, paths.Count, nameof(trips));
    return With(paths, raw => {
      fixed (Trip* first = trips) return new PlanCheck(Native.CheckPlan(grid.Handle, raw, first, ref options, out var info), info);
    });
  }

  /// <summary>Who must pass each cell before whom. Under it, no delay causes a collision.</summary>
  public static Handover[] PassingOrder(Grid grid, IReadOnlyList<Cell[]> paths) =>
    With(paths, raw => Lists.Read((Span<Handover> room, out UIntPtr count) => Native.PassingOrder(grid.Handle, raw, room, out count)));

  static T With<T>(IReadOnlyList<Cell[]> paths, Func<RawTimetable[], T> use) {
    var pins = new Pins();
    try {
      var raw = new RawTimetable[paths.Count];
      for (var i = 0; i < raw.Length; ++i) {
        raw[i].Count = (UIntPtr)(uint)paths[i].Length;
        raw[i].Cells = (Cell*)pins.Add(new Memory<Cell>(paths[i]).Pin());
      }
      return use(raw);
    } finally {
      pins.Release();
    }
  }
}

}
