#nullable enable
namespace Edgewise
{
    /// <summary>Finds fields of view. It holds scratch space: make one for each thread, and keep it.</summary>
    public sealed class Viewer : NativeObject
    {
        public Viewer() : base(NewQuery()) { }

        /// <summary>What a tile or a footprint sees. With no radius, there is no limit.</summary>
        public FieldOfView Look(Level level, TileRect from, int? radius = null, FieldOfView? into = null)
        {
            into ??= new();
            while (into.Grew(After(level.After(Native.ew_look(
                Id, level.Id, from, Native.OrNone(radius), ref into.First, into.Capacity, out int count))), count)) { }
            return into;
        }

        /// <summary>Records what a faction's entities see between them. Fog is saved with the level.</summary>
        public void UpdateFog(Level level, string faction, int? radius = null) =>
            After(level.After(Native.ew_update_fog(Id, level.Id, Text.Whole(faction), Native.OrNone(radius)))).Check();

        private protected override void Free() => Native.ew_query_free(Id);
    }

    public sealed partial class Level
    {
        /// <summary>Symmetric. A footprint sees, and is seen, through any of its tiles.</summary>
        public bool HasLineOfSight(TileRect from, TileRect to, int? radius = null)
        {
            After(Native.ew_line_of_sight(Id, from, to, Native.OrNone(radius), out int sees)).Check();
            return sees != 0;
        }

        /// <summary>How well a target is sheltered from an attacker.</summary>
        public Cover GetCover(TileRect attacker, TileRect target)
        {
            After(Native.ew_cover(Id, attacker, target, out Cover cover)).Check();
            return cover;
        }

        /// <summary>What a faction knows of an area, as of <see cref="Viewer.UpdateFog"/>.</summary>
        public TileResults<Visibility> GetFog(string faction, TileRect area, TileResults<Visibility>? into = null)
        {
            into ??= new();
            while (into.Grew(After(Native.ew_get_fog(
                Id, Text.Whole(faction), area, ref into.First, into.Capacity, out int count)), count, area)) { }
            return into;
        }
    }

    public enum Cover { None, Half, Full }

    public enum Visibility : byte { Unseen, Remembered, Visible }
}
