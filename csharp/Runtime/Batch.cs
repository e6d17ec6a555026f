using System;
using System.Runtime.InteropServices;

namespace Taut {

/// <summary>Many queries on many threads, with the same paths as on one.</summary>
public sealed unsafe class Batch : Ongoing {
  readonly BatchHandle handle;

  /// <summary>It sees every edit of the grid.</summary>
  public Batch(Grid grid, Options options = default, BatchOptions batchOptions = default)
    : this(Create(grid, options, batchOptions), options) { BatchOptions = batchOptions; }
  Batch(BatchHandle handle, Options options) : base(handle, options) { this.handle = handle; }

  /// <summary>What it was made with.</summary>
  public BatchOptions BatchOptions { get; }

  /// <summary>How many of the last queries have answers: all, or the first ones if it was canceled.</summary>
  public int Count => (int)answered;
  UIntPtr answered;

  /// <summary>Answers all queries. <see cref="Answer"/> then gives each.</summary>
  public void Solve(ReadOnlySpan<Query> queries) => After(Native.BatchSolve(handle, queries, out answered)).Require();

  /// <summary>Copies out one answer.</summary>
  public Status Answer(int query, GridPath path) => path.Take(Native.BatchGetAnswer(handle, query, path.Target(), out var _));

  /// <summary>Fills one row of costs for each start; infinity where there is no path.</summary>
  public void CostMatrix(ReadOnlySpan<Endpoint> starts, ReadOnlySpan<Endpoint> goals, Span<double> costs) {
    Lists.RequireLength(costs.Length, (long)starts.Length * goals.Length, nameof(costs));
    fixed (double* first = &MemoryMarshal.GetReference(costs)) After(Native.BatchCostMatrix(handle, starts, goals, first)).Require();
  }

  static BatchHandle Create(Grid grid, Options options, BatchOptions batchOptions) {
    Native.BatchCreate(grid.Handle, ref options, ref batchOptions, out var handle).Require();
    return handle;
  }
}

}
