using System;
using System.Runtime.InteropServices;

namespace Taut {

/// <summary>Moves many agents a tick at a time, and none ever overlap. It sees every edit of the grid. A change that
/// is refused throws a <see cref="TautException"/>, and has changed nothing.</summary>
public sealed unsafe class Crowd : Ongoing {
  readonly CrowdHandle handle;
  Buffer<Cell> cells;
  Buffer<AgentState> states;
  bool isRead;

  /// <summary>The options give the steps and costs of all agents.</summary>
  public Crowd(Grid grid, Options options = default) : this(Create(grid, options), options) {}
  Crowd(CrowdHandle handle, Options options) : base(handle, options) { this.handle = handle; }

  /// <summary>The top-left cell of each agent, by id. They hold until the next change.</summary>
  public ReadOnlySpan<Cell> Cells => Read().cells.Items;

  /// <summary>The state of each agent, by id. They hold until the next change.</summary>
  public ReadOnlySpan<AgentState> States => Read().states.Items;

  /// <summary>How many agents are moving or waiting.</summary>
  public int UnderWay => (int)Info.UnderWay;

  /// <summary>The expansions of all ticks so far.</summary>
  public ulong Work => Info.Work;

  /// <summary>An agent as it is now. Setting it changes anything about it.</summary>
  public CrowdAgent this[int id] {
    get { Native.CrowdGetAgent(handle, (uint)id, out var agent).Require(); return agent; }
    set => Changed(Native.CrowdUpdate(handle, (uint)id, &value));
  }

  /// <summary>Gives the lowest id that is not in use.</summary>
  public int Add(CrowdAgent agent) { Changed(Native.CrowdAdd(handle, &agent, out var id)); return (int)id; }

  /// <summary>Adds an agent of one cell, which is idle without a goal.</summary>
  public int Add(Cell at, Cell? goal = null) => Add(new CrowdAgent { At = at, Goal = goal });

  /// <summary>Its id becomes free.</summary>
  public void Remove(int id) => Changed(Native.CrowdRemove(handle, (uint)id));

  /// <summary>Gives some agents one goal, or none.</summary>
  public void Send(ReadOnlySpan<int> ids, Cell? goal) {
    var cell = goal.GetValueOrDefault();
    Changed(Native.CrowdSend(handle, MemoryMarshal.Cast<int, uint>(ids), goal == null ? null : &cell));
  }

  /// <summary>Gives one agent a goal, or none.</summary>
  public void Send(int id, Cell? goal) => Send(new ReadOnlySpan<int>(&id, 1), goal);

  /// <summary>Lets each agent take a step or wait, and gives <see cref="Cells"/>. Searching takes about
  /// <paramref name="budget"/> expansions at most; 0 is the default.</summary>
  public ReadOnlySpan<Cell> Tick(ulong budget = 0) {
    Changed(Native.CrowdTick(handle, budget));
    return Cells;
  }

  /// <summary>The agent that covers a cell.</summary>
  public int? AgentAt(Cell cell) { Native.CrowdAgentAt(handle, cell, out var id); return id < 0 ? null : (int?)id; }

  RawCrowdInfo Info { get { Native.CrowdGetInfo(handle, out var info); return info; } }

  static CrowdHandle Create(Grid grid, Options options) {
    Native.CrowdCreate(grid.Handle, ref options, out var handle).Require();
    return handle;
  }

  void Changed(Status status) {
    isRead = false;
    After(status).Require();
  }

  Crowd Read() {
    if (isRead) return this;
    var count = (int)Info.IdCount;
    fixed (Cell* first = &MemoryMarshal.GetReference(cells.Resize(count)))
      Native.CrowdGetCells(handle, first, states.Resize(count), out var _).Require();
    isRead = true;
    return this;
  }
}

public partial struct CrowdAgent {
  /// <summary>Agents with the same goal are a group, and gather around it. An agent without one is idle.</summary>
  public Cell? Goal {
    get => hasGoal != 0 ? goal : (Cell?)null;
    set { goal = value.GetValueOrDefault(); hasGoal = value == null ? 0 : 1; }
  }
}

}
