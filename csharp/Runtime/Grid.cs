using System;
using System.Text;

namespace Taut {

/// <summary>A map. A free cell has a positive cost. Arrays run row by row and floor by floor. Any number of threads
/// may read a grid, but an edit must not overlap any other use of it.</summary>
public sealed partial class Grid : Resource {
  /// <summary>The cost of a wall.</summary>
  public const float Blocked = float.PositiveInfinity;

  internal readonly GridHandle Handle;

  /// <summary>An open map, where every cell costs 1.</summary>
  public Grid(int width, int height, int floors = 1) : this(Create(width, height, floors)) {}

  Grid(GridHandle handle) : base(handle) {
    Handle = handle;
    var info = Info;
    Width = info.Width;
    Height = info.Height;
    Floors = info.Floors;
  }

  /// <summary>Its columns.</summary>
  public int Width { get; }

  /// <summary>Its rows.</summary>
  public int Height { get; }

  /// <summary>1 for most maps.</summary>
  public int Floors { get; }

  /// <summary>Rises with every edit that changes something.</summary>
  public ulong Version => Info.Version;

  /// <summary>Whether all free cells cost the same.</summary>
  public bool IsUniform => Info.IsUniform != 0;

  int CellCount => Width * Height * Floors;
  RawGridInfo Info { get { Native.GridGetInfo(Handle, out var info); return info; } }

  /// <summary>Whether the cell is on the map.</summary>
  public bool Contains(Cell cell) => (uint)cell.X < Width && (uint)cell.Y < Height && (uint)cell.Floor < Floors;

  /// <summary>False outside the map.</summary>
  public bool IsFree(Cell cell) => Contains(cell) && Cost(cell) < Blocked;

  /// <summary>What a cell costs.</summary>
  public float Cost(Cell cell) { Native.GridGetCell(Handle, cell, out var contents).Require(); return contents.Cost; }

  /// <summary>A cell's terrain, from 0 to 255.</summary>
  public int Terrain(Cell cell) { Native.GridGetCell(Handle, cell, out var contents).Require(); return contents.Terrain; }

  /// <summary>What the agent pays in every cell; <see cref="Blocked"/> wherever it cannot stand.</summary>
  public float[] Costs(Options agent = default) {
    var costs = new float[CellCount];
    Native.GridGetCosts(Handle, ref agent, costs).Require();
    return costs;
  }

  /// <summary>The terrain of every cell.</summary>
  public byte[] Terrains() {
    var terrains = new byte[CellCount];
    Native.GridGetTerrain(Handle, terrains).Require();
    return terrains;
  }

  /// <summary>A wall that is taken away leaves the cost and the terrain that were beneath it.</summary>
  public void SetBlocked(Cell cell, bool isBlocked = true) => Native.GridSetBlocked(Handle, cell, isBlocked).Require();

  /// <summary>An edit that fails changes nothing. Whatever was made from the grid sees its edits.</summary>
  public void SetCost(Cell cell, float cost) => Native.GridSetCost(Handle, cell, cost).Require();

  /// <summary>Gives a rectangle one cost and one terrain.</summary>
  public void Fill(CellRect area, float cost, int terrain = 0, int floor = 0) =>
    Native.GridFillOnFloor(Handle, floor, area, cost, terrain).Require();

  /// <summary>Frees a rectangle's walls, each with the cost and the terrain that it had before.</summary>
  public void Unblock(CellRect area, int floor = 0) => Native.GridUnblockOnFloor(Handle, floor, area).Require();

  /// <summary>Replaces all costs. Only the cells that differ count as edits.</summary>
  public void Assign(ReadOnlySpan<float> costs) => Native.GridAssign(Handle, costs).Require();

  /// <summary>Whether the agent can go straight from one place to the other.</summary>
  public bool HasLineOfSight(Endpoint from, Endpoint to, Options agent = default) {
    Native.LineOfSight(Handle, from, to, ref agent, out var isClear).Require();
    return isClear != 0;
  }

  /// <summary>The cells whose bytes are not 0: a list for <see cref="Options.Avoid"/>.</summary>
  public Cell[] CellsInMask(ReadOnlySpan<byte> mask) {
    var bytes = mask.ToArray();
    return Lists.Read((Span<Cell> room, out UIntPtr count) => Native.CellsInMask(Handle, bytes, room, out count));
  }

  /// <summary>Pairs of cells with a path between them, the same on every platform.</summary>
  public Query[] RandomTrips(int count, ulong seed = 1) {
    var trips = new Query[count];
    Native.RandomTrips(Handle, seed, trips).Require();
    return trips;
  }

  /// <summary>Reads a Moving AI scenario, or a CSV of queries in cells.</summary>
  public Query[] ParseQueries(string text) {
    var bytes = Encoding.UTF8.GetBytes(text);
    return Lists.Read((Span<Query> room, out UIntPtr count) => Native.ParseQueries(bytes, Handle, room, out count));
  }

  /// <summary>The map as a text that <see cref="Parse"/> reads.</summary>
  public string Format(TextFormat format = TextFormat.Drawing) {
    var bytes = Lists.Read((Span<byte> room, out UIntPtr size) => Native.GridFormat(Handle, format, room, out size));
    return Encoding.UTF8.GetString(bytes, 0, bytes.Length - 1);
  }

  static GridHandle Create(int width, int height, int floors) {
    Native.GridCreateFloors(width, height, floors, out var handle);
    return handle;
  }
}

}
