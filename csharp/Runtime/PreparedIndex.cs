using System;
using System.Runtime.InteropServices;

namespace Taut {

/// <summary>What the searches on one map need to know, worked out in advance. Any number of threads may use it.</summary>
public sealed unsafe class PreparedIndex : Resource {
  internal readonly IndexHandle Handle;
  readonly RawIndexInfo info;

  PreparedIndex(Status status, IndexHandle handle) : base(handle) {
    status.Require();
    Handle = handle;
    Native.IndexGetInfo(handle, out info);
  }

  /// <summary>It works on all cores.</summary>
  public static PreparedIndex Prepare(Grid grid, IndexOptions options = default) =>
    new PreparedIndex(Native.IndexPrepare(grid.Handle, ref options, out var handle), handle);

  /// <summary>Reads an index file from any platform.</summary>
  public static PreparedIndex FromBytes(ReadOnlySpan<byte> bytes) =>
    new PreparedIndex(Native.IndexFromBytes(bytes, out var handle), handle);

  /// <summary>What it holds.</summary>
  public IndexForm Form => info.Form;

  /// <summary>What it was prepared for.</summary>
  public Moves Moves => info.Moves;

  /// <summary>What it was prepared for.</summary>
  public Vertices Vertices => info.Vertices;

  /// <summary>A hash of the map that it was prepared for.</summary>
  public ulong Fingerprint => info.Fingerprint;

  /// <summary>The index as a file.</summary>
  public byte[] ToBytes() {
    Native.IndexGetInfo(Handle, out var now);
    var bytes = new ReadOnlySpan<byte>(now.Bytes, (int)now.Size).ToArray();
    GC.KeepAlive(this);
    return bytes;
  }

  /// <summary>Whether it can serve the grid as that is now.</summary>
  public bool Matches(Grid grid) { Native.IndexMatches(Handle, grid.Handle, out var matches).Require(); return matches != 0; }
}

/// <summary>Asks an index, on one thread. What that cannot help with gets an ordinary search.</summary>
public sealed unsafe class IndexPlanner : Resource {
  readonly IndexPlannerHandle handle;

  /// <summary>It sees every edit of the grid.</summary>
  public IndexPlanner(Grid grid, PreparedIndex index) : this(Create(grid, index)) {}
  IndexPlanner(IndexPlannerHandle handle) : base(handle) { this.handle = handle; }

  /// <summary>Options in which nothing is set stand for the index's own.</summary>
  public Status Find(Endpoint start, Endpoint goal, GridPath path, Options options = default) =>
    path.Take(Native.IndexPlannerFind(handle, start, goal, ref options, path.Target()));

  /// <summary>Fills one row of distances for each start; infinity where there is no path.</summary>
  public void Distances(ReadOnlySpan<Endpoint> starts, ReadOnlySpan<Endpoint> goals, Span<double> distances) {
    Lists.RequireLength(distances.Length, (long)starts.Length * goals.Length, nameof(distances));
    fixed (double* first = &MemoryMarshal.GetReference(distances)) Native.IndexPlannerDistances(handle, starts, goals, first).Require();
  }

  static IndexPlannerHandle Create(Grid grid, PreparedIndex index) {
    Native.IndexPlannerCreate(grid.Handle, index.Handle, out var handle).Require();
    return handle;
  }
}

}
