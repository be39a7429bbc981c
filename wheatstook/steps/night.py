"""Getting through the night's menus."""

import random
from collections import Counter
from time import monotonic

from wheatstook.engine import policy
from wheatstook.engine.ledger import listed
from wheatstook.engine.session import Feature, Session
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.night import Evening
from wheatstook.model.outcome import Job, Outcome, Refusal, done, partial
from wheatstook.model.screens import Screen, ScreenKind
from wheatstook.model.snapshot import SKILLS, Role
from wheatstook.steps import controls, waiting
from wheatstook.steps.menus import (
    ANSWER_HINT,
    Heard,
    answer_question,
    describe_screen,
    hear_out,
    losses_of_answer,
    screen_data,
)

ABSENT_SECONDS = 300
"""How long after their last input the player of a farmhand counts as gone."""
NIGHT_SECONDS = 3600
"""In co-op the other players may stay up for the whole of their day."""
DAWN = 600
LONGEST_DUSK = 30 * TICKS_PER_SECOND


def is_unattended(session: Session) -> bool:
    """Whether no human is playing this farmer. A farmhand that nobody touches must not hold up the others' night."""
    jobs = session.jobs
    if jobs.held or jobs.driving or jobs.on_routine:
        return not jobs.held
    is_absent = jobs.player_acted is None or monotonic() - jobs.player_acted > ABSENT_SECONDS
    return session.status.role is Role.FARMHAND and is_absent


class Vigil(Feature):
    """What must be remembered between calls about the night, and about a choice that waits."""

    evening: Evening | None = None
    """Kept while a night that `sleep` began has not been reported."""
    choice: Screen | None = None
    deadline: float | None = None
    """When the choice is made for the client, in `monotonic` seconds."""

    def seconds_left(self, choice: Screen) -> int | None:
        """None when nobody will answer in the client's place."""
        if choice != self.choice or self.deadline is None:
            return None
        return max(0, round(self.deadline - monotonic()))

    def leave_save(self) -> None:
        self.evening = None


def is_asleep(session: Session) -> bool:
    menus = session.game.menus
    screen = menus.screen()
    return menus.is_night() or menus.has_passed_out() or bool(screen and screen.topic == "sleep")


def configured_choice(session: Session, screen: Screen, *, timed_out: bool = False) -> int | None:
    """The option that the settings pick in the client's place, if they do."""
    config = session.config
    is_profession = screen.kind is ScreenKind.PROFESSION
    mode: str = config.profession_mode if is_profession else config.dialogue_choice_mode
    if mode == "ai" and timed_out:
        if not is_profession:
            return _harmless_reply(session, screen)
        mode = "random"
    index = {"left": 0, "first": 0, "right": 1, "random": random.randrange(len(screen.options))}.get(mode)
    if index is not None and (losses := losses_of_answer(session, screen, index)):
        try:
            policy.allow(session, *losses)
        except policy.Forbidden:
            return _harmless_reply(session, screen)
    return index


def _harmless_reply(session: Session, screen: Screen) -> int:
    if session.game.festivals.attending():
        # The first reply to a festival's host starts the main event, which ends the day.
        return len(screen.options) - 1
    reply = screen.harmless_reply(in_cutscene=session.game.menus.cutscene() is not None)
    if screen.declining is not None and policy.objection(session, *losses_of_answer(session, screen, reply)):
        return screen.declining
    return reply


def until_morning(session: Session, evening: Evening | None = None) -> Job:
    """Get through whatever is left of the night, and sum it up."""
    game = session.game
    vigil = Vigil.of(session)
    if evening is None:
        now = evening_now(session)
        evening = vigil.evening if vigil.evening and vigil.evening.day == now.day else now
    vigil.evening = None
    lines: list[str] = []
    dusk = 0
    while True:
        heard = yield from hear_out(session, skip=True, overnight=True)
        lines += heard.lines
        screen = heard.question
        if screen is None:
            if game.world.clock().days_played > evening.day:
                return night_summary(session, evening, lines)
            # A farmhand's night starts only when the host's does.
            if (dusk := dusk + 1) > LONGEST_DUSK:
                raise Refusal("The night did not begin: going to bed was called off.", "Call sleep again.")
        elif screen.options and (index := _choice_at_night(session, screen)) is not None:
            yield from answer_question(session, index)
        elif screen.is_unknown and (yield from controls.dismiss(session, screen)):
            lines.append(f"Closed {screen.type}.")
        elif screen.kind is not ScreenKind.WAITING:
            vigil.evening = evening
            return _held_up(session, screen, lines)
        yield None


def _held_up(session: Session, screen: Screen, lines: list[str]) -> Outcome:
    found = controls.controls_on(session, screen)
    message = " ".join(["The night waits.", *lines, describe_screen(screen), controls.listing(found)]).strip()
    hint = f"{ANSWER_HINT} That goes on to the morning." if screen.options or found else waiting.MENU_HINT
    return partial(message, hint, **screen_data(screen))


def _choice_at_night(session: Session, screen: Screen) -> int | None:
    return configured_choice(session, screen) if screen.kind in (ScreenKind.PROFESSION, ScreenKind.QUESTION) else None


def evening_now(session: Session) -> Evening:
    game = session.game
    shipped = Counter[str]()
    for item in game.inventory.shipped():
        shipped[item.display_name] += item.stack
    clock = game.world.clock()
    day = clock.days_played - game.menus.date_has_turned()
    evening = Evening(day, game.farmer.money(), dict(shipped), game.menus.new_levels(), game.menus.professions())
    return evening._replace(passed_out=game.menus.has_passed_out(), recipes=frozenset(game.crafting.known()))


def night_summary(session: Session, evening: Evening, lines: list[str]) -> Outcome:
    game = session.game
    clock = game.world.clock()
    weather = game.world.weather("Farm")
    money = game.farmer.money()
    earned = money - evening.money
    energy = round(game.farmer.energy())
    letters = len(game.mail.letters())
    levels = [f"{SKILLS[skill]} {level}" for skill, level in evening.levels if skill < len(SKILLS)]
    professions = [game.menus.profession_name(each) for each in sorted(game.menus.professions() - evening.professions)]
    learnt = sorted(set(game.crafting.known()) - evening.recipes)
    recipes = [game.crafting.recipe(name, is_cooked).display_name for name, is_cooked in learnt]
    parts = [
        "Passed out before reaching bed, which can cost gold." if evening.passed_out else "",
        f"Woke on {clock.weekday} {clock.season} {clock.day}, {weather}, with energy {energy} and {money}g.",
        f"Shipped {listed(evening.shipped)}." if evening.shipped else "",
        f"{'Earned' if earned > 0 else 'Lost'} {abs(earned)}g." if earned else "",
        f"Reached {', '.join(levels)}." if levels else "",
        f"New profession: {', '.join(professions)}." if professions else "",
        f"New recipes: {', '.join(recipes)}." if recipes else "",
        f"Letters waiting: {letters}." if letters else "",
        Heard(tuple(lines)).text,
    ]
    news = {
        "shipped": evening.shipped,
        "levels": levels,
        "professions": professions,
        "recipes": recipes,
        "letters": letters,
    }
    return done(
        " ".join(filter(None, parts)),
        day=clock.day,
        season=clock.season,
        weather=weather,
        earned=earned,
        money=money,
        **{name: value for name, value in news.items() if value},
    )
