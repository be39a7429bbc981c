import pytest

from wheatstook.model.screens import Option, Screen, ScreenKind


def question(text, *options, speaker=None):
    """An option is its text, or `key:text`."""
    replies = tuple(Option(*reversed(option.split(":"))) for option in options)
    return Screen(ScreenKind.QUESTION, "DialogueBox", text, speaker, replies)


@pytest.mark.parametrize(
    ("screen", "reply"),
    [
        (question("Buy it for 10,000g?", "Yes", "No"), 1),
        (question("Buy it for 10,000g?", "No, thanks.", "Yes"), 0),
        (question("Kaufen?", "No:Nein", "Yes:Ja"), 0),
        (question("花 10,000 金购买？", "好", "再想想", speaker="Robin"), 1),
        (question(" ", "Leave:Leave the mine", "Do:Do nothing"), 1),
        (question("Do you like my painting?", "Yes", "No", speaker="Leah"), 0),
    ],
)
def test_the_reply_to_a_question_that_nobody_answers(screen, reply):
    assert screen.harmless_reply(in_cutscene=False) == reply


@pytest.mark.parametrize(
    ("screen", "prices"),
    [
        (question("Buy it for 10,000g?", "Yes", "No"), [10_000, 0]),
        (question("Für 2.000 G kaufen?", "Ja", "Später"), [2000, 0]),
        (question("Which?", "Small (500g)", "大 (1500金)", "Leave"), [500, 1500, 0]),
        (question("Bring 5 geodes?", "Yes", "No"), [0, 0]),
    ],
)
def test_the_price_of_each_reply(screen, prices):
    assert [screen.price_of(index) for index in range(len(prices))] == prices


@pytest.mark.parametrize(
    ("screen", "name", "asked"),
    [
        (question("Use 300 pieces of wood?", "Yes", "No"), "Wood", [True, False]),
        (question("Give 2 rubies?", "No", "Yes"), "Ruby", [False, True]),
        (question("Well?", "Give 5 Peaches", "Give 5 Leeks", "No"), "Peach", [True, False, False]),
        (question("用300个木材修桥？", "Yes:是", "No:否"), "木材", [True, False]),
        (question("Use 200 hardwood?", "Yes", "No"), "Wood", [False, False]),
        (question("It has a lever. Pull it?", "Yes", "No"), "Hay", [False, False]),
        (question("Which is finer?", "Ruby", "Jade", speaker="Emily"), "Ruby", [False, False]),
    ],
)
def test_agreeing_to_a_question_that_names_an_item_may_hand_it_over(screen, name, asked):
    assert [screen.asks_for(index, name) for index in range(len(screen.options))] == asked
