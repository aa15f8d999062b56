"""The game's commands, events and state, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from edgewise._brief import Brief
from edgewise._types import Direction, Edge, Size, Tile

Mode: TypeAlias = Literal["exploration", "combat", "victory", "defeat"]
Fights: TypeAlias = Literal["rows", "map"]
Team: TypeAlias = Literal["party", "foes"]
Row: TypeAlias = Literal["front", "back"]
Verb: TypeAlias = Literal[
    "move", "wait", "open", "close", "unlock", "bash", "search", "press", "pick_up", "take_stairs",
    "add_room", "equip", "unequip", "drop", "use", "skill", "change_row",
    "attack", "defend", "flee", "shove", "hold",
]  # fmt: skip


@dataclass(frozen=True, repr=False)
class Command(Brief):
    """One thing that a player does.

    `id` names an item or a skill, and `hero` is the index of the one who uses it outside a fight.
    `target` is the index of a hero for what heals, and else of a foe. For fights on the map,
    `to` is the tile to move to or aim at.
    """

    verb: Verb
    dir: Direction | None = None
    id: str = ""
    hero: int = 0
    target: int = 0
    to: Tile | None = None


@dataclass(frozen=True)
class Who:
    """Names one fighter. The fallen keep their index."""

    team: Team
    index: int


@dataclass(frozen=True, repr=False)
class Event(Brief):
    """One thing that came of a command. `text` is for a log, and `amount` is health or gold.

    In a fight on the map, `tiles` is the way that `who` went, or all that it acted on.
    """

    kind: str
    text: str = ""
    who: Who | None = None
    amount: int = 0
    tiles: tuple[Tile, ...] = ()


@dataclass(frozen=True)
class Fighter:
    """A hero, or a monster in a fight. `kind` is its id in the catalogue.

    In a fight on the map, `at` is where it stands or fell, and `holding` a door that it holds shut.
    """

    kind: str
    name: str
    row: Row
    rank: int
    health: int
    focus: int
    defending: bool
    equipment: Mapping[str, str]
    at: Tile | None = None
    holding: Edge | None = None


@dataclass(frozen=True)
class FieldEffect:
    """Something that lies over one team, or `only` some of it, for some more rounds."""

    kind: str
    team: Team
    rounds: int
    only: tuple[int, ...] = ()


@dataclass(frozen=True)
class Cloud:
    """Smoke on the map, for some more rounds."""

    tiles: tuple[Tile, ...]
    rounds: int


@dataclass(frozen=True)
class Battle:
    """What a fight on the map adds. `moves_left` are those of the hero who is to act."""

    moves_left: int
    quiet_rounds: int
    smoke: tuple[Cloud, ...]


@dataclass(frozen=True)
class Combat:
    """A fight. `order` holds those who are yet to act in this round; the first is a hero."""

    round: int
    foes: tuple[Fighter, ...]
    order: tuple[Who, ...]
    fields: tuple[FieldEffect, ...]
    battle: Battle | None = None


@dataclass(frozen=True)
class Reason:
    """Why a blow is more or less likely to land, in percentage points."""

    text: str
    change: int


@dataclass(frozen=True)
class Blow:
    """A blow not yet struck: its chance in 100, and the health it takes, critical hits aside."""

    attacker: Who
    target: Who
    chance: int
    least: int
    most: int
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, repr=False)
class Forecast(Brief):
    """What a command would do on the map. `blows` are the hero's, or for a move, at the hero."""

    path: tuple[Tile, ...] = ()
    cost: int = 0
    area: tuple[Tile, ...] = ()
    blows: tuple[Blow, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Measures:
    """How far a fighter goes in a turn on the map, and how far its attack carries."""

    move: int
    reach: int
    shoots: bool


@dataclass(frozen=True)
class Progress:
    """What the party has won so far."""

    gold: int
    experience: int
    fights_won: int
    monsters_slain: int
    secrets_found: int


@dataclass(frozen=True, repr=False)
class Effect(Brief):
    """What using an item or a skill does."""

    heal: int = 0
    damage: int = 0
    power: int = 0
    all: bool = False
    field: str = ""
    feat: Literal["none", "reveal_map", "break_door", "escape"] = "none"
    range: int = 0
    shape: Literal["burst", "emanation", "cone", "line"] | None = None
    length: int = 0
    push: int = 0
    smoke: int = 0
    light: int = 0


@dataclass(frozen=True)
class ItemKind:
    """An item in the catalogue. `slot` and `stats` are for equipment."""

    name: str
    about: str
    type: Literal["treasure", "equipment", "dungeon", "key"]
    value: int
    slot: str
    stats: Mapping[str, int]
    effect: Effect


@dataclass(frozen=True)
class Skill:
    """A skill in the catalogue: its cost in focus, and the lowest rank that can use it."""

    name: str
    about: str
    cost: int
    rank: int
    effect: Effect


@dataclass(frozen=True)
class Creature:
    """A kind of hero or monster in the catalogue, with its stats at rank 1."""

    name: str
    row: Row
    stats: Mapping[str, int]
    skills: tuple[str, ...]
    items: tuple[str, ...]
    size: Size
    flies: bool = False
