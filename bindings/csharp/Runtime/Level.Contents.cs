#nullable enable
namespace Edgewise
{
    // Items, links and buttons.
    public sealed partial class Level
    {
        /// <summary>The tiles of an area that hold something, in reading order.</summary>
        public Results<TileContents> GetContents(TileRect area, Results<TileContents>? into = null)
        {
            into ??= new();
            while (into.Grew(After(Native.ew_list_contents(
                Id, area, ref into.First, into.Capacity, out int count)), count)) { }
            return into;
        }

        /// <summary>The id of one of a tile's items, such as "iron_key".</summary>
        public string GetItem(TilePos tile, int index = 0)
        {
            Results<byte> text = Text.Scratch;
            while (text.Grew(After(Native.ew_get_item(
                Id, tile, index, ref text.First, text.Capacity, out int count)), count)) { }
            return Text.Decode(text);
        }

        public void AddItem(TilePos tile, string item) => After(Native.ew_add_item(Id, tile, Text.Whole(item))).Check();

        public void RemoveItem(TilePos tile, int index = 0) => After(Native.ew_remove_item(Id, tile, index)).Check();

        /// <summary>The doors that a tile's button opens, for <see cref="DoorAction.Force"/>.</summary>
        public Results<Edge> GetButtonDoors(TilePos tile, Results<Edge>? into = null)
        {
            into ??= new();
            while (into.Grew(After(Native.ew_list_button_doors(
                Id, tile, ref into.First, into.Capacity, out int count)), count)) { }
            return into;
        }
    }

    public enum LinkKind { None, Stairs, Teleporter, Pit }

    /// <summary>What lies on one tile, entities aside.</summary>
    public readonly struct TileContents
    {
        public readonly TilePos Tile;
        public readonly int ItemCount;
        public readonly LinkKind Link;
        readonly Place linkTo;
        readonly int hasButton;

        public Place? LinkTo => Link == LinkKind.None ? null : linkTo;
        public bool HasButton => hasButton != 0;
    }
}
