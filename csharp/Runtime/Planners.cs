using System;

namespace Taut {

/// <summary>Finds paths on one grid. Have one for each thread: it keeps its memory between queries.</summary>
public sealed class Planner : Resource {
  readonly PlannerHandle handle;

  /// <summary>It sees every edit of the grid.</summary>
  public Planner(Grid grid) : this(Create(grid)) {}
  Planner(PlannerHandle handle) : base(handle) { this.handle = handle; }

  /// <summary>The cheapest path, in a new object.</summary>
  public GridPath Find(Endpoint start, Endpoint goal, Options options = default) {
    var path = new GridPath();
    Find(start, goal, path, options);
    return path;
  }

  /// <summary>The cheapest path, with no garbage.</summary>
  public Status Find(Endpoint start, Endpoint goal, GridPath path, Options options = default) =>
    path.Take(Native.PlannerFind(handle, start, goal, ref options, path.Target()));

  /// <summary>The cheapest path to any of the goals, in one search.</summary>
  public Status FindCheapest(Endpoint start, ReadOnlySpan<Goal> goals, GridPath path, Options options = default) =>
    path.Take(Native.PlannerFindCheapest(handle, start, goals, ref options, path.Target()));

  /// <summary>Does now what the first queries with these options would do on the way.</summary>
  public void WarmUp(Options options = default) => Native.PlannerWarmUp(handle, ref options).Require();

  static PlannerHandle Create(Grid grid) { Native.PlannerCreate(grid.Handle, out var handle).Require(); return handle; }
}

/// <summary>A native object that has a copy of some options, and so may call their callbacks.</summary>
public abstract class Ongoing : Resource {
  internal Ongoing(System.Runtime.InteropServices.SafeHandle handle, Options options) : base(handle) { Options = options; }

  /// <summary>What it was made with.</summary>
  public Options Options { get; }

  /// <summary>Keeps the callbacks alive until a call has returned.</summary>
  internal Status After(Status status) {
    GC.KeepAlive(this);
    return status;
  }
}

/// <summary>A search that is spread over frames. Hundreds can be in flight, and the grid may be edited between
/// slices. Disposing it cancels it.</summary>
public sealed class Search : Ongoing {
  readonly SearchHandle handle;

  /// <summary>It does no work yet.</summary>
  public Search(Grid grid, Endpoint start, Goal goal, Options options = default) : this(grid, start, new[] { goal }, options) {}

  /// <summary>For the cheapest path to any of the goals.</summary>
  public Search(Grid grid, Endpoint start, ReadOnlySpan<Goal> goals, Options options = default)
    : this(Create(grid, start, goals, options), options) {}
  Search(SearchHandle handle, Options options) : base(handle, options) { this.handle = handle; }

  /// <summary>Runs at most so many more expansions. It gives <see cref="Status.InProgress"/> until it is over.</summary>
  public Status Resume(ulong expansions, GridPath path) =>
    path.Take(After(Native.SearchResume(handle, expansions, path.Target())));

  static SearchHandle Create(Grid grid, Endpoint start, ReadOnlySpan<Goal> goals, Options options) {
    Native.SearchCreate(grid.Handle, start, goals, ref options, out var handle).Require();
    return handle;
  }
}

/// <summary>D* Lite, for one agent that moves while the grid changes.</summary>
public sealed class Replanner : Ongoing {
  readonly ReplannerHandle handle;

  /// <summary>It does no work yet.</summary>
  public Replanner(Grid grid, Goal goal, Options options = default) : this(grid, new[] { goal }, options) {}

  /// <summary>For the cheapest path to any of the goals.</summary>
  public Replanner(Grid grid, ReadOnlySpan<Goal> goals, Options options = default) : this(Create(grid, goals, options), options) {}
  Replanner(ReplannerHandle handle, Options options) : base(handle, options) { this.handle = handle; }

  /// <summary>Repairs the last search for the edits since then.</summary>
  public Status Find(Endpoint start, GridPath path) => path.Take(After(Native.ReplannerFind(handle, start, path.Target())));

  /// <summary>Replaces the goals.</summary>
  public void SetGoals(ReadOnlySpan<Goal> goals) => Native.ReplannerSetGoals(handle, goals).Require();

  /// <summary>Replaces <see cref="Options.Avoid"/>.</summary>
  public void SetAvoid(ReadOnlySpan<Cell> cells) => Native.ReplannerSetAvoid(handle, cells).Require();

  static ReplannerHandle Create(Grid grid, ReadOnlySpan<Goal> goals, Options options) {
    Native.ReplannerCreate(grid.Handle, goals, ref options, out var handle).Require();
    return handle;
  }
}

}
