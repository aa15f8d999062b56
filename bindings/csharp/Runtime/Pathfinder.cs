#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Edgewise
{
    /// <summary>
    /// Answers where a mover can go. It keeps tables between queries and follows edits by itself,
    /// so make one for each thread, and keep it. That there is no path is an outcome, not an error.
    /// </summary>
    public sealed class Pathfinder : NativeObject
    {
        public Pathfinder() : base(NewQuery()) { }

        /// <summary>A cheapest path. Equal ones are chosen alike on every platform.</summary>
        public TilePath FindPath(
            Level level, TilePos from, TilePos to, in MoveRules rules = default, TilePath? into = null) =>
            FindNearest(level, from, MemoryMarshal.CreateReadOnlySpan(ref to, 1), rules, into);

        /// <summary>The same, to whichever goal is cheapest.</summary>
        public TilePath FindNearest(
            Level level, TilePos from, ReadOnlySpan<TilePos> goals, in MoveRules rules = default, TilePath? into = null)
        {
            into ??= new();
            while (into.Grew(After(level.After(Native.ew_find_path(
                Id, level.Id, from, MemoryMarshal.GetReference(goals), goals.Length, new(rules),
                ref into.First, into.Capacity, out NativePath path))), path)) { }
            return into;
        }

        /// <summary>The same, to a place beside an entity.</summary>
        public TilePath FindNextTo(
            Level level, TilePos from, int target, in MoveRules rules = default, TilePath? into = null)
        {
            into ??= new();
            while (into.Grew(After(level.After(Native.ew_find_path_next_to(
                Id, level.Id, from, target, new(rules),
                ref into.First, into.Capacity, out NativePath path))), path)) { }
            return into;
        }

        /// <summary>The same through a dungeon, taking links where they help.</summary>
        public Route FindRoute(Dungeon dungeon, Place from, Place to, in MoveRules rules = default, Route? into = null)
        {
            into ??= new();
            while (into.Grew(After(dungeon.After(Native.ew_find_route(
                Id, dungeon.Id, from, to, new(rules), ref into.First, into.Capacity, out NativePath path))), path)) { }
            return into;
        }

        /// <summary>
        /// Makes later paths under rules like these a few times faster, for 64 bytes a floor tile.
        /// Doors and entities may change afterwards; an edit that opens a new way only undoes the gain.
        /// </summary>
        public void Prepare(Level level, in MoveRules rules = default) =>
            After(level.After(Native.ew_prepare(Id, level.Id, new(rules)))).Check();

        /// <summary>Every place to stop within a budget, in reading order, the start included.</summary>
        public Results<Stop> Reach(
            Level level, TilePos from, double budget, in MoveRules rules = default, Results<Stop>? into = null)
        {
            into ??= new();
            while (into.Grew(After(level.After(Native.ew_reach(
                Id, level.Id, from, budget, new(rules), ref into.First, into.Capacity, out int count))), count)) { }
            return into;
        }

        /// <summary>From each tile of an area to the nearest goal: one query for a whole crowd.</summary>
        public TileResults<Distance> Distances(
            Level level, ReadOnlySpan<TilePos> goals, TileRect area, in MoveRules rules = default,
            TileResults<Distance>? into = null)
        {
            into ??= new();
            while (into.Grew(After(level.After(Native.ew_distances(
                Id, level.Id, MemoryMarshal.GetReference(goals), goals.Length, new(rules), area,
                ref into.First, into.Capacity, out int count))), count, area)) { }
            return into;
        }

        private protected override void Free() => Native.ew_query_free(Id);
    }

    public readonly struct Stop
    {
        /// <summary>Where the mover's top left tile would be.</summary>
        public readonly TilePos Tile;
        public readonly double Cost;
    }

    public readonly struct Distance
    {
        /// <summary>Infinity where no goal can be reached.</summary>
        public readonly double Cost;

        /// <summary>The first step of a cheapest way; the tile itself at a goal, or with no way.</summary>
        public readonly TilePos Next;

        public bool IsReachable => !double.IsInfinity(Cost);
    }
}
