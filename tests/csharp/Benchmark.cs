using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using Edgewise;

/// <summary>The same path queries from C# and from C++, by turns in one process.</summary>
static class Benchmark
{
    const double Target = 1.2;

    [DllImport("edgewise_baseline")]
    static extern void baseline_load([MarshalAs(UnmanagedType.LPUTF8Str)] string json);

    [DllImport("edgewise_baseline")]
    static extern double baseline_paths(TilePos[] ends, int count);

    public static int Run()
    {
        using var dungeon = Dungeon.Generate(new() { Seed = 1, Rooms = 3200, Size = (512, 512) });
        Level level = dungeon.Levels[0];
        Runner.Equal(level.Bounds, new TileRect(0, 0, 512, 512));
        baseline_load(dungeon.ToJson());
        Console.WriteLine($"A raid of {level.Bounds}, with {level.FloorCount} floor tiles");

        var floor = new List<TilePos>();
        TileResults<TileInfo> tiles = level.GetTiles(level.Bounds);
        foreach (TilePos tile in level.Bounds)
        {
            if (tiles[tile].IsFloor) floor.Add(tile);
        }
        var random = new Random(1);
        TilePos[] anywhere = Enumerable.Range(0, 400).Select(_ => floor[random.Next(floor.Count)]).ToArray();

        using var finder = new Pathfinder();
        var rules = new MoveRules { Doors = DoorPolicy.All };
        TilePos[] near = anywhere.SelectMany(from => new[] { from, finder.Reach(level, from, 12, rules).Last().Tile }).ToArray();

        double ratio = Race("between any two tiles", level, finder, anywhere);
        Race("of at most 12 steps", level, finder, near);
        Console.WriteLine($"The target for the first is {Target}: {(ratio <= Target ? "met" : "MISSED")}.");
        return ratio <= Target ? 0 : 1;
    }

    static double Race(string what, Level level, Pathfinder finder, TilePos[] ends)
    {
        var path = new TilePath();
        var rules = new MoveRules { Doors = DoorPolicy.All };
        double FromCpp() => baseline_paths(ends, ends.Length);
        double FromCSharp()
        {
            double total = 0;
            for (int i = 0; i < ends.Length; i += 2) total += finder.FindPath(level, ends[i], ends[i + 1], rules, path).Cost;
            return total;
        }
        Runner.Equal(FromCSharp(), FromCpp());

        var rounds = Enumerable.Range(0, 15).Select(_ => (Cpp: Seconds(FromCpp), CSharp: Seconds(FromCSharp)));
        var (cpp, csharp) = rounds.OrderBy(round => round.CSharp / round.Cpp).ElementAt(7);
        double scale = 1e6 / (ends.Length / 2);
        Console.WriteLine($"  a path {what}: C++ {cpp * scale:F2} us, C# {csharp * scale:F2} us, ratio {csharp / cpp:F2}");
        return csharp / cpp;
    }

    /// <summary>Of one call, repeated to fill 50 ms.</summary>
    static double Seconds(Func<double> job)
    {
        var clock = Stopwatch.StartNew();
        int calls = 0;
        for (; clock.ElapsedMilliseconds < 50; ++calls) job();
        return clock.Elapsed.TotalSeconds / calls;
    }
}
