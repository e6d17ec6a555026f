// Hexes, wrap-around, thin walls, links and heights.

using System;

namespace Taut {

public sealed partial class Grid {
  /// <summary>Choose it before closing any side.</summary>
  public HexLayout Hex { get => Info.Hex; set => Native.GridSetHex(Handle, value).Require(); }

  /// <summary>Along which axes a step over the border comes in on the opposite one.</summary>
  public Wrap Wrap { get => Info.Wrap; set => Native.GridSetWrap(Handle, value).Require(); }

  /// <summary>One floor of squares that does not wrap, with no closed side or enabled link.</summary>
  public bool IsFlat => Info.IsFlat != 0;

  /// <summary>Links count from 0.</summary>
  public int LinkCount => (int)Info.LinkCount;

  /// <summary>The cell beyond a side, or beyond a corner of a square.</summary>
  public Cell? Neighbor(Cell cell, Compass side) =>
    Native.GridGetNeighbor(Handle, cell, side, out var neighbor) == Status.Ok ? neighbor : (Cell?)null;

  /// <summary>How a side of a cell can be crossed.</summary>
  public Passage Side(Cell cell, Compass side) {
    Native.GridGetSide(Handle, cell, side, out var passage).Require();
    return passage;
  }

  /// <summary>Makes a thin wall or a one-way side. The neighbor shares the side.</summary>
  public void SetSide(Cell cell, Compass side, Passage passage) => Native.GridSetSide(Handle, cell, side, passage).Require();

  /// <summary>Each side that is not open, once.</summary>
  public ClosedSide[] ClosedSides() =>
    Lists.Read((Span<ClosedSide> room, out UIntPtr count) => Native.GridGetClosedSides(Handle, room, out count));

  /// <summary>Adds stairs, a lift or a teleporter, and gives its number.</summary>
  public int AddLink(Link link) { Native.GridAddLink(Handle, link, out var number).Require(); return (int)number; }

  /// <summary>The link with this number.</summary>
  public Link Link(int number) { Native.GridGetLink(Handle, number, out var link).Require(); return link; }

  /// <summary>Replaces a link.</summary>
  public void SetLink(int number, Link link) => Native.GridSetLink(Handle, number, link).Require();

  /// <summary>Switches a link on or off. It keeps its number.</summary>
  public void EnableLink(int number, bool isEnabled = true) => Native.GridEnableLink(Handle, number, isEnabled).Require();

  /// <summary>The numbers after it fall by one.</summary>
  public void RemoveLink(int number) => Native.GridRemoveLink(Handle, number).Require();

  /// <summary>It is 0 until it is set.</summary>
  public float HeightAt(Cell cell) { Native.GridGetHeight(Handle, cell, out var height).Require(); return height; }

  /// <summary>Heights matter only under <see cref="Options.MaxStep"/> and <see cref="Options.ClimbCost"/>.</summary>
  public void SetHeight(Cell cell, float height) => Native.GridSetHeight(Handle, cell, height).Require();

  /// <summary>The height of every cell.</summary>
  public float[] Heights() {
    var heights = new float[CellCount];
    Native.GridGetHeights(Handle, heights).Require();
    return heights;
  }

  /// <summary>Replaces all heights.</summary>
  public void AssignHeights(ReadOnlySpan<float> heights) => Native.GridAssignHeights(Handle, heights).Require();
}

}
