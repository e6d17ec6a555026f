using System;
using System.Runtime.InteropServices;

namespace Taut {

/// <summary>What <see cref="Graph.Neighbors"/> adds to. It lasts only for that call.</summary>
public unsafe ref struct Edges {
  readonly void* edges;

  internal Edges(void* edges) { this.edges = edges; }

  /// <summary>An infinite cost is no edge. One that is negative or NaN makes the search fail.</summary>
  public void Add(ulong next, double cost) {
    if (edges == null) throw new InvalidOperationException("Only a search makes edges.");
    Native.EdgesAdd(edges, next, cost);
  }
}

/// <summary>A* on your own graph. A node is any 64-bit number, such as an index or a packed state.</summary>
public abstract unsafe class Graph {
  /// <summary>Which of the nodes of equal priority comes first.</summary>
  public GraphTies Ties { get; set; } = Defaults().Ties;

  /// <summary>An endless graph needs a limit.</summary>
  public ulong MaxExpansions { get; set; } = ulong.MaxValue;

  /// <summary>Adds each edge that leaves a node.</summary>
  protected abstract void Neighbors(ulong node, Edges edges);

  /// <summary>At most the cost from a node to the goal.</summary>
  protected virtual double Estimate(ulong node, ulong goal) => 0;

  /// <summary>Override it for a search with many goals.</summary>
  protected virtual bool IsGoal(ulong node, ulong goal) => node == goal;

  /// <summary>The cheapest route.</summary>
  public Status Search(ulong start, ulong goal, Route route) {
    var question = new Question(this, goal);
    try {
      var raw = Describe(&question);
      return route.Take(Native.GraphSearch(&raw, start, goal, route.Target()));
    } finally {
      question.Graph.Free();
    }
  }

  /// <summary>Every node that one of the starts reaches for <paramref name="maxCost"/> or less. Under
  /// <see cref="Status.BudgetExhausted"/> the map holds the nearest ones.</summary>
  public Status Distances(ReadOnlySpan<ulong> starts, DistanceMap map, double maxCost = double.PositiveInfinity) {
    var question = new Question(this, 0);
    try {
      var raw = Describe(&question);
      return map.Take(Native.GraphDistanceMap(&raw, starts, maxCost, map.Target()));
    } finally {
      question.Graph.Free();
    }
  }

  /// <summary>Lists where <see cref="Estimate"/> is wrong, among the first <see cref="MaxExpansions"/> nodes.</summary>
  public GraphFault[] CheckEstimate(ulong start, ulong goal) =>
    Lists.Read((Span<GraphFault> room, out UIntPtr count) => ListFaults(start, goal, room, out count));

  Status ListFaults(ulong start, ulong goal, Span<GraphFault> room, out UIntPtr count) {
    var question = new Question(this, goal);
    try {
      var raw = Describe(&question);
      var status = Native.GraphCheckEstimate(&raw, start, goal, room, out count);
      return status == Status.BudgetExhausted ? Status.Ok : status;
    } finally {
      question.Graph.Free();
    }
  }

  /// <summary>What the native <c>user</c> points at.</summary>
  struct Question {
    public GCHandle Graph;
    public ulong Goal;

    public Question(Graph graph, ulong goal) { Graph = GCHandle.Alloc(graph); Goal = goal; }
  }

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate void NeighborsEntry(ulong node, void* edges, Question* question);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate double EstimateEntry(ulong node, Question* question);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate int GoalEntry(ulong node, Question* question);

  static readonly IntPtr OnNeighbors = Callbacks.EntryOf<NeighborsEntry>(AskNeighbors);
  static readonly IntPtr OnEstimate = Callbacks.EntryOf<EstimateEntry>(AskEstimate);
  static readonly IntPtr OnGoal = Callbacks.EntryOf<GoalEntry>(AskGoal);

  RawGraph Describe(Question* question) => new RawGraph {
    StructSize = (uint)sizeof(RawGraph), Ties = Ties, MaxExpansions = MaxExpansions,
    Neighbors = OnNeighbors, Estimate = OnEstimate, IsGoal = OnGoal, User = question,
  };

  // After an exception no node has an edge, so the search soon ends.

  [MonoPInvokeCallback(typeof(NeighborsEntry))]
  static void AskNeighbors(ulong node, void* edges, Question* question) {
    try {
      if (!Outcome.HasCallbackThrown) ((Graph)question->Graph.Target).Neighbors(node, new Edges(edges));
    } catch (Exception error) {
      Outcome.Defer(error);
    }
  }

  [MonoPInvokeCallback(typeof(EstimateEntry))]
  static double AskEstimate(ulong node, Question* question) {
    try {
      if (!Outcome.HasCallbackThrown) return ((Graph)question->Graph.Target).Estimate(node, question->Goal);
    } catch (Exception error) {
      Outcome.Defer(error);
    }
    return 0;
  }

  [MonoPInvokeCallback(typeof(GoalEntry))]
  static int AskGoal(ulong node, Question* question) {
    try {
      if (!Outcome.HasCallbackThrown) return ((Graph)question->Graph.Target).IsGoal(node, question->Goal) ? 1 : 0;
    } catch (Exception error) {
      Outcome.Defer(error);
    }
    return 0;
  }

  static RawGraph Defaults() { Native.InitGraph(out var raw); return raw; }
}

}
