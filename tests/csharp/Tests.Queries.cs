using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Edgewise;
using static Runner;

static partial class Tests
{
    public static void EveryRuleChangesThePath()
    {
        using var dungeon = Dungeon.FromSketch(TwoCells);
        using var finder = new Pathfinder();
        Level level = dungeon.Levels[0];
        double Cost(TilePos to, MoveRules rules) => finder.FindPath(level, (0, 0), to, rules) is { Found: true } path ? path.Cost : -1;

        Equal(Math.Round(Cost((1, 1), default), 4), 1.4142);
        Equal(Cost((1, 1), new() { Moves = Moves.Four }), 2);
        Equal(Cost((1, 1), new() { Diagonal = DiagonalCost.Equal, StepCost = 5 }), 5);
        Equal(Cost((2, 0), default), -1);
        Equal(Cost((2, 0), new() { Doors = DoorPolicy.Unlocked, StepCost = 4, DoorCost = 4 }), 12);
        Equal(Cost((2, 0), new() { Doors = DoorPolicy.All, Footprint = (1, 2) }), -1);
        level.SetTerrain(new TilePos(0, 1), 2);
        Equal((Cost((0, 1), default), Cost((0, 1), new() { IgnoreTerrain = true })), (2.0, 1.0));
        int rat = level.AddEntity(new Entity(new TilePos(1, 0)));
        Equal(finder.FindPath(level, (0, 0), (1, 0), new() { AvoidEntities = true }).Outcome, PathOutcome.GoalBlocked);
        Equal(finder.FindPath(level, (0, 0), (1, 0), new() { AvoidProps = true }).Outcome, PathOutcome.GoalBlocked);
        Equal(Cost((1, 0), new() { AvoidEntities = true, Mover = rat }), 1);
        Equal(finder.FindNextTo(level, (3, 0), rat).Outcome, PathOutcome.NoRoute);
        Throws<EdgewiseException>(() => Cost((1, 0), new() { StepCost = 0 }), "step");
    }

    public static void ReachDistancesAndWalksAgree()
    {
        using var dungeon = Dungeon.FromSketch(TwoCells);
        using var finder = new Pathfinder();
        Level level = dungeon.Levels[0];
        var rules = new MoveRules { Doors = DoorPolicy.Unlocked, Moves = Moves.Four };
        Equal(string.Join(" ", finder.Reach(level, (0, 0), 2, rules).Select(stop => $"{stop.Tile}{stop.Cost}")),
            "(0,0)0 (1,0)1 (2,0)2 (0,1)1 (1,1)2");
        TileResults<Distance> field = finder.Distances(level, new TilePos[] { (3, 0) }, level.Bounds.Grown(1), rules);
        Equal((field[(1, 1)].Cost, field[(1, 1)].Next, field[(-1, 0)].IsReachable), (3.0, new TilePos(1, 0), false));

        int id = level.AddEntity(new Entity(new TilePos(0, 0)));
        TilePath path = finder.FindNearest(level, (0, 0), new TilePos[] { (3, 1), (3, 0) }, rules);
        Move stopped = level.CheckWalk(id, path.Span);
        Equal((stopped.Steps, stopped.Obstacle?.Kind, stopped.Obstacle?.Edge), (1, ObstacleKind.Door, CellDoor));
        Move move = level.Walk(id, path.Span, rules);
        Equal((move.IsLegal, move.Cost, move.DoorsOpened, move.End), (true, 3.0, 1, new TilePos(3, 0)));
        Equal(finder.FindNearest(level, (0, 0), default).Outcome, PathOutcome.GoalBlocked);

        dungeon.Connect(LinkKind.Pit, new(0, (0, 1)), new(0, (3, 1)));
        Equal(finder.FindRoute(dungeon, new(0, (0, 0)), new(0, (3, 1))).Cost, 2);
    }

    public static void AViewAgreesWithLineOfSightAndFog()
    {
        using var dungeon = Dungeon.Generate(new() { Seed = 5 });
        using var viewer = new Viewer();
        Level level = dungeon.Levels[0];
        TilePos start = level.Start.Value;
        level.AddEntity(new Entity(start), faction: "party");
        viewer.UpdateFog(level, "party", 6);
        FieldOfView view = viewer.Look(level, start, 6);
        TileResults<Visibility> fog = level.GetFog("party", level.Bounds);
        True(view.Count > 5);
        foreach (TilePos tile in level.Bounds)
        {
            Equal(view.Contains(tile), level.HasLineOfSight(start, tile, 6));
            Equal(view.Contains(tile), fog[tile] == Visibility.Visible);
            Equal(level.GetCover(start, tile) == Cover.Full, !level.HasLineOfSight(start, tile));
        }
        Throws<EdgewiseException>(() => viewer.Look(level, start, -1), "negative");
    }

    public static void ARepeatedQueryMakesNoGarbage()
    {
        using var dungeon = Dungeon.Generate(new() { Rooms = 60 });
        using var finder = new Pathfinder();
        using var viewer = new Viewer();
        Level level = dungeon.Levels[0];
        var (path, view, reach, walls) = (new TilePath(), new FieldOfView(), new Results<Stop>(), new Results<Edge>());
        var (fog, art) = (new TileResults<Visibility>(), new TileResults<ResolvedTile>());
        var rules = new MoveRules { Doors = DoorPolicy.All };
        int id = level.AddEntity(new Entity(level.Start.Value), faction: "party");

        long GarbageOfARound()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            foreach (TilePos tile in finder.FindPath(level, level.Start.Value, level.Exit.Value, rules, path))
            {
                viewer.Look(level, tile, 10, view).Overlaps(level.GetEntity(id).Footprint);
                finder.Reach(level, tile, 12, rules, reach);
                level.GetCover(tile, path[0]);
            }
            level.CheckWalk(id, path.Span, rules);
            level.GetWalls(TileRect.Everywhere, walls);
            level.ResolveTiles(level.Bounds, "crypt", art);
            viewer.UpdateFog(level, "party");
            level.GetFog("party", level.Bounds, fog);
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
        True(GarbageOfARound() > 0);
        Equal(GarbageOfARound(), 0);
        True(path.Found && walls.Count > 1000);
    }

    public static void WhatIsDisposedThrows()
    {
        var dungeon = Dungeon.FromSketch(TwoCells);
        var finder = new Pathfinder();
        TilePath path = finder.FindPath(dungeon.Levels[0], (0, 0), (1, 0));
        finder.Dispose();
        finder.Dispose();
        Throws<ObjectDisposedException>(() => finder.FindPath(dungeon.Levels[0], (0, 0), (1, 0), into: path), "query");
        Equal((path.Found, path.Count), (false, 0));
        dungeon.Dispose();
        Throws<ObjectDisposedException>(() => _ = dungeon.Levels[0].Bounds, "level");
    }

    public static void ALevelKeepsItsDungeonFromTheFinalizer()
    {
        Level level = Task.Run(() => Dungeon.FromSketch(TwoCells).Levels[0]).Result;
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal(level.FloorCount, 8);
    }

    public static void BadTextIsRefused()
    {
        Throws<EdgewiseException>(() => Dungeon.Load(null), "path is null");
        Throws<ArgumentException>(() => Dungeon.Load("a.json\0.txt"), "zero character");
        Equal(Throws<EdgewiseException>(() => Dungeon.Parse("")).Kind, ErrorKind.Syntax);
    }

    public static void ThreadsShareALevel()
    {
        using var dungeon = Dungeon.Generate(new() { Rooms = 40 });
        Level level = dungeon.Levels[0];
        double[] costs = Enumerable.Range(0, 16).AsParallel().Select(index =>
        {
            using var finder = new Pathfinder();
            if (index % 2 == 0) finder.Prepare(level);
            return finder.FindPath(level, level.Start.Value, level.Exit.Value, new() { Doors = DoorPolicy.All }).Cost;
        }).ToArray();
        True(costs.Distinct().Single() > 0);
    }

    public static void EveryImportIsInTheLibrary()
    {
        Marshal.PrelinkAll(typeof(Level).Assembly.GetType("Edgewise.Native", true));
        True(Version.Parse(Library.Version) >= new Version(0, 1));
    }
}
