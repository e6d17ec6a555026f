using System;
using System.Buffers;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Taut {

/// <summary>Holds on to what the options of one call point at.</summary>
unsafe struct Pins {
  struct Pin {
    public MemoryHandle Memory;
    public SafeHandle Handle;
    public object Kept;
  }

  // A callback may make calls of its own, so this is a stack.
  [ThreadStatic] static List<Pin> stack;
  int count;

  public void* Add(MemoryHandle memory) {
    Push(new Pin { Memory = memory });
    return memory.Pointer;
  }

  public IntPtr Add(SafeHandle handle) {
    var isAdded = false;
    handle.DangerousAddRef(ref isAdded);
    Push(new Pin { Handle = handle });
    return handle.DangerousGetHandle();
  }

  public void* Add(Callbacks callbacks) {
    Push(new Pin { Kept = callbacks });
    return callbacks.User;
  }

  /// <summary>Gives a copy that does not move, or null for the defaults.</summary>
  public RawOptions* Add(Options? options) {
    if (options == null) return null;
    var copy = (RawOptions*)Add(new Memory<RawOptions>(new RawOptions[1]).Pin());
    var value = options.Value;
    value.Pin(ref this, out *copy);
    return copy;
  }

  public void Release() {
    for (; count != 0; --count) {
      var pin = stack[stack.Count - 1];
      stack.RemoveAt(stack.Count - 1);
      pin.Memory.Dispose();
      pin.Handle?.DangerousRelease();
    }
  }

  void Push(Pin pin) {
    (stack ?? (stack = new List<Pin>())).Add(pin);
    ++count;
  }
}

}
