using System;

namespace Taut {

/// <summary>A copy of a native array. Users get only these, so no span can outlive its memory.</summary>
unsafe struct Buffer<T> where T : struct {
  T[] items;
  int count;

  public ReadOnlySpan<T> Items => new ReadOnlySpan<T>(items, 0, count);

  /// <summary>All the room that it has.</summary>
  public Span<T> Room => new Span<T>(items);

  public Span<T> Resize(int size) {
    if (items == null || size > items.Length) items = new T[Math.Max(size, 2 * (items?.Length ?? 8))];
    count = size;
    return new Span<T>(items, 0, size);
  }

  public void Clear() => count = 0;

  public void Assign(void* first, UIntPtr size) {
    count = (int)size;
    if (count != 0) new ReadOnlySpan<T>(first, count).CopyTo(Resize(count));
  }
}

static class Lists {
  public delegate Status Reader<T>(Span<T> room, out UIntPtr count);

  /// <summary>For a function that tells how much room it needs.</summary>
  public static T[] Read<T>(Reader<T> read) {
    var status = read(default(Span<T>), out var count);
    var items = new T[(int)count];
    (status == Status.BufferTooSmall ? read(items, out count) : status).Require();
    return items;
  }

  public static void RequireLength(int length, long needed, string name) {
    if (length != needed) throw new ArgumentException($"It must have {needed} elements, and has {length}.", name);
  }
}

}
