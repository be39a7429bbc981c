"""Single moves."""

from wheatstook.actions import hands, walking
from wheatstook.actions.arguments import Coordinate, DirectionName
from wheatstook.actions.registry import Lane, action
from wheatstook.actions.session import Session
from wheatstook.model.geometry import Direction, Tile
from wheatstook.model.outcome import Job, Outcome, Refusal, Started, done, partial


@action(replaceable=True, seconds=600)
def move_to(session: Session, x: Coordinate, y: Coordinate) -> Job:
    """Walk to a tile of this location."""
    game, goal = session.game, Tile(x, y)
    began_in = game.world.here()
    is_warp = any(warp.tile == goal for warp in game.surroundings.warps())
    if not game.walkability.is_open(goal) and is_warp:
        steps = yield from walking.walk_to_warp(session, goal)
    else:
        steps = yield from walking.walk_to(session, goal)
    standing, here = game.farmer.tile(), game.world.here()
    # Another location counts as arrival only if the goal itself leads away.
    arrived = standing == goal if here == began_in else is_warp or goal in game.walkability.pitfalls(began_in)
    facts = {"arrived": arrived, "x": standing.x, "y": standing.y, "location": here, "steps": steps}
    if not arrived:
        return partial(f"Stopped at {standing}. {game.farmer.obstruction() or ''}".strip(), None, **facts)
    return done(f"Arrived at {standing}{'' if here == began_in else f' in {here}'}.", **facts)


@action(Lane.INSTANT, needs_world=False)
def stop(session: Session) -> Outcome:
    """Cancel the running job and those queued, whoever began them."""
    cancelled = session.jobs.cancel("Stopped by request.")
    names = [ticket.action for ticket in cancelled]
    return done(f"Stopped {', '.join(names)}." if names else "Nothing was running.", cancelled=names)


@action()
def face_direction(session: Session, direction: DirectionName) -> Job:
    """Turn to face a direction."""
    yield from hands.settle(session)
    yield Started()
    session.game.farmer.face(Direction[direction.upper()])
    facing = session.game.farmer.facing()
    return done(f"Facing {facing.word}.", direction=facing.word, facing_direction=facing.value)


@action()
def enter_door(session: Session) -> Job:
    """Go through the door or exit ahead, or one beside the farmer."""
    game = session.game
    yield from hands.settle(session)
    began_in, standing = game.world.here(), game.farmer.tile()
    ahead = standing.step(game.farmer.facing())
    exits = {each.tile: each for each in game.surroundings.exits(game.surroundings.buildings())}
    tile = next((tile for tile in (ahead, *standing.neighbours()) if tile in exits), ahead)
    is_warp = tile in exits and not exits[tile].is_door
    yield Started()
    was_open = game.walkability.is_open(tile)
    if is_warp:
        yield from walking.step_into(session, tile)
    else:
        yield from hands.touch(session, tile)
    here = game.world.here()
    facts = {"tile_x": tile.x, "tile_y": tile.y, "is_warp": is_warp}
    if here != began_in or game.farmer.tile().distance(standing) > 1:
        return done(f"Entered {here}, at {game.farmer.tile()}.", target=here, **facts)
    if menu := game.world.menu():
        raise Refusal(f"The door did not open: {menu.dialogue or menu.type}", hands.MENU_HINT, target="", **facts)
    if not was_open and (yield from hands.wait_until(lambda: game.walkability.is_open(tile), 40)):
        return done(f"Opened the door at {tile}.", target="interior", **facts)
    raise Refusal(f"There is no door at {tile}.", "Stand beside one, or call travel.", target="", **facts)
