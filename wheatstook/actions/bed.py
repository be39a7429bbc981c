"""Going to bed, and getting through the night."""

import itertools

from wheatstook.engine.registry import Lane, action
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Direction, Tile
from wheatstook.model.night import Evening
from wheatstook.model.outcome import Job, Outcome, Refusal, Started, Task, done
from wheatstook.model.screens import ScreenKind
from wheatstook.steps import night, travel, walking
from wheatstook.steps.menus import answer_question, hear_out
from wheatstook.steps.night import DAWN, NIGHT_SECONDS, Vigil, evening_now, is_asleep, is_unattended, until_morning

BED_ATTEMPTS = 3
WIDEST_BED = 4


@action(Lane.INSTANT, needs_world=False)
def auto_confirm(session: Session, enabled: bool | None = None) -> Outcome:
    """Read or switch the confirming of the night's menus. The switch lasts until the game quits."""
    if enabled is not None:
        session.config = session.config.changed({"auto_confirm_day_end": enabled})
    is_on = session.config.auto_confirm_day_end
    game = session.game
    is_day_end = session.status.world_ready and (night.is_asleep(session) or game.bed.holds_farmer())
    return done(
        f"The night's menus are {'confirmed' if is_on else 'left to the player or to sleep'}.",
        auto_confirm=is_on,
        day_end_active=is_on and is_day_end and is_unattended(session),
        profession_mode=session.config.profession_mode,
    )


@action(seconds=NIGHT_SECONDS)
def sleep(session: Session) -> Job:
    """Walk home from anywhere, go to bed, and return next morning with the night's earnings and level-ups.

    In co-op it waits in bed for the other players. A profession or another choice in the night ends the call as
    `partial`: answer it with `menu`, which goes on to the morning.
    """
    game = session.game
    vigil = Vigil.of(session)
    clock = game.world.clock()
    home = game.locations.home()
    bed = game.bed.spot()
    if vigil.evening and (vigil.evening.day + 1, DAWN) == (clock.days_played, clock.time):
        # The last call stopped at a choice. Sleeping again would throw away the day that has just begun.
        return (yield from until_morning(session, vigil.evening))
    evening = None
    if not is_asleep(session):
        if bed is None:
            raise Refusal(f"There is no bed in {home}.", "Place one, or the farmer will pass out at 2:00 AM.")
        yield Started({"home": home, "bed": bed._asdict()})
        evening = evening_now(session)._replace(passed_out=True)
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
        game.menus.close()
    elif screen and screen.topic == "Sleep" and (no := screen.index_of("No")) is not None:
        yield from answer_question(session, no)
        yield from hear_out(session)
    if not game.bed.holds_farmer():
        return done("The farmer is not in bed.", in_bed=False)
    yield from _stand_beside(session, game.farmer.tile())
    return done(f"Got out of bed, at {game.farmer.tile()}.", in_bed=game.bed.holds_farmer())


def _go_to_bed(session: Session, home: str, bed: Tile) -> Task[Evening]:
    game = session.game
    for _ in range(BED_ATTEMPTS):
        screen = game.menus.screen()
        if screen and screen.kind is ScreenKind.OTHER:
            game.menus.press("Escape")
            yield None
        if not screen or screen.topic != "Sleep":
            yield from travel.travel_to(session, home, skip_cutscenes=True, journey=travel.Journey(is_deliberate=True))
            yield from _climb_in(session, bed)
            screen = game.menus.screen()
        if screen and screen.topic == "Sleep" and (yes := screen.index_of("Yes")) is not None:
            evening = evening_now(session)
            yield from answer_question(session, yes)
            return evening
    raise Refusal("The bed does not offer sleep.", "The game allows none while another mod has stopped time.")


def _climb_in(session: Session, bed: Tile) -> Task[None]:
    """Cross the bed from one side. Which of its tiles asks depends on that side (BedFurniture.UpdateBedTile)."""
    game = session.game
    yield from _stand_beside(session, bed)
    inwards = game.farmer.tile().towards(bed)
    for _ in range(WIDEST_BED):
        ahead = game.farmer.tile().step(inwards)
        if game.menus.screen() or not game.bed.covers(ahead):
            return
        yield from walking.step_into(session, ahead)


def _stand_beside(session: Session, bed: Tile) -> Task[None]:
    """The whole of a bed's middle row counts as being in it, so this is at either end of that row."""
    ends: list[Tile] = []
    for side in (Direction.LEFT, Direction.RIGHT):
        row = (bed.step(side, count) for count in range(1, WIDEST_BED + 1))
        ends += itertools.islice((tile for tile in row if not session.game.bed.covers(tile)), 1)
    yield from travel.walk_indoors(session, ends)
    yield None
