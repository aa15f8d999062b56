#nullable enable
using System;
using System.Runtime.InteropServices;

// The structs of edgewise.h that have no public twin.
namespace Edgewise
{
    [StructLayout(LayoutKind.Sequential)]
    readonly struct NativeAreaOptions
    {
        static readonly int Size = Marshal.SizeOf<NativeAreaOptions>();

        readonly int structSize;
        readonly Direction direction;
        readonly TileRect toward;
        readonly Preset preset;
        readonly int spread, width, angle, throughWalls;

        public NativeAreaOptions(in AreaOptions options)
        {
            structSize = Size;
            (direction, toward) = (options.Direction, options.Toward ?? default);
            (preset, spread, width) = (options.Preset, options.Spread ? 1 : 0, options.Width);
            (angle, throughWalls) = (options.Angle, options.ThroughWalls ? 1 : 0);
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    readonly struct NativeGenerateOptions
    {
        readonly int structSize;
        readonly DungeonStyle style;
        readonly ulong seed;
        readonly int rooms, levels, width, height, loops, locks, fitWidth, fitHeight;
        readonly IntPtr biome, graph, graphFolder;
        readonly int secrets, partyLevel;
        readonly IntPtr theme;

        public NativeGenerateOptions(GenerateOptions options, IntPtr biome, IntPtr graph, IntPtr graphFolder, IntPtr theme)
        {
            structSize = Marshal.SizeOf<NativeGenerateOptions>();
            (style, seed, rooms, levels) = (options.Style, options.Seed, options.Rooms, options.Levels);
            (width, height) = (Native.OrNone(options.Size?.Width), Native.OrNone(options.Size?.Height));
            (loops, locks) = (Native.OrNone(options.Loops), Native.OrNone(options.Locks));
            (fitWidth, fitHeight) = options.Fit;
            (this.biome, this.graph, this.graphFolder) = (biome, graph, graphFolder);
            (secrets, partyLevel, this.theme) = (Native.OrNone(options.Secrets), options.PartyLevel, theme);
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    readonly struct NativeLevelInfo
    {
        public readonly ulong Revision;
        public readonly TileRect Bounds;
        public readonly int FloorTiles, Rooms, Entities, HasStart, HasExit;
        public readonly TilePos Start, Exit;
        public readonly int Index;
    }

    [StructLayout(LayoutKind.Sequential)]
    readonly struct NativePath
    {
        public readonly double Cost;
        public readonly PathOutcome Outcome;
        public readonly int Count;
    }

    [StructLayout(LayoutKind.Sequential)]
    readonly struct NativeTraceInfo
    {
        /// <summary>Stands for a trace that was refused, or not yet made.</summary>
        public static readonly NativeTraceInfo Nowhere = new(TraceStop.Void);

        public readonly TraceStop Stop;
        public readonly TilePos Tile;
        public readonly Edge Edge;
        public readonly int Entity, TileCount, EdgeCount, EntityCount;

        NativeTraceInfo(TraceStop stop) : this() => (Stop, Entity) = (stop, Native.None);
    }

    [StructLayout(LayoutKind.Sequential)]
    readonly struct NativeSheet
    {
        public readonly int Width, Height, SpriteWidth, SpriteHeight;
    }
}
