"""The game with no screen: commands go in, and events come out.

>>> game = Game(edgewise.generate(style="tutorial"), seed=1)
>>> events = game.play("move", game.route_onward()[0])
"""

import dataclasses
from collections.abc import Mapping
from typing import Any, Self

from edgewise import _core
from edgewise._dungeon import Dungeon
from edgewise._errors import Error, InvalidError
from edgewise._game_records import (
    Battle,
    Blow,
    Cloud,
    Combat,
    Command,
    Creature,
    Effect,
    Event,
    FieldEffect,
    Fighter,
    Fights,
    Forecast,
    ItemKind,
    Measures,
    Mode,
    Progress,
    Reason,
    Skill,
    Team,
    Verb,
    Who,
)
from edgewise._level import Entity, Level
from edgewise._plumbing import FrozenDict, build, existing
from edgewise._types import Direction, FilePath, Numbers, Tile

__all__ = [
    "Battle",
    "Blow",
    "Catalogue",
    "Cloud",
    "Combat",
    "Command",
    "Creature",
    "Effect",
    "Event",
    "FieldEffect",
    "Fighter",
    "Fights",
    "Forecast",
    "Game",
    "ItemKind",
    "Measures",
    "Mode",
    "Progress",
    "Reason",
    "Skill",
    "Team",
    "Verb",
    "Who",
    "map_tutorial",
]


def map_tutorial() -> Dungeon:
    """A small dungeon whose two fights teach the rules of the map."""
    return Dungeon._of(_core.map_tutorial())


class Catalogue:
    """The game's content by id: the built-in set, or that of an XML file."""

    items: Mapping[str, ItemKind]
    skills: Mapping[str, Skill]
    heroes: Mapping[str, Creature]
    monsters: Mapping[str, Creature]

    def __init__(self, path: FilePath | None = None) -> None:
        self._hold(
            _core.built_in_catalogue() if path is None else _core.load_catalogue(existing(path))
        )

    def _hold(self, held: object) -> Self:
        self._held = held
        kinds = (ItemKind, Skill, Creature, Creature)
        self.items, self.skills, self.heroes, self.monsters = (
            FrozenDict((name, build(kind, entry)) for name, entry in table.items())
            for kind, table in zip(kinds, _core.catalogue_tables(held), strict=True)
        )
        return self

    def dumps(self) -> str:
        """Its XML."""
        return _core.write_catalogue(self._held)

    def __getstate__(self) -> str:
        return self.dumps()

    def __setstate__(self, xml: str) -> None:
        self._hold(_core.parse_catalogue(xml))

    def __repr__(self) -> str:
        return f"<Catalogue of {len(self.items)} items and {len(self.monsters)} monsters>"


class Game:
    """One party's way through a dungeon. A seed and the same commands give the same game.

    Every attribute is a copy of how things stand now; only play() changes them. A game can be
    pickled, and `copy.copy(game)` is one to try a move on.
    """

    opening: tuple[Event, ...] = ()
    """The events of setting out. A loaded game has none."""

    def __init__(
        self,
        dungeon: Dungeon | Level,
        seed: int | str = 0,
        *,
        rank: int = 1,
        stock: bool = False,
        catalogue: Catalogue | FilePath | None = None,
        fights: Fights = "rows",
    ) -> None:
        """Start on a copy of any map that has floor.

        The heroes start at `rank`. `stock` puts monsters and loot on levels with no monsters.
        With `fights="map"`, they take place where the party stands.
        """
        if not isinstance(dungeon, Dungeon):
            level = dungeon.copy()
            # Stairs to the other levels of its dungeon would lead nowhere.
            for tile, contents in list(level.contents.items()):
                if contents.link is not None and contents.link.level is not None:
                    level.contents[tile] = dataclasses.replace(contents, link=None)
            dungeon = Dungeon([level])
        if not isinstance(catalogue, Catalogue):
            catalogue = Catalogue(catalogue)
        options = {"seed": seed, "rank": rank, "stock": stock, "fights": fights}
        self._held, events = _core.start_game(dungeon._parts(), catalogue._held, options)
        self.opening = tuple(build(Event, event) for event in events)

    def play(
        self,
        verb: Command | Verb,
        dir: Direction | None = None,
        *,
        id: str = "",
        hero: int = 0,
        target: int = 0,
        to: Tile | None = None,
    ) -> list[Event]:
        """Play a Command, or one made of these arguments. A refusal raises, and changes nothing."""
        command = verb if isinstance(verb, Command) else Command(verb, dir, id, hero, target, to)
        return [build(Event, event) for event in _core.play(self._held, command)]

    def why_not(self, command: Command) -> str | None:
        """Why play() would refuse a command, in a sentence for the player; None if it is legal."""
        try:
            _core.check_command(self._held, command)
        except Error as refusal:
            return str(refusal)
        return None

    def commands(self) -> list[Command]:
        """Every command that is legal now."""
        return [build(Command, each) for each in _core.commands(self._held)]

    def actions_at(self, tile: Numbers) -> list[Command]:
        """The moves and actions that would be legal if the party stood on that tile."""
        return [build(Command, each) for each in _core.actions_at(self._held, tile)]

    def route_to(self, goal: Numbers) -> list[Direction]:
        """The way by what the party knows, or none. Play its first step, and ask again."""
        return _core.route_to(self._held, goal)

    def route_onward(self) -> list[Direction]:
        """The same to the nearest tile that is unseen, or holds an item or an unpressed button."""
        return _core.route_onward(self._held)

    def monsters_in_sight(self) -> list[Entity]:
        """The monsters that the party sees, as plain values."""
        return [Entity._of(None, value) for value in _core.monsters_in_sight(self._held)]

    def stats(self, team: Team, index: int) -> dict[str, int]:
        """A fighter's stats with equipment and field effects; health and focus are its most."""
        return _core.fighter_stats(self._held, Who(team, index))

    def forecast(self, command: Command) -> Forecast:
        """What a command would do in a fight on the map. It raises as play() would."""
        return build(Forecast, _core.forecast(self._held, command))

    def blow_between(self, attacker: Who, start: Numbers, target: Who, at: Numbers) -> Blow | None:
        """One fighter's plain attack on another if they stood on those tiles, or None."""
        blow = _core.blow_between(self._held, attacker, start, target, at)
        return None if blow is None else build(Blow, blow)

    def place_to_strike(self, foe: int) -> Tile | None:
        """The best tile, its own included, for the hero who is to act to attack that foe from."""
        return _core.place_to_strike(self._held, foe)

    def foes_in_sight(self) -> list[int]:
        """The indices of the standing foes that the party sees, in a fight on the map."""
        return _core.foes_in_sight(self._held)

    def zones_of_control(self) -> set[Tile]:
        """The tiles on which those foes end a hero's move."""
        return set(_core.zones_of_control(self._held))

    def measures(self, who: Who) -> Measures:
        """The move and reach of a hero, or of a foe in sight. Both are 0 of any other."""
        return build(Measures, _core.measures_of(self._held, who))

    def initiative(self) -> list[Who]:
        """The order of a whole round on the map, for the heroes and the foes in sight."""
        return [build(Who, each) for each in _core.initiative(self._held)]

    @property
    def fights(self) -> Fights:
        """Whether they take place in rows or on the map."""
        return _core.game_place(self._held)[3]

    @property
    def mode(self) -> Mode:
        """Whether it is exploration, combat, victory or defeat."""
        return _core.game_place(self._held)[0]

    @property
    def over(self) -> bool:
        """Whether it is won or lost."""
        return self.mode in ("victory", "defeat")

    @property
    def level_index(self) -> int:
        """The index of the party's level."""
        return _core.game_place(self._held)[1]

    @property
    def position(self) -> Tile:
        """The party's tile. In a fight on the map, that of the hero who is to act."""
        return _core.game_place(self._held)[2]

    @property
    def level(self) -> Level:
        """A copy of the party's level. What the party knows of it is the fog of "party"."""
        return Level._of(_core.game_level(self._held))

    @property
    def heroes(self) -> tuple[Fighter, ...]:
        """The party, the leader first."""
        return tuple(build(Fighter, hero) for hero in _core.game_state(self._held)[0])

    @property
    def inventory(self) -> Mapping[str, int]:
        """How many of each item the party carries, worn ones aside."""
        return FrozenDict(_core.game_state(self._held)[1])

    @property
    def progress(self) -> Progress:
        """Gold, experience and tallies."""
        return build(Progress, _core.game_state(self._held)[2])

    @property
    def combat(self) -> Combat | None:
        """The fight, while there is one."""
        combat = _core.game_state(self._held)[3]
        return None if combat is None else build(Combat, combat)

    @property
    def tick(self) -> int:
        """The time spent exploring."""
        return _core.game_state(self._held)[4]

    @property
    def catalogue(self) -> Catalogue:
        """The one it was given, and entries for the dungeon's own items and keys."""
        return Catalogue.__new__(Catalogue)._hold(_core.catalogue_of(self._held))

    @property
    def log(self) -> list[Command]:
        """Every command played so far."""
        return [build(Command, each) for each in _core.command_log(self._held)]

    @property
    def hash(self) -> int:
        """Of all that a command can change. It is the same on every platform."""
        return _core.game_hash(self._held)

    def save(self, path: FilePath) -> None:
        """Write a file that `edgewise play` can open. A failure leaves the old one whole."""
        _core.save_game(self._held, path)

    @classmethod
    def load(cls, path: FilePath, *, verify: bool = False) -> Self:
        """Read a saved game. To verify it is to replay its commands, and refuse another outcome."""
        game = cls.__new__(cls)
        game._held = _core.load_game(existing(path))
        if verify and (problem := _core.verify_replay(_core.write_game(game._held))):
            raise InvalidError(f"{path}: {problem}")
        return game

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_held": _core.write_game(self._held)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _held=_core.parse_game(state["_held"]))

    def _repr_png_(self) -> bytes:
        return self.level.render("tiles", fog="party")._repr_png_()

    def __repr__(self) -> str:
        return (
            f"<Game: {self.mode} at {self.position} on level {self.level_index}, tick {self.tick}>"
        )


# As in the package itself.
for _public in map(globals().get, __all__):
    if isinstance(_public, type):
        _public.__module__ = __name__
