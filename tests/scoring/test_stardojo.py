"""StarDojo's task files: reading them, their set-up commands and their evaluators."""

import json
import shlex
import sys

import pytest

from tests.scripted_model import scripted_model
from wheatstook.cli.main import main
from wheatstook.errors import WheatStookError
from wheatstook.scoring import attempt
from wheatstook.scoring.stardojo import checkers
from wheatstook.scoring.stardojo.files import Goal
from wheatstook.scoring.stardojo.set_up import commands
from wheatstook.scoring.stardojo.set_up.story import CENTER
from wheatstook.scoring.stardojo.solvers.play import SOLVERS
from wheatstook.scoring.stardojo.task import outside_tasks

CHEAP = (
    "go_to_coop",
    "cook_1_fried_egg_with_stove",
    "craft_1_scarecrow",
    "harvest_5_parsnip",
    "sell_5_parsnip_to_pierre",
    "take_1_quest_reward",
)
TASK = """
{name}:
  object: {object}
  quantity: 1
  tool: null
  save: {save}
  init_commands: {commands}
  evaluator: {evaluator}
  difficulty: easy
"""


def write_suite(folder, *tasks):
    usual = {"object": "Farm", "save": "save_new", "commands": "null", "evaluator": "location"}
    text = "".join(TASK.format_map(usual | task) for task in tasks)
    (folder / "exploration.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    return folder


@pytest.fixture
def with_content(sandbox, public_data, monkeypatch):
    """The shared sandbox, as if it had been started with the public content."""
    reset = sandbox.reset
    monkeypatch.setattr(sandbox, "reset", lambda **changes: reset(content=public_data / "content", **changes))
    return sandbox


@pytest.fixture
def public_tasks(public_data):
    return {task.name(): task for task in outside_tasks(public_data / "tasks", public_data / "saves")}


def test_every_public_task_has_a_checker_a_solver_and_known_commands(public_tasks):
    assert len(public_tasks) == 100
    for task in public_tasks.values():
        assert checkers.checker(task.entry).least >= 1
        assert task.entry.evaluator in SOLVERS
        assert all(line.split("(")[0] in commands.COMMANDS for line in task.entry.init_commands or [])
    assert {*checkers.OF_THE_OBJECT, *checkers.OF_EVERYTHING} <= set(SOLVERS)


@pytest.mark.parametrize("name", CHEAP)
def test_a_task_is_unmet_until_its_solver_has_run(with_content, public_tasks, name):
    def solver(task, sandbox):
        sandbox.step(60)
        assert not task.is_achieved(sandbox)
        attempt.reference(task, sandbox)

    row = attempt.attempt(public_tasks[name], with_content, solver, 0)
    assert row.passed, row.note


@pytest.mark.parametrize(
    "entry",
    [
        {"name": "watch_tv", "object": "TV", "evaluator": "watch"},
        {
            "name": "pay_at_a_note_that_came_early",
            "object": "2500 Bundle",
            "evaluator": "bundle",
            "commands": "['spawn_junimo_note()', 'trigger_event(611439)', 'trigger_event(112)']",
        },
    ],
    ids=lambda entry: entry["name"],
)
def test_kinds_that_the_public_tasks_lack_are_solved(with_content, public_data, tmp_path, entry):
    (task,) = outside_tasks(write_suite(tmp_path, entry), public_data / "saves")
    row = attempt.attempt(task, with_content, attempt.reference, 0)
    assert row.passed, row.note


def test_a_task_that_cannot_be_set_up_fails_with_the_reason(sandbox, public_data, tmp_path):
    suite = write_suite(
        tmp_path,
        {"name": "no_save", "save": "save_lost"},
        {"name": "no_command", "commands": "['warp_volcano(1)']"},
        {"name": "no_item", "commands": """['add_item_by_name("Moon Rock")']"""},
        {"name": "no_evaluator", "evaluator": "juggle"},
    )
    rows = [
        attempt.attempt(task, sandbox, attempt.reference, 0) for task in outside_tasks(suite, public_data / "saves")
    ]
    assert not any(row.passed for row in rows)
    for row, reason in zip(rows, ("save_lost", "warp_volcano", "Moon Rock", "juggle"), strict=True):
        assert row.note.startswith("cannot be set up") and reason in row.note


def test_a_program_gets_the_goal_in_words(public_data, tmp_path):
    suite = write_suite(tmp_path, {"name": "go_to_farm"}, {"name": "go_to_coop", "object": "Coop"})
    agent = (
        "import os; from wheatstook.client import Client\n"
        "if input() == 'Go to farm.': Client(os.environ['WHEATSTOOK_HTTP_URL']).call('travel', to='Farm')"
    )
    world = ["--suite", suite, "--saves", public_data / "saves", "--content", public_data / "content"]
    rest = ["--agent-command", shlex.join([sys.executable, "-c", agent]), "--json", tmp_path / "results.json"]
    assert main(["score", *map(str, world + rest)]) == 0
    rows = json.loads((tmp_path / "results.json").read_text())["tasks"]
    assert [(row["task"], row["passed"]) for row in rows] == [("go_to_farm", True), ("go_to_coop", False)]


def test_a_model_gets_the_goal_and_the_chores(with_content, public_data, tmp_path):
    (task,) = outside_tasks(write_suite(tmp_path, {"name": "go_to_farm"}), public_data / "saves")
    with scripted_model() as model:
        model.calls("travel", {"to": "Farm"})
        row = attempt.attempt(task, with_content, attempt.model(model.endpoint), 0)
    assert row.passed, row.note
    assert "Go to farm." in json.dumps(model.requests[0]["messages"])
    offered = {tool["function"]["name"] for tool in model.requests[0]["tools"]}
    assert "travel" in offered and "move_to" not in offered


@pytest.mark.parametrize(
    ("text", "named"),
    [("a: [", "tasks.yaml"), ("a: {object: Wood}", "a evaluator"), ("", "no tasks"), ("- a", "no tasks")],
)
def test_a_bad_task_file_is_named(tmp_path, capsys, text, named):
    (tmp_path / "tasks.yaml").write_text(text)
    assert main(["score", "--suite", str(tmp_path), "--saves", str(tmp_path), "--list"]) == 1
    assert named in capsys.readouterr().err


def test_what_was_gained_counts_after_it_is_gone_and_what_was_carried_does_not(sandbox):
    sandbox.control("give", item="Wood", count=50)
    checker = checkers.checker(Goal(evaluator="harvest", object="Wood", quantity=10))
    checker.start(sandbox)
    for is_enough in (False, True):
        sandbox.control("give", item="Wood", count=5)
        sandbox.step()
        sandbox.control("take", item="Wood")
        assert checker.is_met(sandbox) == is_enough


def test_walking_away_from_weeds_clears_none(sandbox):
    sandbox.control("put", item="weeds", x=20, y=20, width=3)
    checker = checkers.checker(Goal(evaluator="clear", object="Weeds", quantity=3))
    checker.start(sandbox)
    for location in ("FarmHouse", "Farm"):
        sandbox.control("warp", location=location)
        assert not checker.is_met(sandbox)
    sandbox.control("clear")
    assert checker.is_met(sandbox)


def test_a_dropped_story_quest_is_not_complete(sandbox):
    sandbox.control("quest", id="6")
    checker = checkers.checker(Goal(evaluator="complete_story", object="6", quantity=1))
    checker.start(sandbox)
    assert sandbox.act("quests", do="drop", name="6").ok
    assert not checker.is_met(sandbox)


@pytest.mark.parametrize(
    ("evaluator", "field", "enough"), [("mood", "happiness", 255), ("friendship", "friendshipTowardFarmer", 100)]
)
def test_the_quantity_of_a_goal_for_any_animal_counts_animals(real_save, evaluator, field, enough):
    sandbox = real_save("save_farming")
    sandbox.pause()
    animals = [f"Game1.getFarm().getAllFarmAnimals()[{index}].{field}" for index in range(7)]
    for animal in animals:
        sandbox.write(animal, enough - 1)
    checker = checkers.checker(Goal(evaluator=evaluator, object="Animal", quantity=2))
    checker.start(sandbox)
    for animal in animals[:2]:
        assert not checker.is_met(sandbox)
        sandbox.write(animal, enough)
    assert checker.is_met(sandbox)


def test_a_quest_that_is_taken_and_dropped_leaves_the_journal_no_shorter(sandbox):
    sandbox.control("quest", id="6")
    checker = checkers.checker(Goal(evaluator="quit", object="Quest", quantity=1))
    checker.start(sandbox)
    sandbox.control("quest", id="7")
    for quest in ("7", "6"):
        assert not checker.is_met(sandbox)
        assert sandbox.act("quests", do="drop", name=quest).ok
    assert checker.is_met(sandbox)


def test_a_solver_that_gives_up_says_why(sandbox, public_data, tmp_path):
    (task,) = outside_tasks(write_suite(tmp_path, {"name": "go_away", "object": "Atlantis"}), public_data / "saves")
    row = attempt.attempt(task, sandbox, attempt.reference, 0)
    assert not row.passed and row.note.startswith("gave up: travel") and "Atlantis" in row.note


def test_a_command_is_never_evaluated(sandbox):
    with pytest.raises(WheatStookError, match="set_money"):
        commands.run(sandbox, "set_money(len('four'))")
    assert sandbox.control("farmer")["money"] == 500


SOIL = "Game1.getFarm().terrainFeatures[64, 20]"
DAISY = "Game1.getFarm().getAllFarmAnimals()[4]"
EFFECTS = [
    ("set_base_stamina(300)", "Game1.player.MaxStamina", 300),
    ("set_stamina()", "Game1.player.Stamina", 300),
    ("set_base_health(150)", "Game1.player.maxHealth", 150),
    ("set_health(amount=40)", "Game1.player.health", 40),
    ("set_money()", "Game1.player.Money", 10_000_000),
    ("set_money(7)", "Game1.player.Money", 7),
    ("set_max_luck()", "Game1.player.LuckLevel", 10),
    ("set_backpack_size(24)", "Game1.player.MaxItems", 24),
    ("clear_backpack()", "Game1.player.freeSpotsInInventory()", 24),
    ('add_item_by_name("stone", 3)', "Game1.player.Items[0].QualifiedItemId", "(O)390"),
    ('add_item_by_id("24", 1, 4)', "Game1.player.Items[1].Quality", 4),
    ('add_recipe("cooking", "Pizza")', 'Game1.player.knowsRecipe("Pizza")', True),
    ('add_recipe("crafting")', 'Game1.player.knowsRecipe("Keg")', True),
    ("set_deepest_mine_level(40)", "MineShaft.lowestLevelReached", 40),
    ('set_monster_stat("Bat", 9)', 'Game1.stats.getMonstersKilled("Bat")', 9),
    ('set_date(year=1, season="autumn", day=2)', "Game1.stats.DaysPlayed", 58),
    ('set_date(season="spring")', "Game1.currentSeason", "spring"),
    ("rain()", "Game1.isRaining", True),
    ('warp(location_name="farm", x=63, y=20)', "Game1.player.TilePoint.X", 63),
    ('world_clear("everything", "farm")', "Game1.getFarm().objects.Length", 0),
    ('place_crop("472")', f"{SOIL}.crop.indexOfHarvest", "24"),
    ("grow_crop()", f"{SOIL}.readyForHarvest()", True),
    ('world_clear("crops")', "Game1.getFarm().terrainFeatures.ContainsKey([64, 20])", False),
    ('set_terrain("fruittree", "628")', f"{SOIL}.growthStage", 0),
    ("grow_tree(28, 64, 20)", f"{SOIL}.growthStage", 4),
    ('place_item("16", "forage", 62, 20)', "Game1.getFarm().objects[62, 20].IsSpawnedObject", True),
    ("remove_item(62, 20)", "Game1.getFarm().objects.Length", 0),
    ('build("barn", True, 50, 22)', "Game1.getFarm().getBuildingAt([50, 22]).isUnderConstruction()", False),
    ("move_building(50, 22, 40, 22)", "Game1.getFarm().getBuildingAt([40, 22]).buildingType", "Barn"),
    ("instant_build(40, 22)", "Game1.getFarm().getBuildingAt([40, 22]).daysOfConstructionLeft", 0),
    ('spawn_animal("White Cow", "Daisy")', "Game1.getFarm().getAllFarmAnimals().Count", 8),
    ('grow_animal("dais")', f"{DAISY}.currentProduce", "184"),
    ('animal_friendship("Daisy")', f"{DAISY}.friendshipTowardFarmer", 1000),
    ("remove_building(40, 22)", "Game1.getFarm().getBuildingAt([40, 22])", None),
    ("build_stable(40, 22)", "Game1.getFarm().getBuildingAt([40, 22]).buildingType", "Stable"),
    ('spawn_pet("dog", "0", "Rex")', 'Game1.getFarm().getCharacterFromName("Rex").petType', "Dog"),
    ('warp_character("leah")', 'Game1.getCharacterFromName("Leah").currentLocation.Name', "Farm"),
    ("all_npc_friendship(300)", 'Game1.player.getFriendshipLevelForNPC("Sam")', 300),
    ('npc_friendship("Leah", 2000)', 'Game1.player.getFriendshipLevelForNPC("Leah")', 2000),
    ('dating("Leah")', 'Game1.player.friendshipData["Leah"].Status', "Dating"),
    ('start_quest("101")', 'Game1.player.hasQuest("101")', True),
    ('complete_quest("101")', "Game1.player.questLog[1].completed", True),
    ('start_help_quest("slay")', "Game1.player.questLog[2].monsterName", "Green Slime"),
    ('receive_mail("guildQuest")', 'Game1.player.mailbox.Contains("guildQuest")', True),
    ('trigger_event("112")', 'Game1.player.mailReceived.Contains("canReadJunimoText")', True),
    ('seen_event("112", False)', 'Game1.player.eventsSeen.Contains("112")', False),
    ("spawn_junimo_note(0)", f"{CENTER}.isJunimoNoteAtArea(0)", True),
    ("mark_bundle(13)", f"{CENTER}.isBundleComplete(13)", True),
    ("complete_room_bundle(4)", 'Game1.player.mailReceived.Contains("ccVault")', True),
    ("community_development(3)", 'Game1.player.mailReceived.Contains("ccBoilerRoom")', True),
    ("upgrade_house(1)", "Game1.player.HouseUpgradeLevel", 1),
    ('warp_shop("Gus")', 'Game1.getCharacterFromName("Gus").TilePoint.X', 10),
    ("warp_home()", "Game1.currentLocation.Name", "FarmHouse"),
]


def test_each_set_up_command_has_its_effect(real_save):
    sandbox = real_save("save_farming")
    sandbox.pause()
    for line, path, value in EFFECTS:
        commands.run(sandbox, line)
        assert sandbox.read(path) == value, line
