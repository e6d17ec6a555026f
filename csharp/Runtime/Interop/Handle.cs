using System;
using System.Runtime.InteropServices;

namespace Taut {

static partial class Native {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
  const string Library = "__Internal";
#else
  const string Library = "taut_c";
#endif
}

abstract class Handle : SafeHandle {
  Handle lender;

  protected Handle() : base(IntPtr.Zero, true) {}

  public override bool IsInvalid => handle == IntPtr.Zero;

  /// <summary>Points at a part of another handle's object, and keeps that alive.</summary>
  public void Borrow(Handle owner, IntPtr part) {
    var isAdded = false;
    owner.DangerousAddRef(ref isAdded);
    lender = owner;
    SetHandle(part);
  }

  protected abstract void Destroy();

  protected override bool ReleaseHandle() {
    if (lender == null) Destroy();
    lender?.DangerousRelease();
    return true;
  }
}

}
