"""Playing the part of the human at the window."""

import json

CONFIG_MENU = "spacechase0.GenericModConfigMenu"


def install_config_menu(mods):
    (mods / "Menu").mkdir(parents=True)
    manifest = {"Name": "Menu", "Author": "A", "Version": "1.14.0", "UniqueID": CONFIG_MENU, "EntryDll": "Menu.dll"}
    (mods / "Menu" / "manifest.json").write_text(json.dumps(manifest))
    return mods


def configure(game, **settings):
    """Change settings, by their keys, in the config menu."""
    game.control("save_config_menu", values={key: str(value) for key, value in settings.items()})


def drawn(game):
    """The texts on the screen."""
    return [call["Content"] for call in game.control("frame") if call["Kind"] == "text"]


def sees(game, text, seconds=15):
    """Wait until a text is on the screen, however it is wrapped."""
    try:
        game.until(lambda: "".join(text.split()) in "".join("".join(drawn(game)).split()), seconds=seconds)
    except Exception:
        print("On the screen:", drawn(game))
        raise


def is_typing(game):
    return game.read("Game1.keyboardDispatcher.Subscriber") is not None and not game.read("Game1.IsChatting")


def say(game, text):
    """Type a line into the panel, and leave it open."""
    if not is_typing(game):
        game.press("OemTilde")
    game.control("type", text=text + "\r")


def heard(game):
    """What the players have said since this was last asked."""
    return [(line["sender"], line["message"]) for line in game.act("read_ingame").data["messages"]]
