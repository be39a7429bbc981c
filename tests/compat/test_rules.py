from pathlib import Path

import pytest

from wheatstook.compat.automate import Automation, automated
from wheatstook.compat.rules import FILE_NAME, RuleFile, parse_rules, tags_of
from wheatstook.model.things import Tags

SAMPLES = (Path(__file__).parents[2] / FILE_NAME).read_text(encoding="utf-8")


def test_the_two_samples_match_what_they_describe():
    rules, problems = parse_rules(SAMPLES)
    berries, casks = rules.values()
    assert (problems, berries.mod, casks.mod) == ([], "TntDove.PBB", "DIGUS.CustomCaskMod")
    assert berries.matches("(BC)PBB.BlueBERRY", ["Berry Bush"])
    assert not berries.matches("(O)258", ["Blueberry"])
    assert casks.matches("(BC)163", ["Cask", "木桶"])
    assert tags_of([berries, casks]) == Tags("Berry bush", "berryBush", True, True, True)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"Label": "x"}', "Mod must be the UniqueID"),
        ('{"Mod": " "}', "Mod must be the UniqueID"),
        ('{"Mod": "a", "MatchNmae": "x"}', "Did you mean MatchName?"),
        ('{"Mod": "a", "名称": "x"}', "would match everything"),
        ('{"Mod": "a", "Harvestable": "maybe"}', "Harvestable must be true or false"),
        ('{"Mod": "a", "Label": ["x"]}', "Label must be text"),
        ('{"Mod": "a", "mod": "b"}', "Mod is set twice"),
        ('"text, with [brackets]"', "must be an object"),
        ("-1.5", "must be an object"),
    ],
)
def test_a_bad_rule_is_reported_by_position_and_the_others_load(bad, cause):
    rules, problems = parse_rules(f'[ /* {{ */\n{{"mod": "first", "_note": "]"}}, // "\n{bad},\n{{MOD: "last"}},\n]')
    assert {position: rule.mod for position, rule in rules.items()} == {
        "rule 1 (line 2)": "first",
        "rule 3 (line 4)": "last",
    }
    (problem,) = problems
    assert "rule 2 (line 3)" in problem
    assert cause in problem


def test_a_remark_is_ignored_and_typed_variants_of_a_name_match():
    rules, problems = parse_rules('[{"Mod": "a", "MatchName": "Ｂerry\u00a0bush", "remarks": "mine"}]')
    assert rules["rule 1 (line 1)"].matches("", ["Blueberry Bush"])
    assert problems == ["CompatRules.json: rule 1 (line 1): 'remarks' is not a field, so it is ignored."]


def test_edits_apply_and_a_broken_file_keeps_the_last_good_rules(tmp_path):
    warnings = []
    file = RuleFile(tmp_path, warnings.append)

    def mods_after(text):
        file.path.write_bytes(text.encode())
        file.refresh()
        file.refresh()
        return [rule.mod for rule in file.rules.values()]

    assert mods_after('\ufeff[\r\n{"Mod": "one"},\r\n]') == ["one"]
    assert mods_after('[{"Mod": "two"') == ["one"]
    assert mods_after("") == ["one"]
    assert len(warnings) == 2
    assert "near line 1" in warnings[0]
    assert mods_after('[{"Mod": "three"}]') == ["three"]
    assert file.problems == []


def test_automate_links_through_machines_diagonals_and_connectors():
    machines = {(1, 1), (2, 1), (5, 1), (9, 9)}
    assert automated(machines, {(0, 0): "Chest", (20, 20): "Far"}, {(3, 1), (4, 1)}) == {
        (1, 1): Automation(("Chest",), via_connector=False),
        (2, 1): Automation(("Chest",), via_connector=False),
        (5, 1): Automation(("Chest",), via_connector=True),
    }


def test_one_rule_may_be_the_whole_file():
    rules, problems = parse_rules('// Mine\n{"Mod": "a", "MatchName": "Berry"}')
    assert ({position: rule.match_name for position, rule in rules.items()}, problems) == (
        {"rule 1 (line 2)": "Berry"},
        [],
    )
