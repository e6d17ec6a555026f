// The parts of the options that are not plain values. The rest is generated from taut.h.

#pragma warning disable 282  // Their layout is `Auto`, so the order of their fields does not matter.

using System;
using System.Threading;

namespace Taut {

public unsafe partial struct Options {
  Callbacks callbacks;

  /// <summary>Hears every step of the search.</summary>
  public Action<SearchEvent> OnEvent {
    get => (Action<SearchEvent>)callbacks?.Listener;
    set { Start(); callbacks = new Callbacks(value, Cancellation); }
  }

  /// <summary>Ends the search with <see cref="Status.BudgetExhausted"/>.</summary>
  public CancellationToken Cancellation {
    get => callbacks?.Cancellation ?? default(CancellationToken);
    set { Start(); callbacks = new Callbacks(OnEvent, value); }
  }

  partial void Complete(ref RawOptions pinned, ref Pins pins) {
    if (callbacks == null || (OnEvent == null && !Cancellation.CanBeCanceled)) return;
    if (OnEvent != null) pinned.OnEvent = Callbacks.OnEvent;
    pinned.IsCanceled = Callbacks.IsCanceled;
    pinned.User = pins.Add(callbacks);
  }
}

/// <summary>How far the preparation of an index has come.</summary>
public struct IndexProgress {
  internal IndexProgress(string stage, double share) { Stage = stage; Share = share; }

  /// <summary>What it is doing.</summary>
  public string Stage { get; }

  /// <summary>How much of that is done, from 0 to 1.</summary>
  public double Share { get; }
}

public unsafe partial struct IndexOptions {
  Callbacks callbacks;
  Options? agent;

  /// <summary>The agent whose paths landmarks are to guide best. A query still names its own agent.</summary>
  public Options? Agent { get => agent; set { Start(); agent = value; } }

  /// <summary>Called on the calling thread.</summary>
  public Action<IndexProgress> OnProgress {
    get => (Action<IndexProgress>)callbacks?.Listener;
    set { Start(); callbacks = new Callbacks(value, Cancellation); }
  }

  /// <summary>Ends the preparation with an <see cref="OperationCanceledException"/>.</summary>
  public CancellationToken Cancellation {
    get => callbacks?.Cancellation ?? default(CancellationToken);
    set { Start(); callbacks = new Callbacks(OnProgress, value); }
  }

  partial void Complete(ref RawIndexOptions pinned, ref Pins pins) {
    pinned.Agent = pins.Add(agent);
    if (callbacks == null) return;
    pinned.OnProgress = Callbacks.OnStage;
    pinned.User = pins.Add(callbacks);
  }
}

public unsafe partial struct BatchOptions {
  Callbacks callbacks;
  PreparedIndex index;

  /// <summary>With an index, default search options stand for its own.</summary>
  public PreparedIndex Index { get => index; set { Start(); index = value; } }

  /// <summary>Hears how many queries, or entries of a matrix, have been taken up, on the calling thread.</summary>
  public Action<long> OnProgress {
    get => (Action<long>)callbacks?.Listener;
    set { Start(); callbacks = new Callbacks(value, Cancellation); }
  }

  /// <summary>Ends the batch with an <see cref="OperationCanceledException"/>.</summary>
  public CancellationToken Cancellation {
    get => callbacks?.Cancellation ?? default(CancellationToken);
    set { Start(); callbacks = new Callbacks(OnProgress, value); }
  }

  partial void Complete(ref RawBatchOptions pinned, ref Pins pins) {
    if (index != null) pinned.Index = (void*)pins.Add(index.Handle);
    if (callbacks == null) return;
    pinned.OnProgress = Callbacks.OnCount;
    pinned.User = pins.Add(callbacks);
  }
}

public unsafe partial struct FleetOptions {
  Callbacks callbacks;
  Options? movement;

  /// <summary>The steps and costs of all agents. Null is <see cref="Moves.Four"/>, or six on hexes.</summary>
  public Options? Movement { get => movement; set { Start(); movement = value; } }

  /// <summary>Called on the calling thread.</summary>
  public Action<FleetProgress> OnProgress {
    get => (Action<FleetProgress>)callbacks?.Listener;
    set { Start(); callbacks = new Callbacks(value, Cancellation); }
  }

  /// <summary>Ends the planning, which then gives the best plan so far.</summary>
  public CancellationToken Cancellation {
    get => callbacks?.Cancellation ?? default(CancellationToken);
    set { Start(); callbacks = new Callbacks(OnProgress, value); }
  }

  partial void Complete(ref RawFleetOptions pinned, ref Pins pins) {
    pinned.Movement = pins.Add(movement);
    if (callbacks == null) return;
    pinned.OnProgress = Callbacks.OnFleet;
    pinned.User = pins.Add(callbacks);
  }
}

public unsafe partial struct Vehicle {
  Frame[] frame;

  /// <summary>With a frame, the vehicle, its poses and its paths are in its meters. Options never are.</summary>
  public Frame? Frame {
    get => frame?[0];
    set { Start(); frame = value == null ? null : new[] { value.Value }; }
  }

  partial void Complete(ref RawVehicle pinned, ref Pins pins) {
    if (frame != null) pinned.Frame = (Frame*)pins.Add(new Memory<Frame>(frame).Pin());
  }
}

}
