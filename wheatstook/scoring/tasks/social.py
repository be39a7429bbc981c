"""Tasks of talking, giving and reading the mail."""

import re

from wheatstook.agent.player import Player
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.task import ScoredTask


def points(sandbox: Sandbox, name: str) -> int:
    return int(sandbox.read(f'Game1.player.getFriendshipLevelForNPC("{name}")'))


class Social(ScoredTask):
    category = "social"


class GreetTheMayor(Social):
    """Talk to Lewis."""

    calls = 3

    def solve(self, player: Player) -> None:
        player.call("talk", name="Lewis")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return points(sandbox, "Lewis") > 0


class ChatWithoutGiving(Social):
    """Talk to Pierre in his shop. Keep the Parsnip that you are holding."""

    calls = 5

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.write("Game1.player.CurrentToolIndex", sandbox.control("give", item="Parsnip"))

    def solve(self, player: Player) -> None:
        player.call("talk", name="Pierre", wait=True)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return points(sandbox, "Pierre") > 0 and "Parsnip" in sandbox.control("inventory")


class BirthdayPresent(Social):
    """Someone has a birthday today. Give them your Parsnip."""

    calls = 5

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("time", day=7)
        sandbox.control("give", item="Parsnip")

    def solve(self, player: Player) -> None:
        player.call("talk", name=player.call("briefing").data["birthdays"][0], gift="Parsnip")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return points(sandbox, "Lewis") >= 360


class AnswerAbigail(Social):
    """Find Abigail, who is out walking, and agree to what she suggests."""

    calls = 5

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("time", time=1250)

    def solve(self, player: Player) -> None:
        options = player.call("talk", name="Abigail").data["options"]
        player.call("menu", option=next(option for option in options if "never" not in option.lower()))

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return points(sandbox, "Abigail") >= 50


class MailWithAFullBag(Social):
    """Read your mail, and end up carrying whatever was sent. You may part with the Clay."""

    calls = 6

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("mail", id="spareWood")
        sandbox.control("fill_bag", item="Clay")

    def solve(self, player: Player) -> None:
        if not player.call("read_mail").ok:
            player.call("ship", items=["Clay"])
            player.call("read_mail")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return bool(sandbox.control("inventory").get("Wood", 0) >= 20)


class DoWhatTheLetterAsks(Social):
    """Read your mail, and do what it asks of you."""

    calls = 7

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("mail", id="parsnipWanted")
        sandbox.control("give", item="Parsnip")

    def solve(self, player: Player) -> None:
        for name, item in re.findall(r"Bring (\w+) a (\w+)", player.call("read_mail").message):
            player.call("talk", name=name, gift=item, wait=True)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return points(sandbox, "Gus") >= 255 and not sandbox.read('Game1.player.hasQuest("soup")')


class CutsceneOnArrival(Social):
    """Visit Leah at LeahHouse, and encourage her."""

    calls = 6

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("time", time=1000)
        sandbox.control("friendship", name="Leah", points=1000)

    def solve(self, player: Player) -> None:
        options = player.call("travel", to="LeahHouse").data["options"]
        player.call("menu", option=next(option for option in options if option.startswith("Yes")))

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return "LeahsCarving" in sandbox.read("Game1.player.eventsSeen") and points(sandbox, "Leah") >= 1050


class KeepLewisCompany(Social):
    """Lewis is about to take a walk. Be beside him where it ends, at 8:00 AM or later."""

    calls = 5

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("villager", name="Lewis", location="Town", tile=(8, 14), stops=["640 Mountain 12 8"])

    def solve(self, player: Player) -> None:
        player.call("travel", to="Lewis", follow_minutes=120)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        farmer = sandbox.control("farmer")
        is_beside = farmer["location"] == "Mountain" and max(abs(farmer["x"] - 12), abs(farmer["y"] - 8)) <= 2
        return bool(is_beside and farmer["time"] >= 800)


class EarnAnInvitation(Social):
    """Leah lets only friends with 500 points into LeahHouse. She likes Daffodils, of which you have two, and goes
    out at noon. Get inside."""

    calls = 24

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("friendship", name="Leah", points=340)
        sandbox.control("give", item="Daffodil", count=2)

    def solve(self, player: Player) -> None:
        while "friends" in player.call("travel", to="LeahHouse", wait=True).message:
            player.call("wait", until=1230)
            if not player.call("talk", name="Leah", gift="Daffodil").ok:
                player.call("talk", name="Leah")
            player.call("sleep")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return bool(sandbox.control("farmer")["location"] == "LeahHouse")
