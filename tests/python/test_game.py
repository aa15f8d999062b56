import copy
import json
import pickle
import random
import typing

import pytest

import edgewise
from edgewise.game import Catalogue, Command, Game, Verb, map_tutorial


def choose(game):
    legal = game.commands()
    for verb in ("attack", "pick_up"):
        for command in legal:
            if command.verb == verb:
                return command
    if game.mode == "combat":
        return Command("defend")
    if Command("press") in legal and game.log[-1].verb == "move":
        return Command("press")
    way = game.route_onward() or game.route_to(game.level.exit)
    return Command("move", way[0]) if way else Command("take_stairs")


def play_until(game, done):
    events = []
    for _ in range(2000):
        if done():
            return events
        events += game.play(choose(game))
    pytest.fail(f"stuck: {game}")


@pytest.fixture
def game():
    return Game(edgewise.generate(style="tutorial"), seed=1, rank=3)


def test_a_bot_wins_the_tutorial_and_the_program_verifies_it(game, command, tmp_path):
    events = play_until(game, lambda: game.over)
    assert game.mode == "victory"
    assert {"door", "item", "fight_began", "reward", "victory"} <= {each.kind for each in events}
    assert game.progress.fights_won == sum(each.kind == "fight_began" for each in events)

    game.save(tmp_path / "won.json")
    assert command("replay", "won.json")["verified"]
    assert Game.load(tmp_path / "won.json", verify=True).hash == game.hash


def test_a_fight_goes_the_same_way_after_a_pickle(game):
    play_until(game, lambda: game.combat)
    assert game.combat.order[0].team == "party"
    assert game.stats("foes", 0)["health"] >= game.combat.foes[0].health > 0
    assert game.monsters_in_sight()[0].is_creature
    twins = [copy.copy(game), pickle.loads(pickle.dumps(game))]
    before = game.hash
    events = play_until(game, lambda: not game.combat)
    for twin in twins:
        assert twin.hash == before != game.hash
        assert play_until(twin, lambda twin=twin: not twin.combat) == events
        assert (twin.hash, twin.heroes) == (game.hash, game.heroes)


def test_a_refusal_changes_nothing(game):
    before = game.hash
    reason = game.why_not(Command("attack"))
    with pytest.raises(edgewise.Error) as refusal:
        game.play("attack")
    assert str(refusal.value) == reason
    with pytest.raises(ValueError, match="verb: expected") as refusal:
        game.play("dance")
    assert all(verb in str(refusal.value) for verb in typing.get_args(Verb))
    for who in [("foes", 0), ("party", 9), ("party", -1)]:
        with pytest.raises(LookupError):
            game.stats(*who)
    level = game.level
    level.remove(level.entities.at(game.position))
    assert (game.hash, game.log, game.tick) == (before, [], 0)


def test_any_command_is_played_or_refused():
    game = Game(edgewise.generate(2), seed="wild")
    chance = random.Random(3)
    names = ["", "?", *game.catalogue.items, *game.catalogue.skills]
    played = []
    for _ in range(1500):
        numbers = [chance.choice([0, 1, 3, 6, -1, 2**31 - 1]) for _ in range(2)]
        direction = chance.choice([None, "up", "down", "left", "right"])
        verb = chance.choice(typing.get_args(Verb))
        command = Command(verb, direction, chance.choice(names), *numbers)
        if game.why_not(command) is None:
            game.play(command)
            played.append(verb)
    assert len(played) > 50
    assert [each.verb for each in game.log] == played


def test_a_changed_save_fails_to_verify(game, tmp_path):
    game.play("wait")
    game.save(tmp_path / "save.json")
    saved = json.loads((tmp_path / "save.json").read_text())
    saved["state"]["progress"]["gold"] = 999
    (tmp_path / "save.json").write_text(json.dumps(saved))
    assert Game.load(tmp_path / "save.json").progress.gold == 999
    with pytest.raises(ValueError, match=r"save\.json"):
        Game.load(tmp_path / "save.json", verify=True)


def test_ones_own_catalogue(hall, tmp_path):
    usual = Catalogue()
    assert usual.items["potion"].effect.heal > 0
    (tmp_path / "mine.xml").write_text(usual.dumps().replace(usual.items["potion"].name, "Tea"))
    game = Game(hall, catalogue=tmp_path / "mine.xml")
    assert pickle.loads(pickle.dumps(game.catalogue)).items["potion"].name == "Tea"
    assert {hero.kind for hero in game.heroes} <= set(usual.heroes)
    assert Command("open", "right") in game.actions_at((7, 3))
    assert len(hall.entities) == 0


def test_a_game_on_one_level_of_a_dungeon_can_be_saved(tmp_path):
    Game(edgewise.generate(seed=1, levels=3)[1]).save(tmp_path / "one.ewgame")
    assert (tmp_path / "one.ewgame").stat().st_size > 0


@pytest.fixture
def battle():
    game = Game(map_tutorial(), seed=1, fights="map")
    play_until(game, lambda: game.mode == "combat")
    return game


def test_on_the_map_each_hero_is_an_entity_and_a_forecast_comes_true(battle):
    assert battle.fights == "map"
    bodies = {each.grid_pos for each in battle.level.entities if each.kind == "hero"}
    assert bodies == {hero.at for hero in battle.heroes}
    assert len(bodies) == 4

    actor = battle.combat.order[0]
    move = [each for each in battle.commands() if each.verb == "move" and each.to][-1]
    ahead = battle.forecast(move)
    assert battle.play("move", to=move.to)[0].tiles == ahead.path
    assert battle.heroes[actor.index].at == battle.position == move.to
    assert battle.combat.battle.moves_left <= battle.measures(actor).move - ahead.cost


def test_the_odds_of_a_blow_are_the_same_however_they_are_asked_for(battle):
    attack = next(each for each in battle.commands() if each.verb == "attack")
    (blow,) = battle.forecast(attack).blows
    foe = battle.combat.foes[attack.target]
    assert blow == battle.blow_between(blow.attacker, battle.position, blow.target, foe.at)
    assert blow.chance == 80 + sum(reason.change for reason in blow.reasons)
    assert attack.target in battle.foes_in_sight()
    assert battle.place_to_strike(attack.target) is not None
    assert blow.target in battle.initiative()
    assert battle.zones_of_control()


def test_a_fight_on_the_map_refuses_with_a_reason_and_survives_a_save(battle, tmp_path):
    before = battle.hash
    with pytest.raises(edgewise.BlockedError, match="no floor there"):
        battle.play("move", to=(90, 90))
    with pytest.raises(ValueError, match="rows or map"):
        Game(map_tutorial(), fights="grid")
    battle.save(tmp_path / "fight.ewgame")
    loaded = Game.load(tmp_path / "fight.ewgame", verify=True)
    assert loaded.hash == before
    assert loaded.commands() == battle.commands()
