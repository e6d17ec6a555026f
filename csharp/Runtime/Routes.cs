using System;

namespace Taut {

/// <summary>A way through a <see cref="Graph"/>. Using one again makes no garbage.</summary>
public sealed unsafe class Route : Answer {
  readonly RouteHandle handle;
  RawRouteInfo info;
  bool isRead;
  Buffer<ulong> nodes;

  /// <summary>An empty one, for a search to fill.</summary>
  public Route() : this(Create()) {}
  Route(RouteHandle handle) : base(handle) { this.handle = handle; }

  /// <summary>From the start to the goal.</summary>
  public ReadOnlySpan<ulong> Nodes => Read().nodes.Items;

  /// <summary>The sum over its edges.</summary>
  public double Cost => Read().info.Cost;

  /// <summary>How much work the search did.</summary>
  public ulong Expansions => Read().info.Expansions;

  internal RouteHandle Target() { Reset(); return handle; }
  internal override void Forget() => isRead = false;

  static RouteHandle Create() { Native.RouteCreate(out var handle); return handle; }

  Route Read() {
    if (isRead) return this;
    Native.RouteGetInfo(handle, out info);
    nodes.Assign(info.Nodes, info.NodeCount);
    isRead = true;
    return this;
  }
}

/// <summary>The least cost of every node of a <see cref="Graph"/> within a limit.</summary>
public sealed class DistanceMap : Answer {
  readonly DistanceMapHandle handle;
  DistanceEntry[] entries;

  /// <summary>An empty one, for a search to fill.</summary>
  public DistanceMap() : this(Create()) {}
  DistanceMap(DistanceMapHandle handle) : base(handle) { this.handle = handle; }

  /// <summary>In order of cost.</summary>
  public ReadOnlySpan<DistanceEntry> Entries => entries ?? (entries =
    Lists.Read((Span<DistanceEntry> room, out UIntPtr count) => Native.DistanceMapGetEntries(handle, room, out count)));

  /// <summary>The route from the nearest start to a node.</summary>
  public Status RouteTo(ulong node, Route route) => route.Take(Native.DistanceMapGetRoute(handle, node, route.Target()));

  internal DistanceMapHandle Target() { Reset(); return handle; }
  internal override void Forget() => entries = null;

  static DistanceMapHandle Create() { Native.DistanceMapCreate(out var handle); return handle; }
}

}
