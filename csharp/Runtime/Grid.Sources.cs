// The ways to make a grid from data.

using System;
using System.Text;

namespace Taut {

public sealed unsafe partial class Grid {
  /// <summary>A wall costs <see cref="Blocked"/>.</summary>
  public static Grid FromCosts(int width, int height, ReadOnlySpan<float> costs) =>
    Made(Native.GridFromCosts(width, height, costs, out var grid), grid);

  /// <summary>Bytes that are not 0 are the walls, or else the free cells.</summary>
  public static Grid FromMask(int width, int height, ReadOnlySpan<byte> mask, bool marksWalls) =>
    Made(Native.GridFromMask(width, height, mask, marksWalls, out var grid), grid);

  /// <summary>The legend must give a cost to each terrain in use.</summary>
  public static Grid FromTerrain(int width, int height, ReadOnlySpan<byte> terrain, ReadOnlySpan<TerrainCost> legend) =>
    Made(Native.GridFromTerrain(width, height, terrain, legend, out var grid), grid);

  /// <summary>A table of costs, or of values that the options explain.</summary>
  public static Grid FromTable(int width, int height, ReadOnlySpan<double> values, TableOptions options = default) =>
    Made(Native.GridFromTable(width, height, values, ref options, out var grid), grid);

  /// <summary>Reads a Moving AI map or a drawing. Each cell keeps its letter as its terrain.</summary>
  public static Grid Parse(string text) => Made(Native.GridParse(Encoding.UTF8.GetBytes(text), out var grid), grid);

  /// <summary>Reads a table of costs.</summary>
  public static Grid ParseCsv(string text, TableOptions options = default) =>
    Made(Native.GridParseCsv(Encoding.UTF8.GetBytes(text), ref options, out var grid), grid);

  /// <summary>Dark pixels are walls.</summary>
  public static Grid FromImage(MapImage image, ImageOptions options = default) =>
    Made(Native.GridFromImage(image.Handle, ref options, out var grid), grid);

  /// <summary>The image of a ROS map, with what its YAML says.</summary>
  public static Grid FromRos(MapImage image, RosOptions options = default) =>
    Made(Native.GridFromRos(image.Handle, ref options, out var grid), grid);

  /// <summary>A Nav2 costmap, with the bottom row first.</summary>
  public static Grid FromCostmap(MapMetadata metadata, ReadOnlySpan<byte> data, out Frame frame,
                                 CostmapOptions options = default) =>
    Made(Native.GridFromCostmap(&metadata, data, ref options, out frame, out var grid), grid);

  /// <summary>An OccupancyGrid, with the bottom row first.</summary>
  public static Grid FromOccupancy(MapMetadata metadata, ReadOnlySpan<sbyte> data, out Frame frame,
                                   CostmapOptions options = default) =>
    Made(Native.GridFromOccupancy(&metadata, data, ref options, out frame, out var grid), grid);

  /// <summary>The next costmap, of the same size. Only the cells that differ count as edits.</summary>
  public Frame AssignCostmap(MapMetadata metadata, ReadOnlySpan<byte> data, CostmapOptions options = default) {
    Native.GridAssignCostmap(Handle, &metadata, data, ref options, out var frame).Require();
    return frame;
  }

  /// <summary>The next OccupancyGrid, of the same size. Only the cells that differ count as edits.</summary>
  public Frame AssignOccupancy(MapMetadata metadata, ReadOnlySpan<sbyte> data, CostmapOptions options = default) {
    Native.GridAssignOccupancy(Handle, &metadata, data, ref options, out var frame).Require();
    return frame;
  }

  /// <summary>The same map on every platform.</summary>
  public static Grid Generate(MapKind kind, int width, int height, ulong seed = 1) =>
    Generate(kind, width, height, seed, out var _);

  /// <summary>It also gives two far cells with a path between them.</summary>
  public static Grid Generate(MapKind kind, int width, int height, ulong seed, out Query trip) =>
    Made(Native.Generate(kind, width, height, seed, out trip, out var grid), grid);

  /// <summary>All the floors of some maps of one size, hex layout and wrap, and their links.</summary>
  public static Grid FromFloors(params Grid[] floors) {
    var pins = new Pins();
    try {
      var handles = new IntPtr[floors.Length];
      for (var i = 0; i < floors.Length; ++i) handles[i] = pins.Add(floors[i].Handle);
      return Made(Native.GridFromFloors(handles, out var grid), grid);
    } finally {
      pins.Release();
    }
  }

  /// <summary>A grid that shares no later edit with this one.</summary>
  public Grid Copy() => Made(Native.GridCopy(Handle, out var grid), grid);

  /// <summary>One floor with all that is on it, and without links.</summary>
  public Grid CopyFloor(int floor) => Made(Native.GridCopyFloor(Handle, floor, out var grid), grid);

  static Grid Made(Status status, GridHandle handle) {
    status.Require();
    return new Grid(handle);
  }
}

/// <summary>Pixels that any library has decoded.</summary>
public sealed unsafe class MapImage : Resource {
  internal readonly ImageHandle Handle;

  MapImage(Status status, ImageHandle handle) : base(handle) {
    status.Require();
    Handle = handle;
  }

  /// <summary>Row by row from the top, in 1 to 4 channels: gray, gray and alpha, RGB or RGBA.</summary>
  public static MapImage FromSamples(int width, int height, int channels, ReadOnlySpan<byte> samples) =>
    new MapImage(Native.ImageFromSamples(width, height, channels, 8, samples, out var image), image);

  /// <summary>The same with 16 bits a sample.</summary>
  public static MapImage FromSamples(int width, int height, int channels, ReadOnlySpan<ushort> samples) {
    // The native call counts samples, not bytes.
    var first = System.Runtime.InteropServices.MemoryMarshal.AsBytes(samples).Slice(0, samples.Length);
    return new MapImage(Native.ImageFromSamples(width, height, channels, 16, first, out var image), image);
  }

  /// <summary>Reads a PGM or a PPM file.</summary>
  public static MapImage Parse(ReadOnlySpan<byte> bytes) => new MapImage(Native.ImageParse(bytes, out var image), image);
}

}
