"""Cheats that move the clock and the season."""

from typing import Annotated, Literal

from wheatstook.actions.cheats.arguments import AnyCase
from wheatstook.actions.cheats.mode import cheat
from wheatstook.engine import policy
from wheatstook.engine.arguments import Time
from wheatstook.engine.session import Session
from wheatstook.model.clock import spoken, to_minutes
from wheatstook.model.losses import LandLoss
from wheatstook.model.outcome import BadRequest, Job, Outcome, done


@cheat(host="the clock", destructive=True)
def cheat_time_set(session: Session, time: Time) -> Job:
    """Set the clock, as HHMM from 600 to 2600. Going forwards, machines work and villagers move on as usual."""
    if time % 100 >= 60:
        raise BadRequest(f"Invalid parameter time: {time} has more than 59 minutes.")
    time -= time % 10
    calendar = session.game.cheats.calendar
    old = session.game.world.clock().time
    for _ in range((to_minutes(time) - to_minutes(old)) // 10):
        if session.game.world.clock().time < time:
            calendar.pass_ten_minutes()
            yield None
    calendar.set_time(time)
    new = session.game.world.clock().time
    return done(
        f"The clock went from {spoken(old)} to {spoken(new)}.", old_time=old, new_time=new, formatted=spoken(new)
    )


@cheat(host="the season", destructive=True)
def cheat_set_season(
    session: Session, season: Annotated[Literal["spring", "summer", "fall", "winter"], AnyCase]
) -> Outcome:
    """Set the season. As at any change of season, outdoor forage goes, and crops out of season die overnight."""
    old = session.game.world.clock().season
    if season == old:
        return done(f"It is already {old}.", old_season=old, new_season=old)
    # It kills crops and forage in every location at once.
    places = (site.name for site in session.game.locations.sites())
    policy.allow(session, *(LandLoss(name, policy.EVERYWHERE, "put out of season", "The land") for name in places))
    session.game.cheats.calendar.set_season(season)
    new = session.game.world.clock().season
    message = f"The season went from {old} to {new}. Outdoor crops that do not grow in {new} will die tonight."
    return done(message, old_season=old, new_season=new)
