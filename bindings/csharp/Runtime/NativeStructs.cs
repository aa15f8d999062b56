#nullable enable
using System;
using System.Runtime.InteropServices;

// The structs of edgewise.h that have no public twin.
namespace Edgewise
{
    [StructLayout(LayoutKind.Sequential)]
    readonly struct NativeRules
    {
        static readonly int Size = Marshal.SizeOf<NativeRules>();

        readonly int structSize, width, height, moves;
        readonly DoorPolicy doors;
        readonly DiagonalCost diagonal;
        readonly int stepCost, doorCost, useTerrain, avoidEntities, avoidProps, mover;

        public NativeRules(in MoveRules rules)
        {
            structSize = Size;
            (width, height) = rules.Footprint;
            moves = rules.Moves == Moves.Four ? 4 : 8;
            (doors, diagonal) = (rules.Doors, rules.Diagonal);
            (stepCost, doorCost) = (rules.StepCost, rules.DoorCost);
            useTerrain = rules.IgnoreTerrain ? 0 : 1;
            avoidEntities = rules.AvoidEntities ? 1 : 0;
            avoidProps = rules.AvoidProps ? 1 : 0;
            mover = Native.OrNone(rules.Mover);
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    readonly struct NativeGenerateOptions
    {
        readonly int structSize;
        readonly DungeonStyle style;
        readonly ulong seed;
        readonly int rooms, levels, width, height, loops, locks, fitWidth, fitHeight;
        readonly IntPtr biome;

        public NativeGenerateOptions(GenerateOptions options, IntPtr biome)
        {
            structSize = Marshal.SizeOf<NativeGenerateOptions>();
            (style, seed, rooms, levels) = (options.Style, options.Seed, options.Rooms, options.Levels);
            (width, height) = (Native.OrNone(options.Size?.Width), Native.OrNone(options.Size?.Height));
            (loops, locks) = (Native.OrNone(options.Loops), Native.OrNone(options.Locks));
            (fitWidth, fitHeight) = options.Fit;
            this.biome = biome;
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
    readonly struct NativeSheet
    {
        public readonly int Width, Height, SpriteWidth, SpriteHeight;
    }
}
