"""What the game has put in front of the player: a dialogue, a menu or a cutscene."""

import re
from enum import StrEnum
from typing import NamedTuple

RISKY = re.compile(r"quit|exit|title|delete|overwrit|退出|标题|删除|覆盖", re.IGNORECASE)
"""Words of a confirmation that only the player may accept."""
HARMFUL = re.compile(r"quit|title|desktop|delete|overwrit|trash|退出游戏|标题|桌面|删除|覆盖", re.IGNORECASE)
"""Words of a button that only the player may click. A plain Exit only closes its menu."""
PRICE = re.compile(r"(\d{1,3}(?:[,. ]\d{3})+|\d+) ?(?:g(?![a-z])|gold|金|골드|з\.)", re.IGNORECASE)
DECLINING = frozenset(
    ("no", "not", "nothanks", "notnow", "cancel", "decline", "nevermind", "否", "不", "不要", "算了", "取消")
)
"""Leave is not among them: at a mine's ladder it means going up."""
CLOSING = DECLINING | {"close", "exit", "leave", "skip", "关闭", "离开", "跳过"}
GOING_ON = frozenset(("ok", "okay", "done", "continue", "next", "确定", "完成", "继续", "下一页"))


def _is_one_of(words: frozenset[str], *texts: str) -> bool:
    """Whatever the case and punctuation. `okButton` counts as `ok`."""
    return any(re.sub(r"[\W_]", "", text).casefold().removesuffix("button") in words for text in texts)


def _price_in(text: str) -> int:
    return max((int(re.sub(r"\D", "", amount)) for amount in PRICE.findall(text)), default=0)


class ScreenKind(StrEnum):
    TEXT = "text"
    QUESTION = "question"
    CONFIRMATION = "confirmation"
    LETTER = "letter"
    LEVEL = "level"
    PROFESSION = "profession"
    NAMING = "naming"
    SHIPPING = "shipping"
    WAITING = "waiting"
    """For the other players, who may never come."""
    PASSING = "passing"
    """It goes on by itself: a save, or a box that is closing."""
    OTHER = "other"


class Option(NamedTuple):
    text: str
    key: str = ""
    """A response's key or a profession's number, the same in every language."""
    detail: str = ""


class Screen(NamedTuple):
    kind: ScreenKind
    type: str
    """The menu's class."""
    text: str = ""
    speaker: str | None = None
    options: tuple[Option, ...] = ()
    topic: str = ""
    """The key of a location's question, or the name of a ready check."""
    level: tuple[int, int] | None = None
    """The skill's index, and the level reached."""
    dialogue: str | None = None
    """A dialogue box's page, exactly as the game holds it."""
    is_unknown: bool = False
    """No handler can read it, as with another mod's menu."""

    @property
    def line(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text

    @property
    def listing(self) -> str:
        """The line with its options, as in `Go to sleep? [0] Yes  /  [1] No`."""
        options = (
            f"[{index}] {option.text}" + (f" ({option.detail})" if option.detail else "")
            for index, option in enumerate(self.options)
        )
        return f"{self.line} {'  /  '.join(options)}".strip()

    @property
    def replies(self) -> tuple[str, ...]:
        """What can be said to a dialogue's question."""
        return tuple(option.text for option in self.options) if self.kind is ScreenKind.QUESTION else ()

    @property
    def declining(self) -> int | None:
        """The option that says no, if one does."""
        indices = (index for index, each in enumerate(self.options) if _is_one_of(DECLINING, each.key, each.text))
        return next(indices, None)

    def price_of(self, index: int) -> int:
        """The gold that an option names, or else that its question does. Saying no is free."""
        if index == self.declining or self.kind is ScreenKind.PROFESSION:
            return 0
        prices = [_price_in(option.text) for option in self.options]
        if any(prices):
            return prices[index]
        is_way_out = self.declining is None and 0 < index == len(self.options) - 1
        return 0 if is_way_out else _price_in(self.text)

    def asks_for(self, index: int, name: str) -> bool:
        """Whether an option may hand over an item: it agrees to a yes-or-no question that names it."""
        if self.declining in (None, index):
            return False
        plural = re.sub("y$", "ies", name)
        words = rf"(?<![a-z])(?:{re.escape(name)}(?:e?s)?|{re.escape(plural)})(?![a-z])"
        return bool(name and re.search(words, f"{self.text} {self.options[index].text}", re.IGNORECASE))

    def harmless_reply(self, *, in_cutscene: bool) -> int:
        """The reply that changes least, for a question that nobody answers."""
        is_conversation = in_cutscene or self.speaker is not None
        if is_conversation and not any(map(self.price_of, range(len(self.options)))):
            # No reply is neutral here, and the first is usually the friendly one.
            return 0
        # The last is the one that Escape picks (DialogueBox.receiveKeyPress).
        return len(self.options) - 1 if self.declining is None else self.declining

    def index_of(self, key: str) -> int | None:
        return next((index for index, option in enumerate(self.options) if option.key == key), None)


class ControlKind(StrEnum):
    """In the order in which they are listed."""

    BUTTON = "button"
    CLOSE = "close"
    OFFER = "offer"
    """A slot that holds an item, outside the bag."""
    BAG = "bag"


class Control(NamedTuple):
    """A button or slot of a menu, with the pixel at its centre."""

    kind: ControlKind
    label: str
    x: int
    y: int
    stack: int = 0
    """Of the item in it."""
    key: str = ""
    """The name that the menu's code gives it, the same in every language."""

    @property
    def text(self) -> str:
        name = f"{self.stack} {self.label}" if self.stack else self.label
        return f"{name} (bag)" if self.kind is ControlKind.BAG else name

    @property
    def is_harmful(self) -> bool:
        return self.kind is ControlKind.BUTTON and bool(HARMFUL.search(f"{self.label} {self.key}"))

    @property
    def declines(self) -> bool:
        is_named_so = self.kind is ControlKind.BUTTON and _is_one_of(CLOSING, self.label, self.key)
        return self.kind is ControlKind.CLOSE or (is_named_so and not self.is_harmful)

    @property
    def goes_on(self) -> bool:
        return self.kind is ControlKind.BUTTON and _is_one_of(GOING_ON, self.label, self.key) and not self.is_harmful


class Cutscene(NamedTuple):
    """Festivals do not count, since the farmer walks freely in them."""

    skippable: bool
    needs_player: bool
    """It has handed the controls back, and waits for the farmer to do something."""


class Letter(NamedTuple):
    id: str
    text: str
    items: tuple[str, ...]
    money: int
    recipe: str
