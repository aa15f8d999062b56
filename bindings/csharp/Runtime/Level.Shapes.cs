#nullable enable
using System.Runtime.InteropServices;

namespace Edgewise
{
    /// <summary>A place in tiles. Whole numbers are the corners of tiles.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct MapPoint
    {
        public readonly double X, Y;

        public MapPoint(double x, double y) => (X, Y) = (x, y);

        public static implicit operator MapPoint((double X, double Y) point) => new(point.X, point.Y);
    }

    public enum OutlineOf
    {
        /// <summary>Open at doors, windows and other marks. A secret door is part of its wall.</summary>
        Walls,
        /// <summary>Closed loops with the floor on their right hand.</summary>
        Floor,
    }

    /// <summary>The points of one outline follow each other, and have the same number.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct OutlinePoint
    {
        public readonly MapPoint At;
        public readonly int Outline;
        readonly int closed;

        /// <summary>Whether its outline goes on from its last point to its first.</summary>
        public bool IsClosed => closed != 0;
    }

    // A shape says how a room's walls are drawn. Its tiles and edges answer every query.
    public sealed partial class Level
    {
        /// <summary>Makes a room of the circle or ellipse that fills a box, and returns its id.</summary>
        public int AddRoundRoom(TileRect box)
        {
            After(Native.ew_add_round_room(Id, box, out int room)).Check();
            return room;
        }

        public int AddOctagonalRoom(TileRect box)
        {
            After(Native.ew_add_octagonal_room(Id, box, out int room)).Check();
            return room;
        }

        public int AddPolygonalRoom(params MapPoint[] corners)
        {
            After(Native.ew_add_polygonal_room(Id, corners, corners.Length, out int room)).Check();
            return room;
        }

        /// <summary>Gives a room the curved walls of a cave, and changes none of its tiles.</summary>
        public void SmoothRoom(int room) => After(Native.ew_smooth_room(Id, room)).Check();

        /// <summary>Puts a room's walls back on its edges.</summary>
        public void ClearRoomShape(int room) => After(Native.ew_clear_room_shape(Id, room)).Check();

        /// <summary>The outlines that are needed to draw an area, true to the rooms' shapes.</summary>
        public Results<OutlinePoint> GetOutlines(OutlineOf of, TileRect area, Results<OutlinePoint>? into = null)
        {
            into ??= new();
            while (into.Grew(After(Native.ew_list_outlines(
                Id, of, area, ref into.First, into.Capacity, out int count)), count)) { }
            return into;
        }
    }
}
