"""Going to bed, and getting through the night."""

import itertools
import random
from collections import Counter

from wheatstook.actions import conversation, hands, journeys, walking
from wheatstook.actions.ledger import listed
from wheatstook.actions.registry import action
from wheatstook.actions.session import Session
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Direction, Tile
from wheatstook.model.outcome import Job, Outcome, Refusal, Started, Task, done, partial
from wheatstook.model.screens import Screen, ScreenKind
from wheatstook.model.snapshot import SKILLS
from wheatstook.model.vigil import Evening

NIGHT_SECONDS = 3600
"""In co-op the other players may stay up for the whole of their day."""
DAWN = 600
BED_ATTEMPTS = 3
WIDEST_BED = 4
LONGEST_DUSK = 30 * TICKS_PER_SECOND


@action(seconds=NIGHT_SECONDS)
def sleep(session: Session) -> Job:
    """Walk home from anywhere, go to bed, and return next morning with the night's earnings and level-ups.

    In co-op it waits in bed for the other players. A profession or another choice in the night ends the call as
    `partial`: answer it with `menu`, which goes on to the morning.
    """
    game, vigil = session.game, session.vigil
    clock, home, bed = game.world.clock(), game.places.home(), game.places.bed()
    if vigil.evening and (vigil.evening.day + 1, DAWN) == (clock.days_played, clock.time):
        # The last call stopped at a choice. Sleeping again would throw away the day that has just begun.
        return (yield from until_morning(session, vigil.evening))
    evening = None
    if not is_asleep(session):
        if bed is None:
            raise Refusal(f"There is no bed in {home}.", "Place one, or the farmer will pass out at 2:00 AM.")
        yield Started({"home": home, "bed": bed._asdict()})
        evening = _evening(session)._replace(passed_out=True)
        try:
            evening = yield from _go_to_bed(session, home, bed)
        except Refusal:
            # Passing out on the way ends the day too.
            if not is_asleep(session):
                raise
    return (yield from until_morning(session, evening))


@action()
def wake_up(session: Session) -> Job:
    """Get out of bed, and stop waiting for the other players."""
    game = session.game
    if game.menus.is_night():
        raise Refusal("The night has begun.", "Call sleep to get through it.")
    screen = game.menus.screen()
    if screen and screen.kind is ScreenKind.WAITING:
        game.menus.stop_waiting()
    elif screen and screen.topic == "Sleep" and (no := screen.index_of("No")) is not None:
        yield from conversation.answer(session, no)
        yield from conversation.hear_out(session)
    if not game.places.is_in_bed():
        return done("The farmer is not in bed.", in_bed=False)
    yield from _stand_beside(session, game.farmer.tile())
    return done(f"Got out of bed, at {game.farmer.tile()}.", in_bed=game.places.is_in_bed())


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
        mode = "random" if is_profession else "first"
    return {"left": 0, "first": 0, "right": 1, "random": random.randrange(len(screen.options))}.get(mode)


def until_morning(session: Session, evening: Evening | None = None) -> Job:
    """Get through whatever is left of the night, and sum it up."""
    game, vigil = session.game, session.vigil
    if evening is None:
        now = _evening(session)
        evening = vigil.evening if vigil.evening and vigil.evening.day == now.day else now
    vigil.evening = None
    lines: list[str] = []
    dusk = 0
    while True:
        heard = yield from conversation.hear_out(session, skip=True, overnight=True)
        lines += heard.lines
        screen = heard.question
        if screen is None:
            if game.world.clock().days_played > evening.day:
                return _summary(session, evening, lines)
            # A farmhand's night starts only when the host's does.
            if (dusk := dusk + 1) > LONGEST_DUSK:
                raise Refusal("The night did not begin: going to bed was called off.", "Call sleep again.")
        elif screen.options and (index := _choice_at_night(session, screen)) is not None:
            yield from conversation.answer(session, index)
        elif screen.kind is not ScreenKind.WAITING:
            vigil.evening = evening
            hint = f"{conversation.ANSWER_HINT} That goes on to the morning." if screen.options else hands.MENU_HINT
            message = " ".join(["The night waits.", *lines, conversation.describe(screen)])
            return partial(message, hint, **conversation.screen_data(screen))
        yield None


def _choice_at_night(session: Session, screen: Screen) -> int | None:
    return configured_choice(session, screen) if screen.kind in (ScreenKind.PROFESSION, ScreenKind.QUESTION) else None


def _go_to_bed(session: Session, home: str, bed: Tile) -> Task[Evening]:
    game = session.game
    for _ in range(BED_ATTEMPTS):
        screen = game.menus.screen()
        if screen and screen.kind is ScreenKind.OTHER:
            game.menus.press("Escape")
            yield None
        if not screen or screen.topic != "Sleep":
            yield from journeys.travel_to(session, home, skip_cutscenes=True)
            yield from _climb_in(session, bed)
            screen = game.menus.screen()
        if screen and screen.topic == "Sleep" and (yes := screen.index_of("Yes")) is not None:
            evening = _evening(session)
            yield from conversation.answer(session, yes)
            return evening
    raise Refusal("The bed does not offer sleep.", "The game allows none while another mod has stopped time.")


def _climb_in(session: Session, bed: Tile) -> Task[None]:
    """Cross the bed from one side. Which of its tiles asks depends on that side (BedFurniture.UpdateBedTile)."""
    game = session.game
    yield from _stand_beside(session, bed)
    inwards = game.farmer.tile().towards(bed)
    for _ in range(WIDEST_BED):
        ahead = game.farmer.tile().step(inwards)
        if game.menus.screen() or not game.places.is_bed(ahead):
            return
        yield from walking.step_into(session, ahead)


def _stand_beside(session: Session, bed: Tile) -> Task[None]:
    """The whole of a bed's middle row counts as being in it, so this is at either end of that row."""
    ends: list[Tile] = []
    for side in (Direction.LEFT, Direction.RIGHT):
        row = (bed.step(side, count) for count in range(1, WIDEST_BED + 1))
        ends += itertools.islice((tile for tile in row if not session.game.places.is_bed(tile)), 1)
    yield from journeys.walk_indoors(session, ends)
    yield None


def _evening(session: Session) -> Evening:
    game = session.game
    shipped = Counter[str]()
    for item in game.inventory.shipped():
        shipped[item.display_name] += item.stack
    clock = game.world.clock()
    day = clock.days_played - game.menus.date_has_turned()
    evening = Evening(day, game.farmer.money(), dict(shipped), game.menus.new_levels(), game.menus.professions())
    return evening._replace(passed_out=game.menus.has_passed_out())


def _summary(session: Session, evening: Evening, lines: list[str]) -> Outcome:
    game = session.game
    clock, weather, money = game.world.clock(), game.world.weather("Farm"), game.farmer.money()
    earned, energy, letters = money - evening.money, round(game.farmer.energy()), len(game.people.letters())
    levels = [f"{SKILLS[skill]} {level}" for skill, level in evening.levels if skill < len(SKILLS)]
    professions = [game.menus.profession_name(each) for each in sorted(game.menus.professions() - evening.professions)]
    parts = [
        "Passed out before reaching bed, which can cost gold." if evening.passed_out else "",
        f"Woke on {clock.weekday} {clock.season} {clock.day}, {weather}, with energy {energy} and {money}g.",
        f"Shipped {listed(evening.shipped)}." if evening.shipped else "",
        f"{'Earned' if earned > 0 else 'Lost'} {abs(earned)}g." if earned else "",
        f"Reached {', '.join(levels)}." if levels else "",
        f"New profession: {', '.join(professions)}." if professions else "",
        f"Letters waiting: {letters}." if letters else "",
        conversation.Heard(tuple(lines)).text,
    ]
    news = {"shipped": evening.shipped, "levels": levels, "professions": professions, "letters": letters}
    return done(
        " ".join(filter(None, parts)),
        day=clock.day,
        season=clock.season,
        weather=weather,
        earned=earned,
        money=money,
        **{name: value for name, value in news.items() if value},
    )
