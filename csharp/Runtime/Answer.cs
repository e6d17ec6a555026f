using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Taut {

/// <summary>An object with native memory. It keeps alive whatever it was made from, so objects may be disposed
/// in any order, or left to the garbage collector.</summary>
public abstract class Resource : IDisposable {
  readonly SafeHandle handle;

  internal Resource(SafeHandle handle) { this.handle = handle; }

  /// <summary>Frees the native memory now.</summary>
  public virtual void Dispose() => handle.Dispose();
}

/// <summary>A place for an answer, to be used again and again. Its spans hold until the next answer.</summary>
public abstract unsafe class Answer : Resource {
  Buffer<byte> message;

  internal Answer(SafeHandle handle) : base(handle) {}

  /// <summary>How the last query ended.</summary>
  public Status Status { get; private set; } = Status.InProgress;

  /// <summary>Whether the goal was reached.</summary>
  public bool IsFound => Status == Status.Ok;

  /// <summary>The cause of a status other than <see cref="Status.Ok"/>.</summary>
  public string Message => Encoding.UTF8.GetString(message.Items);

  /// <summary>For a call that will write to the handle, even if it throws.</summary>
  internal void Reset() {
    Status = Status.InProgress;
    message.Clear();
    Forget();
  }

  internal Status Take(Status status, bool isLastError = true) {
    if (status != Status.Ok && isLastError) {
      var cause = Outcome.BytesOf(Native.LastError());
      cause.CopyTo(message.Resize(cause.Length));
    }
    return Status = status;
  }

  /// <summary>Drops what was copied from the handle.</summary>
  internal abstract void Forget();
}

}
