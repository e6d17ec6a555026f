using System;

namespace Taut {

/// <summary>A path on a grid. Using one again makes no garbage.</summary>
public sealed unsafe class GridPath : Answer {
  internal readonly PathHandle Handle;
  RawPathInfo info;
  bool isRead;
  Buffer<Point> points;
  Buffer<int> floors, wraps;
  Buffer<TakenLink> links;
  Buffer<Cell> cells;

  /// <summary>An empty one, for a query to fill.</summary>
  public GridPath() : this(Create()) {}
  GridPath(PathHandle handle) : base(handle) { Handle = handle; }

  /// <summary>The start, every turning point and the goal.</summary>
  public ReadOnlySpan<Point> Points => Read().points.Items;

  /// <summary>The floor of each point; empty if the grid has only one.</summary>
  public ReadOnlySpan<int> Floors => Read().floors.Items;

  /// <summary>The links that it takes, in order. They add nothing to the length.</summary>
  public ReadOnlySpan<TakenLink> Links => Read().links.Items;

  /// <summary>The segments that are one step across a border that wraps.</summary>
  public ReadOnlySpan<int> Wraps => Read().wraps.Items;

  /// <summary>In cells.</summary>
  public double Length => Read().info.Length;

  /// <summary>The length, weighted by what the ground costs.</summary>
  public double Cost => Read().info.Cost;

  /// <summary>How much work the search did.</summary>
  public ulong Expansions => Read().info.Expansions;

  /// <summary>Which of several goals it leads to.</summary>
  public int Goal => (int)Read().info.Goal;

  /// <summary>The cell where it starts.</summary>
  public Cell FirstCell => Read().info.FirstCell;

  /// <summary>The cell where it ends.</summary>
  public Cell LastCell => Read().info.LastCell;

  /// <summary>What was used, with all that is implied resolved.</summary>
  public Algorithm Algorithm => Read().info.Algorithm;

  /// <summary>What was used, with all that is implied resolved.</summary>
  public Moves Moves => Read().info.Moves;

  /// <summary>What was used, with all that is implied resolved.</summary>
  public Vertices Vertices => Read().info.Vertices;

  /// <summary>No cheaper path exists under these moves.</summary>
  public bool IsOptimal => Read().info.Optimal != 0;

  /// <summary>The start was moved, to <see cref="FirstCell"/>.</summary>
  public bool IsSnapped => Read().info.Snapped != 0;

  /// <summary>An index gave the answer, or guided the search.</summary>
  public bool IsIndexed => Read().info.Indexed != 0;

  /// <summary>The path as a walk through cells; none if it is not clear. They hold until the next such call.</summary>
  public ReadOnlySpan<Cell> Cells(Grid grid, Options agent = default) {
    var status = Native.PathCells(grid.Handle, Handle, ref agent, cells.Room, out var count);
    var room = cells.Resize((int)count);
    if (status == Status.BufferTooSmall) status = Native.PathCells(grid.Handle, Handle, ref agent, room, out count);
    status.Require();
    return cells.Items;
  }

  /// <summary>Whether it can still be walked on the grid as it is now.</summary>
  public bool IsClear(Grid grid, Options agent = default) {
    Native.PathIsClear(grid.Handle, Handle, ref agent, out var isClear).Require();
    return isClear != 0;
  }

  /// <summary>The first segment that can no longer be walked, from the place that is nearest to
  /// <paramref name="now"/>. Segment i leads from point i to the next.</summary>
  public int? FirstBlocked(Grid grid, Endpoint now, Options agent = default) {
    Native.PathFirstBlocked(grid.Handle, Handle, now, ref agent, out var segment).Require();
    return (ulong)segment > int.MaxValue ? null : (int?)(int)segment;
  }

  /// <summary>Cuts its detours wherever a clear segment costs no more.</summary>
  public void Smooth(Grid grid, Options agent = default) {
    Forget();
    Native.PathSmooth(grid.Handle, Handle, ref agent).Require();
  }

  internal PathHandle Target() { Reset(); return Handle; }
  internal override void Forget() => isRead = false;

  static PathHandle Create() { Native.PathCreate(out var handle); return handle; }

  GridPath Read() {
    if (isRead) return this;
    Native.PathGetInfo(Handle, out info);
    points.Assign(info.Points, info.PointCount);
    floors.Assign(info.Floors, info.Floors == null ? UIntPtr.Zero : info.PointCount);
    links.Assign(info.Links, info.LinkCount);
    wraps.Clear();
    if (info.WrapCount != UIntPtr.Zero) ReadWraps();
    isRead = true;
    return this;
  }

  void ReadWraps() {
    var segments = wraps.Resize((int)info.WrapCount);
    for (var i = 0; i < segments.Length; ++i) segments[i] = (int)info.Wraps[i];
  }
}

}
