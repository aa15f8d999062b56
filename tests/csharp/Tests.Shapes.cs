using System;
using System.Linq;
using Edgewise;
using static Runner;

static partial class Tests
{
    public static void AShapedRoomHasItsOwnOutline()
    {
        using Dungeon dungeon = Yard(1, 1);
        Level level = dungeon.Levels[0];
        int wedge = level.AddPolygonalRoom((20, 0), (32, 3), (20, 6));
        OutlinePoint[] Near(TileRect area) => level.GetOutlines(OutlineOf.Floor, area).Span.ToArray();
        OutlinePoint[] corners = Near(new TileRect(20, 0, 12, 6));
        Equal((corners.Length, corners.Max(each => each.At.X), corners[2].IsClosed), (3, 32.0, true));
        level.ClearRoomShape(wedge);
        Equal(Near(new TileRect(20, 0, 12, 6)).Max(each => each.At.X), 30.0);
        level.SmoothRoom(wedge);
        Equal(Near(new TileRect(20, 0, 12, 6)).Length > 50, true);

        level.AddOctagonalRoom(new TileRect(50, 0, 7, 7));
        Equal(Near(new TileRect(50, 0, 7, 7)).Length, 8);
        level.AddRoundRoom(new TileRect(76, -4, 8, 8));
        double Radius(OutlinePoint each) => Math.Sqrt(Math.Pow(each.At.X - 80, 2) + Math.Pow(each.At.Y, 2));
        Equal(Math.Round(Near(new TileRect(76, -4, 8, 8)).Average(Radius), 2), 4.0);
    }
}
