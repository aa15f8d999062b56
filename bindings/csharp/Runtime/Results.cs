#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;

namespace Edgewise
{
    /// <summary>
    /// The answer to a query. Pass it as <c>into</c> to the next one, and its memory is reused:
    /// a repeated query then makes no garbage.
    /// </summary>
    public class Results<T> : IReadOnlyList<T> where T : unmanaged
    {
        T[] items = new T[64];

        public int Count { get; private set; }

        /// <summary>Valid until the next query into this list.</summary>
        public ReadOnlySpan<T> Span => new(items, 0, Count);

        public T this[int index] =>
            (uint)index < (uint)Count ? items[index] : throw new ArgumentOutOfRangeException(nameof(index));

        public T[] ToArray() => Span.ToArray();

        // Not the span's, which a coroutine could not hold.
        public ArraySegment<T>.Enumerator GetEnumerator() =>
            new ArraySegment<T>(items, 0, Count).GetEnumerator();
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal ref T First => ref items[0];
        internal int Capacity => items.Length;

        /// <summary>Takes a native call's answer. True if the list had to grow: call it again.</summary>
        internal bool Grew(Status status, int count)
        {
            Count = 0;
            if (status == Status.BufferTooSmall)
            {
                items = new T[Math.Max(count, Math.Min(2L * items.Length, 1 << 20))];
                return true;
            }
            status.Check();
            Count = count;
            return false;
        }
    }

    /// <summary>One answer for every tile of an area, row by row.</summary>
    public sealed class TileResults<T> : Results<T> where T : unmanaged
    {
        public TileRect Area { get; private set; }

        public T this[TilePos tile] => Area.Contains(tile)
            ? this[(tile.Y - Area.Y) * Area.Width + (tile.X - Area.X)]
            : throw new ArgumentOutOfRangeException(nameof(tile), $"{tile} is outside {Area}.");

        internal bool Grew(Status status, int count, TileRect area)
        {
            Area = status == Status.Ok ? area : default;
            return Grew(status, count);
        }
    }

    public enum PathOutcome
    {
        NoRoute,
        Found,
        /// <summary>The mover does not fit at the start.</summary>
        StartBlocked,
        /// <summary>It cannot stop at any goal.</summary>
        GoalBlocked,
    }

    /// <summary>The steps from a start to a goal, both included. Empty unless found.</summary>
    public abstract class Way<T> : Results<T> where T : unmanaged
    {
        private protected Way() { }

        public PathOutcome Outcome { get; private set; }
        public bool Found => Outcome == PathOutcome.Found;
        public double Cost { get; private set; }

        internal bool Grew(Status status, in NativePath path)
        {
            (Outcome, Cost) = status == Status.Ok ? (path.Outcome, path.Cost) : (PathOutcome.NoRoute, 0);
            return Grew(status, path.Count);
        }
    }

    /// <summary>A way across one level.</summary>
    public sealed class TilePath : Way<TilePos> { }

    /// <summary>A way through a dungeon. Two places in a row are neighbours, or the ends of a link.</summary>
    public sealed class Route : Way<Place> { }

    /// <summary>The tiles that something sees, in reading order.</summary>
    public sealed class FieldOfView : Results<TilePos>
    {
        public bool Contains(TilePos tile)
        {
            int low = 0, high = Count;
            while (low < high)
            {
                int middle = low + (high - low) / 2;
                TilePos there = this[middle];
                if (there == tile) return true;
                if (there.Y < tile.Y || (there.Y == tile.Y && there.X < tile.X)) low = middle + 1;
                else high = middle;
            }
            return false;
        }

        /// <summary>Whether any tile of a footprint is seen.</summary>
        public bool Overlaps(TileRect footprint)
        {
            foreach (TilePos tile in footprint)
            {
                if (Contains(tile)) return true;
            }
            return false;
        }
    }
}
