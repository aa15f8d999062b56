using System;
using System.IO;
using System.Linq;
using Edgewise;
using static Runner;

// Between them, these read or write every field of every struct that crosses to C.
static partial class Tests
{
    const string TwoCells = @"
        +-+-+-+-+
        |. .D. .|
        + + + + +
        |. .|. .|
        +-+-+-+-+";

    static readonly Edge CellDoor = new((1, 0), Direction.Right);

    public static void ALevelBuiltByHandIsItsSketch()
    {
        using var dungeon = new Dungeon();
        using var drawn = Dungeon.FromSketch(TwoCells);
        Level level = dungeon.Levels[0];
        ulong revision = level.Revision;
        int room = level.AddRoom(new(0, 0, 2, 2));
        level.Paint(room + 1, new(2, 0, 3, 2));
        level.Erase(new(4, 0, 1, 2));
        level.SetMark(CellDoor, Mark.Door());
        Equal(level.ToSketch(), drawn.Levels[0].ToSketch());
        True(level.Revision > revision);
        Equal((level.Bounds, level.FloorCount, level.RoomCount), (new TileRect(0, 0, 4, 2), 8, 2));

        Room second = level.GetRooms()[1];
        Equal((second.Id, second.Box, second.TileCount, second.IsHallway), (room + 1, new TileRect(2, 0, 2, 2), 4, false));
        level.SetTerrain(new TilePos(3, 1), 7);
        TileResults<TileInfo> tiles = level.GetTiles(level.Bounds.Grown(1));
        Equal((tiles[(3, 1)].Room, tiles[(3, 1)].Cost, tiles[(4, 1)].IsFloor), (room + 1, 7, false));
        Throws<ArgumentOutOfRangeException>(() => _ = tiles[(5, 0)], "outside");

        Equal(level.Start, null);
        (level.Start, level.Exit) = (new TilePos(0, 1), new TilePos(3, 0));
        Equal((level.Start, level.Exit), (new TilePos(0, 1), new TilePos(3, 0)));
        level.Exit = null;
        Equal(level.Exit, null);
    }

    public static void WallsComeSinglyAndInRuns()
    {
        using var dungeon = Dungeon.FromSketch(TwoCells);
        Level level = dungeon.Levels[0];
        Equal(level.GetWalls(TileRect.Everywhere).Count, 13);
        True(level.GetWalls(new TilePos(1, 1)).Contains(new Edge((2, 1), Direction.Left)));
        Equal(string.Join(" ", level.GetWallRuns(level.Bounds).Select(run => $"{run.Start}{run.End}").OrderBy(text => text, StringComparer.Ordinal)),
            "(0,0)(0,2) (0,0)(4,0) (0,2)(4,2) (2,1)(2,2) (4,0)(4,2)");
    }

    public static void ASecretDoorIsDrawnAsPartOfItsWall()
    {
        using var dungeon = Dungeon.FromSketch("+-+-+\n|.S.|\n+ + +\n|.|.|\n+-+-+\n");
        Level level = dungeon.Levels[0];
        Equal(level.GetWallRuns(level.Bounds).Sum(run => run.Length), 9);
        Equal(level.GetWallRunsToDraw(level.Bounds).Sum(run => run.Length), 10);
    }

    public static void ADoorKeepsItsFields()
    {
        using var dungeon = Dungeon.FromSketch(TwoCells);
        Level level = dungeon.Levels[0];
        var bars = new Mark { Kind = MarkKind.Door, State = DoorState.Locked, OneWay = Direction.Right, SeeThrough = true };
        level.SetMark(CellDoor, bars, "clé");
        level.DamageDoor(CellDoor, 3);
        True(new[] { "\"locked\"", "\"integrity\": 7", "\"see_through\"", "clé" }.All(dungeon.ToJson().Contains));
        EdgeInfo info = level.GetMarks(level.Bounds).Single(edge => edge.Edge == CellDoor);
        bars.Damage = 3;
        Equal((info.Mark, info.IsWall, info.BlocksSight), (bars, false, false));

        Equal(level.TryUseDoor(CellDoor, DoorAction.Open), false);
        Equal(level.TryUseDoor(CellDoor, DoorAction.Unlock, "gem"), false);
        level.UseDoor(CellDoor, DoorAction.Unlock, level.GetDoorKey(CellDoor));
        True(level.TryUseDoor(CellDoor, DoorAction.Open));
        Equal(level.GetEdge(CellDoor).Mark.State, DoorState.Open);
        level.ClearMark(CellDoor);
        Equal(Throws<EdgewiseException>(() => level.TryUseDoor(CellDoor, DoorAction.Open)).Kind, ErrorKind.NotFound);
    }

    public static void ADefaultEntityBlocksAndHasNoSpriteOrId()
    {
        using var dungeon = Dungeon.FromSketch(TwoCells);
        Level level = dungeon.Levels[0];
        var made = new Entity { Footprint = new TileRect(0, 0, 1, 1) };
        int id = level.AddEntity(made);
        Equal(level.FindObstacle(made.Footprint)?.Entity, id);
        True(level.TryGetEntity(id, out Entity stored));
        Equal((stored.Id, stored.Blocking, stored.Sprite), (id, true, null));
        Throws<EdgewiseException>(() => level.UpdateEntity(made));
    }

    public static void AnEntityKeepsItsFields()
    {
        using var dungeon = Dungeon.FromSketch(TwoCells);
        Level level = dungeon.Levels[0];
        int id = level.AddEntity(new Entity(new TileRect(0, 0, 2, 2)) { Health = 3, FullHealth = 9 }, "monster", "鬼");
        Equal(level.FindObstacle(new TilePos(1, 1))?.Entity, id);
        Equal(level.FindObstacle(new TilePos(1, 1), ignoring: id), null);
        Equal(level.TryMoveEntity(id, (1, 0)), false);
        level.MoveEntity(id, (2, 0));

        Entity entity = level.GetEntity(id);
        (entity.Facing, entity.Sprite, entity.Blocking) = (Direction.Left, 4, false);
        level.UpdateEntity(entity);
        level.SetEntityText(id, EntityText.Faction, "oni");
        Equal(level.GetEntities(new TilePos(3, 1)).Single(), entity);
        True(new[] { "\"left\"", "\"sprite\": 4", "\"oni\"", "[3, 9]" }.All(dungeon.ToJson().Contains));
        Equal((level.GetEntityText(id, EntityText.Name), level.GetTile((2, 0)).Entity), ("鬼", id));

        level.RemoveEntity(id);
        Equal((level.TryGetEntity(id, out _), level.EntityCount), (false, 0));
    }

    public static void ADungeonIsRolledAgainFromItsGraph()
    {
        using var keep = Dungeon.Generate(new GenerateOptions { Style = DungeonStyle.Keep, Rooms = 9, Secrets = 1 });
        using var again = Dungeon.Generate(new GenerateOptions { Seed = 2, Graph = keep.GraphToJson() });
        Equal(again.Levels[0].GetRooms().Count(room => !room.IsHallway), 9);
        Equal(again.GraphToDot().Split("style=dashed").Length, 2);
    }

    public static void AGeneratedDungeonSurvivesAFileAndMemory()
    {
        var options = new GenerateOptions { Seed = 3, Rooms = 8, Levels = 2, Locks = 1, Size = (70, 60), Biome = "crypt" };
        using var dungeon = Dungeon.Generate(options);
        Level level = dungeon.Levels[0];
        Equal((level.GetRooms().Count(room => !room.IsHallway), level.Biome), (8, "crypt"));
        Equal(level.GetContents(level.Exit.Value).Single().LinkTo, new Place(1, dungeon.Levels[1].Start.Value));
        level.AddItem(level.Start.Value, "gem");
        Equal(level.GetItem(level.Start.Value), "gem");
        level.RemoveItem(level.Start.Value);
        Equal(level.GetContents(level.Start.Value).Count, 0);

        string path = Path.Combine(Path.GetTempPath(), $"Höhle {Guid.NewGuid()}.json");
        dungeon.Save(path);
        using var loaded = Dungeon.Load(path);
        using var parsed = Dungeon.Parse(File.ReadAllBytes(path));
        File.Delete(path);
        Equal(loaded.ToJson(), dungeon.ToJson());
        Equal(parsed.ToJson(), dungeon.ToJson());
        Equal(Throws<EdgewiseException>(() => Dungeon.Load(path), "Höhle").Kind, ErrorKind.IO);
    }

    public static void AButtonNamesItsDoors()
    {
        using var dungeon = Dungeon.Parse(@"{""format"": ""edgewise"", ""version"": 1, ""levels"": [{
            ""rooms"": [{""id"": 0, ""rects"": [[0, 0, 4, 1]]}],
            ""edges"": [{""between"": [[1, 0], [2, 0]], ""kind"": ""door""}],
            ""buttons"": [{""at"": [0, 0], ""opens"": [[[1, 0], [2, 0]]]}]}]}");
        Level level = dungeon.Levels[0];
        TileContents button = level.GetContents(level.Bounds).Single(contents => contents.HasButton);
        Equal(level.GetButtonDoors(button.Tile).Single(), CellDoor);
    }

    public static void ResolvedTilesPointIntoTheSheet()
    {
        using var dungeon = Dungeon.FromSketch(TwoCells);
        Level level = dungeon.Levels[0];
        var sheet = new SpriteSheet();
        TileResults<ResolvedTile> tiles = level.ResolveTiles(level.Bounds.Grown(2));
        Equal((tiles[(0, 0)].Role, tiles[(-1, -1)].Role, tiles[(-2, 0)].Role), (TileRole.Floor, TileRole.Wall, TileRole.Outside));
        Equal(sheet.GetTileSetName(tiles[(-2, 0)].TileSet), "outer");
        True(tiles[(0, 0)].Variant != tiles[(1, 0)].Variant && level.ResolveWall(CellDoor).TopSprite != null);

        (int column, int row) = sheet.CellOf(tiles[(0, 0)].Sprite.Value);
        Equal(sheet.Pixels.Length, sheet.Width * sheet.Height);
        // Debian's Mono lacks the indexer that .NET Standard declares for a ReadOnlySpan.
        Equal(sheet.Pixels.ToArray()[row * sheet.SpriteHeight * sheet.Width + column * sheet.SpriteWidth].A, 255);
        Equal(tiles[(0, 0)].Tint.A, 255);
        Throws<EdgewiseException>(() => new SpriteSheet("moon"), "crypt");
    }
}
