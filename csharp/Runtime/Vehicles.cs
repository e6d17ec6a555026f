using System;
using System.Runtime.InteropServices;

namespace Taut {

/// <summary>Lines and arcs that a vehicle can drive. Using one again makes no garbage.</summary>
public sealed unsafe class VehiclePath : Answer {
  internal readonly VehiclePathHandle Handle;
  RawVehiclePathInfo info;
  bool isRead;
  Buffer<Motion> motions;

  /// <summary>An empty one, for a query to fill.</summary>
  public VehiclePath() : this(Create()) {}
  VehiclePath(VehiclePathHandle handle) : base(handle) { Handle = handle; }

  /// <summary>In the order of travel.</summary>
  public ReadOnlySpan<Motion> Motions => Read().motions.Items;

  /// <summary>The first pose.</summary>
  public Pose Start => Read().info.Start;

  /// <summary>The last pose.</summary>
  public Pose End => Read().info.End;

  /// <summary>How far it drives.</summary>
  public double Length => Read().info.Length;

  /// <summary>The length, weighted by the ground and by reversing.</summary>
  public double Cost => Read().info.Cost;

  /// <summary>How much work the search did.</summary>
  public ulong Expansions => Read().info.Expansions;

  /// <summary>How often it changes between forward and reverse.</summary>
  public int GearChanges => (int)Read().info.GearChanges;

  /// <summary>The start was moved to where the vehicle fits.</summary>
  public bool IsStartSnapped => Read().info.StartSnapped != 0;

  /// <summary>The goal was moved to where the vehicle fits.</summary>
  public bool IsGoalSnapped => Read().info.GoalSnapped != 0;

  /// <summary>The ends of each motion, and more poses at most <paramref name="spacing"/> apart unless that is 0.</summary>
  public Pose[] Poses(double spacing = 0) => Poses(spacing, out var _);

  /// <summary>It also gives how the vehicle leaves each pose.</summary>
  public Pose[] Poses(double spacing, out bool[] isReverse) {
    var flags = new int[0];
    var poses = Lists.Read((Span<Pose> room, out UIntPtr count) => {
      flags = new int[room.Length];
      fixed (Pose* first = &MemoryMarshal.GetReference(room)) return Native.VehiclePathPoses(Handle, spacing, first, flags, out count);
    });
    isReverse = Array.ConvertAll(flags, flag => flag != 0);
    return poses;
  }

  internal VehiclePathHandle Target() { Reset(); return Handle; }
  internal void TakeOwnStatus() => Take(Read().info.Status, false);
  internal override void Forget() => isRead = false;

  static VehiclePathHandle Create() { Native.VehiclePathCreate(out var handle); return handle; }

  VehiclePath Read() {
    if (isRead) return this;
    Native.VehiclePathGetInfo(Handle, out info);
    motions.Assign(info.Motions, info.MotionCount);
    isRead = true;
    return this;
  }
}

/// <summary>Finds paths for vehicles on one grid. Have one for each thread.</summary>
public sealed unsafe class VehiclePlanner : Resource {
  readonly VehiclePlannerHandle handle;

  /// <summary>It sees every edit of the grid.</summary>
  public VehiclePlanner(Grid grid) : this(Create(grid)) {}
  VehiclePlanner(VehiclePlannerHandle handle) : base(handle) { this.handle = handle; }

  /// <summary>A path from one pose to another.</summary>
  public Status Find(VehicleQuery query, Vehicle vehicle, VehiclePath path, Options options = default) =>
    path.Take(Native.VehiclePlannerFind(handle, &query, ref vehicle, ref options, path.Target()));

  /// <summary>Does now what the first query for this vehicle would do on the way.</summary>
  public void WarmUp(Vehicle vehicle, Options options = default) =>
    Native.VehiclePlannerWarmUp(handle, ref vehicle, ref options).Require();

  /// <summary>Whether a path can still be driven on the grid as it is now.</summary>
  public bool IsClear(VehiclePath path, Vehicle vehicle, Options options = default) {
    Native.VehiclePlannerIsClear(handle, path.Handle, ref vehicle, ref options, out var isClear).Require();
    return isClear != 0;
  }

  /// <summary>Answers many queries on several threads; 0 is one for each core.</summary>
  public static VehiclePath[] FindAll(Grid grid, ReadOnlySpan<VehicleQuery> queries, Vehicle vehicle, Options options = default,
                                      uint threads = 0) {
    var paths = new VehiclePath[queries.Length];
    var handles = new IntPtr[paths.Length];
    for (var i = 0; i < paths.Length; ++i) handles[i] = (paths[i] = new VehiclePath()).Handle.DangerousGetHandle();
    fixed (IntPtr* first = handles) Native.VehicleFindAll(grid.Handle, queries, ref vehicle, ref options, threads, first).Require();
    foreach (var path in paths) path.TakeOwnStatus();
    return paths;
  }

  static VehiclePlannerHandle Create(Grid grid) { Native.VehiclePlannerCreate(grid.Handle, out var handle).Require(); return handle; }
}

/// <summary>A search for a vehicle that is spread over frames.</summary>
public sealed unsafe class VehicleSearch : Ongoing {
  readonly VehicleSearchHandle handle;

  /// <summary>It does no work yet.</summary>
  public VehicleSearch(Grid grid, VehicleQuery query, Vehicle vehicle, Options options = default)
    : this(Create(grid, query, vehicle, options), options) {}
  VehicleSearch(VehicleSearchHandle handle, Options options) : base(handle, options) { this.handle = handle; }

  /// <summary>Runs at most so many more expansions. It gives <see cref="Status.InProgress"/> until it is over.</summary>
  public Status Resume(ulong expansions, VehiclePath path) =>
    path.Take(After(Native.VehicleSearchResume(handle, expansions, path.Target())));

  static VehicleSearchHandle Create(Grid grid, VehicleQuery query, Vehicle vehicle, Options options) {
    Native.VehicleSearchCreate(grid.Handle, &query, ref vehicle, ref options, out var handle).Require();
    return handle;
  }
}

}
