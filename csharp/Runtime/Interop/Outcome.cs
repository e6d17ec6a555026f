using System;
using System.IO;
using System.Runtime.ExceptionServices;
using System.Text;

namespace Taut {

/// <summary>A call that has no answer of its own could not be honored.</summary>
public sealed class TautException : Exception {
  internal TautException(Status status, string message) : base(message) { Status = status; }

  /// <summary>The kind of cause.</summary>
  public Status Status { get; }
}

/// <summary>Turns statuses into exceptions.</summary>
static unsafe class Outcome {
  [ThreadStatic] static ExceptionDispatchInfo thrownByCallback;

  public static bool HasCallbackThrown => thrownByCallback != null;

  /// <summary>An exception must not pass through native code, so it waits until the call returns.</summary>
  public static void Defer(Exception error) {
    if (thrownByCallback == null) thrownByCallback = ExceptionDispatchInfo.Capture(error);
  }

  public static Status Of(Status status) {
    var thrown = thrownByCallback;
    if (thrown != null) {
      thrownByCallback = null;
      thrown.Throw();
    }
    if (status < 0 && status != Status.BufferTooSmall) throw Failure(status);
    return status;
  }

  public static void Require(this Status status) {
    if (status != Status.Ok) throw Failure(status);
  }

  public static ReadOnlySpan<byte> BytesOf(byte* text) {
    var length = 0;
    while (text[length] != 0) ++length;
    return new ReadOnlySpan<byte>(text, length);
  }

  public static string LastError() => Encoding.UTF8.GetString(BytesOf(Native.LastError()));

  static Exception Failure(Status status) {
    switch (status) {
      case Status.InvalidArgument:
      case Status.BufferTooSmall: return new ArgumentException(LastError());
      case Status.BadData: return new InvalidDataException(LastError());
      case Status.Canceled: return new OperationCanceledException(LastError());
      case Status.OutOfMemory: return new OutOfMemoryException(LastError());
      default: return new TautException(status, LastError());
    }
  }
}

}
