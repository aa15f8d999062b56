#nullable enable
namespace Edgewise
{
    /// <summary>Which shut doors a mover may pass.</summary>
    public enum DoorPolicy
    {
        /// <summary>None.</summary>
        AsIs,
        /// <summary>Closed ones, but not locked or secret ones.</summary>
        Unlocked,
        All,
    }

    public enum Moves
    {
        /// <summary>A diagonal never clips the end of a wall.</summary>
        Eight,
        Four,
    }

    /// <summary>What a diagonal step costs, next to a straight one.</summary>
    public enum DiagonalCost
    {
        /// <summary>The square root of 2.</summary>
        Euclidean,
        Equal,
        /// <summary>The same and double by turns: 1, 2, 1.</summary>
        Alternating,
    }

    /// <summary>
    /// Who moves, and at what price. The default is a 1 x 1 mover that pays 1 a step, opens no
    /// door and ignores entities.
    /// </summary>
    public struct MoveRules
    {
        // Stored less one, because a struct's default is all zeros.
        int width, height, stepCost;

        /// <summary>In tiles. Positions name its top left tile.</summary>
        public (int Width, int Height) Footprint
        {
            readonly get => (width + 1, height + 1);
            set => (width, height) = (value.Width - 1, value.Height - 1);
        }

        public Moves Moves { get; set; }
        public DoorPolicy Doors { get; set; }
        public DiagonalCost Diagonal { get; set; }

        /// <summary>Of a straight step on plain floor, from 1 to 100: 5 to count in feet.</summary>
        public int StepCost { readonly get => stepCost + 1; set => stepCost = value - 1; }

        /// <summary>From 0 to 1000, paid once for each door that a move opens.</summary>
        public int DoorCost { get; set; }

        public bool IgnoreTerrain { get; set; }

        /// <summary>Blocking entities are obstacles. Allies can be passed, but not stopped on.</summary>
        public bool AvoidEntities { get; set; }

        /// <summary>Blocking props are obstacles, even if creatures are not.</summary>
        public bool AvoidProps { get; set; }

        /// <summary>The entity that moves. Its size replaces the footprint, and it is not in its own way.</summary>
        public int? Mover { get; set; }
    }
}
