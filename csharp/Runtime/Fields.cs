using System;

namespace Taut {

/// <summary>For every cell, the cost and the way to the nearest source. Any number of threads may read it.</summary>
public abstract unsafe class FieldView : Resource {
  internal readonly FieldHandle Handle;

  internal FieldView(FieldHandle handle) : base(handle) { Handle = handle; }

  /// <summary>The cells that its arrays cover, on each floor. It reaches no others.</summary>
  public CellRect Area => Info.Area;

  /// <summary>The length of its arrays, which run row by row and floor by floor.</summary>
  public int CellCount => CountOf(Info);

  /// <summary>Its cost, which is infinite where it is not reached, its next cell and its source.</summary>
  public FieldCell this[Cell cell] { get { Native.FieldGetCell(Handle, cell, out var contents); return contents; } }

  /// <summary>The way to go. It is (0, 0) at a source, and where the field does not reach.</summary>
  public Heading Direction(Cell cell) { Native.FieldGetDirection(Handle, cell, out var direction); return direction; }

  /// <summary>The path between a cell and its source.</summary>
  public Status Path(Cell from, GridPath path) => path.Take(Native.FieldPath(Handle, from, path.Target()));

  /// <summary>Copies out the cost of each cell of the area.</summary>
  public void CopyCosts(Span<double> costs) => Copy(Info.Costs, costs);

  /// <summary>Copies out each step: 0 to 7 clockwise from east, 8 at a source, 9 by a link, and 255 for none.</summary>
  public void CopySteps(Span<byte> steps) => Copy(Info.Steps, steps);

  /// <summary>Copies out the number of each cell's source, or -1.</summary>
  public void CopySources(Span<int> sources) => Copy(Info.Sources, sources);

  /// <summary>Copies out each <see cref="Direction"/>.</summary>
  public void CopyDirections(Span<Heading> directions) {
    var info = Info;
    if (info.Directions != null) {
      Copy(info.Directions, directions);
      return;
    }
    Lists.RequireLength(directions.Length, CountOf(info), nameof(directions));
    var area = info.Area;
    for (var i = 0; i < directions.Length; ++i)
      directions[i] = Direction(new Cell(area.X + i % area.Width, area.Y + i / area.Width % area.Height, i / area.Width / area.Height));
  }

  RawFieldInfo Info { get { Native.FieldGetInfo(Handle, out var info); return info; } }

  static int CountOf(RawFieldInfo info) => info.Area.Width * info.Area.Height * info.Floors;

  void Copy<T>(void* first, Span<T> destination) {
    Lists.RequireLength(destination.Length, CellCount, nameof(destination));
    new ReadOnlySpan<T>(first, destination.Length).CopyTo(destination);
    GC.KeepAlive(this);
  }
}

/// <summary>A field that follows no edits. It reaches the cells that cost at most the limit.</summary>
public sealed class Field : FieldView {
  /// <summary>It reaches nothing until it is computed.</summary>
  public Field() : base(Create()) {}

  /// <summary>The costs of the ways to the sources.</summary>
  public void Compute(Grid grid, ReadOnlySpan<Goal> sources, Options options = default, double limit = double.PositiveInfinity) =>
    Native.FieldCompute(Handle, grid.Handle, sources, ref options, limit).Require();

  /// <summary>The costs of the ways from the sources: a movement range. Its paths start at a source.</summary>
  public void ComputeOutward(Grid grid, ReadOnlySpan<Goal> sources, Options options = default,
                             double limit = double.PositiveInfinity) =>
    Native.FieldComputeOutward(Handle, grid.Handle, sources, ref options, limit).Require();

  /// <summary>From a starting value for each cell of the grid, times <paramref name="scale"/>. A flee map starts from
  /// the costs of a field around the threats, with a scale of about -1.2.</summary>
  public void ComputeFrom(Grid grid, ReadOnlySpan<double> values, double scale = 1, Options options = default,
                          double limit = double.PositiveInfinity, bool isOutward = false) =>
    Native.FieldComputeFrom(Handle, grid.Handle, values, scale, ref options, limit, isOutward).Require();

  static FieldHandle Create() { Native.FieldCreate(out var handle); return handle; }
}

/// <summary>A field that is computed a slice at a time, and repaired after edits.</summary>
public sealed unsafe class LiveField : FieldView {
  readonly LiveFieldHandle live;

  /// <summary>It does no work yet.</summary>
  public LiveField(Grid grid, ReadOnlySpan<Goal> sources, Options options = default, double limit = double.PositiveInfinity,
                   bool isOutward = false) : base(new FieldHandle()) {
    Options = options;
    (isOutward ? Native.LiveFieldCreateOutward(grid.Handle, sources, ref options, limit, out live)
               : Native.LiveFieldCreate(grid.Handle, sources, ref options, limit, out live)).Require();
    Handle.Borrow(live, (IntPtr)LiveInfo.Field);
  }

  /// <summary>What it was made with.</summary>
  public Options Options { get; }

  /// <summary>The expansions of all updates so far.</summary>
  public ulong Work => LiveInfo.Work;

  /// <summary>Whether an update has nothing to do.</summary>
  public bool IsCurrent => LiveInfo.IsCurrent != 0;

  /// <summary>Works for about so many expansions, and says whether the field is now that of the grid. Until then it
  /// reaches nothing.</summary>
  public bool Update(ulong work = ulong.MaxValue) {
    var status = Native.LiveFieldUpdate(live, work);
    GC.KeepAlive(this);
    if (status != Status.InProgress) status.Require();
    return status == Status.Ok;
  }

  /// <summary>It takes effect at the next update.</summary>
  public void SetSources(ReadOnlySpan<Goal> sources) => Native.LiveFieldSetSources(live, sources).Require();

  /// <summary>It takes effect at the next update.</summary>
  public void SetAvoid(ReadOnlySpan<Cell> cells) => Native.LiveFieldSetAvoid(live, cells).Require();

  /// <summary>Frees the native memory now.</summary>
  public override void Dispose() {
    base.Dispose();
    live.Dispose();
  }

  RawLiveFieldInfo LiveInfo { get { Native.LiveFieldGetInfo(live, out var info); return info; } }
}

}
