// Conversions among the values that are generated from taut.h.

using System;

namespace Taut {

public partial struct Endpoint {
  /// <summary>A cell's center, or its top-left corner under <see cref="Vertices.Corners"/>.</summary>
  public static implicit operator Endpoint(Cell cell) => new Endpoint(cell.X, cell.Y, Anchor.Cell, cell.Floor);

  /// <summary>A position in the plane.</summary>
  public static implicit operator Endpoint(Point point) => new Endpoint(point.X, point.Y, Anchor.Position);
}

/// <summary>Where a path may end, or a field has a source.</summary>
public partial struct Goal {
  /// <summary>Just that place.</summary>
  public static implicit operator Goal(Endpoint at) => new Goal(at, 0);

  /// <summary>Just that cell.</summary>
  public static implicit operator Goal(Cell cell) => new Goal(cell, 0);

  /// <summary>Just that position.</summary>
  public static implicit operator Goal(Point point) => new Goal(point, 0);

  /// <summary>Any cell of the rectangle.</summary>
  public static implicit operator Goal(CellRect area) {
    if (area.Width < 1 || area.Height < 1) throw new ArgumentException("A goal's rectangle must hold a cell.");
    return new Goal(new Cell(area.X, area.Y), 0, area.Width, area.Height);
  }
}

public partial struct Diagonal {
  /// <summary>A length from 1 to 2.</summary>
  public static implicit operator Diagonal(double length) => new Diagonal(length, false);

  /// <summary>1, 2, 1, 2 and so on along the path.</summary>
  public static Diagonal Alternating => new Diagonal(Math.Sqrt(2), true);
}

/// <summary>Where a grid lies in the world: meters, with y up.</summary>
public unsafe partial struct Frame {
  /// <summary>From meters to the grid's plane.</summary>
  public Point ToPlane(Point world) {
    var frame = this;
    Native.FrameToPlane(&frame, &world, new Span<Point>(&world, 1));
    return world;
  }

  /// <summary>From the grid's plane to meters.</summary>
  public Point ToWorld(Point plane) {
    var frame = this;
    Native.FrameToWorld(&frame, &plane, new Span<Point>(&plane, 1));
    return plane;
  }
}

public partial struct Pose {
  /// <summary>A pose at each point, and more at most <paramref name="spacing"/> apart unless that is 0.</summary>
  public static Pose[] Along(ReadOnlySpan<Point> points, double spacing = 0) {
    Native.PosesAlong(points, spacing, default(Span<Pose>), out var count);
    var poses = new Pose[(int)count];
    Native.PosesAlong(points, spacing, poses, out count).Require();
    return poses;
  }
}

/// <summary>The geometry of hexes. It pays no heed to floors.</summary>
public static class Hexes {
  /// <summary>Coordinates in which each neighbor is at a constant offset.</summary>
  public static Axial ToAxial(this HexLayout layout, Cell cell) { Native.HexToAxial(layout, cell, out var hex); return hex; }

  /// <summary>The inverse of <see cref="ToAxial"/>.</summary>
  public static Cell FromAxial(this HexLayout layout, Axial hex) { Native.HexFromAxial(layout, hex, out var cell); return cell; }

  /// <summary>The number of steps on open ground.</summary>
  public static int Distance(this HexLayout layout, Cell from, Cell to) {
    Native.HexDistance(layout, from, to, out var steps);
    return steps;
  }

  /// <summary>In the plane, where neighbors are 1 apart.</summary>
  public static Point Center(this HexLayout layout, Cell cell) { Native.HexCenter(layout, cell, out var center); return center; }

  /// <summary>The hex that holds a point of the plane. It may be outside the map.</summary>
  public static Cell CellAt(this HexLayout layout, Point point) { Native.HexAt(layout, point, out var cell); return cell; }

  /// <summary>A point of the plane in pixels, where the box around one hex has this size.</summary>
  public static Point ToPixels(this HexLayout layout, Point point, double width, double height) {
    Native.HexToPixels(layout, point, width, height, out var pixel);
    return pixel;
  }

  /// <summary>The inverse of <see cref="ToPixels"/>.</summary>
  public static Point FromPixels(this HexLayout layout, Point pixel, double width, double height) {
    Native.HexFromPixels(layout, pixel, width, height, out var point);
    return point;
  }
}

}
