using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Taut {

/// <summary>IL2CPP knows this attribute by its name, and compiles a native entry to the method.</summary>
[AttributeUsage(AttributeTargets.Method)]
sealed class MonoPInvokeCallbackAttribute : Attribute {
  public MonoPInvokeCallbackAttribute(Type type) { Type = type; }
  public Type Type { get; }
}

/// <summary>What the <c>user</c> of native options stands for. Whatever keeps those must keep this.</summary>
sealed unsafe class Callbacks {
  public readonly Delegate Listener;
  public readonly CancellationToken Cancellation;
  GCHandle weak;

  public Callbacks(Delegate listener, CancellationToken cancellation) {
    Listener = listener;
    Cancellation = cancellation;
    weak = GCHandle.Alloc(this, GCHandleType.WeakTrackResurrection);
  }

  ~Callbacks() { weak.Free(); }

  public void* User => (void*)GCHandle.ToIntPtr(weak);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate void EventEntry(SearchEvent* step, IntPtr user);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate int CancelEntry(IntPtr user);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate int StageEntry(byte* stage, double share, IntPtr user);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate int CountEntry(UIntPtr taken, IntPtr user);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate int FleetEntry(FleetProgress* progress, IntPtr user);

  public static readonly IntPtr OnEvent = EntryOf<EventEntry>(HearEvent);
  public static readonly IntPtr IsCanceled = EntryOf<CancelEntry>(AskCanceled);
  public static readonly IntPtr OnStage = EntryOf<StageEntry>(HearStage);
  public static readonly IntPtr OnCount = EntryOf<CountEntry>(HearCount);
  public static readonly IntPtr OnFleet = EntryOf<FleetEntry>(HearFleet);

  public static IntPtr EntryOf<TDelegate>(TDelegate method) {
    GCHandle.Alloc(method);  // The entry lasts only as long as its delegate.
    return Marshal.GetFunctionPointerForDelegate(method);
  }

  static Callbacks Of(IntPtr user) => (Callbacks)GCHandle.FromIntPtr(user).Target;

  /// <summary>Gives 1 to go on.</summary>
  static int Tell<T>(IntPtr user, T news) {
    try {
      if (!Outcome.HasCallbackThrown) ((Action<T>)Of(user).Listener)?.Invoke(news);
    } catch (Exception error) {
      Outcome.Defer(error);
    }
    return 1 - AskCanceled(user);
  }

  [MonoPInvokeCallback(typeof(CancelEntry))]
  static int AskCanceled(IntPtr user) => Outcome.HasCallbackThrown || Of(user).Cancellation.IsCancellationRequested ? 1 : 0;

  [MonoPInvokeCallback(typeof(EventEntry))]
  static void HearEvent(SearchEvent* step, IntPtr user) => Tell(user, *step);

  [MonoPInvokeCallback(typeof(StageEntry))]
  static int HearStage(byte* stage, double share, IntPtr user) =>
    Tell(user, new IndexProgress(Encoding.UTF8.GetString(Outcome.BytesOf(stage)), share));

  [MonoPInvokeCallback(typeof(CountEntry))]
  static int HearCount(UIntPtr taken, IntPtr user) => Tell(user, (long)taken);

  [MonoPInvokeCallback(typeof(FleetEntry))]
  static int HearFleet(FleetProgress* progress, IntPtr user) => Tell(user, *progress);
}

}
