"""What a player does by hand in a paused sandbox, without the mod."""

MENU = "Game1.activeClickableMenu"


def press_at(game, x, y):
    game.read(f"Game1.tryToCheckAt([{x}, {y}], Game1.player)")


def choices(game):
    return [
        game.read(f"{MENU}.responses[{index}].responseKey") for index in range(game.read(f"{MENU}.responses.Length"))
    ]


def answer(game, key=None):
    """Choose a response of the open dialogue box, or dismiss one that asks nothing."""
    game.step(150)
    if key is not None:
        game.write(f"{MENU}.selectedResponse", choices(game).index(key))
    game.read(f"{MENU}.receiveLeftClick(0, 0, true)")
    game.step(15)


def said(game):
    text = game.read(f"{MENU}.getCurrentString()")
    answer(game)
    return text


def spot(game):
    farmer = game.control("farmer")
    return farmer["location"], farmer["x"], farmer["y"]


def arrive(game, location):
    game.step_until("Game1.player.currentLocation.Name", location)
    game.step_until("Game1.fadeToBlack", False)


def real_maps(public_data, *names):
    return {name: next((public_data / "content" / "Maps").glob(f"{name}.*")) for name in names}
