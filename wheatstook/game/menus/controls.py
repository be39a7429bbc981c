"""The buttons and slots of any menu, another mod's too.

They are found by reflection. The game's own list misses private fields, which is where most mods keep their buttons.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import clr
from StardewValley import Game1
from StardewValley.Menus import ClickableComponent, ClickableTextureComponent, IClickableMenu, InventoryMenu
from System import Type
from System.Collections.Generic import IEnumerable
from System.Reflection import BindingFlags, FieldInfo

from wheatstook.game.bulk import Projection
from wheatstook.game.inventory import read_items
from wheatstook.game.recording import as_type, given
from wheatstook.game.records import derived, either, or_else
from wheatstook.model.screens import Control, ControlKind

LONGEST_LABEL = 40
NOT_CONTROLS = ("currentlySnappedComponent", "allClickableComponents")
"""These repeat other fields, and go stale when the page changes."""


def _label(*texts: str | None) -> str:
    """The first that has words in it: slots and rows are usually named by a number."""
    worded = next((text for text in texts if text and not text.strip().isdecimal()), "")
    return " ".join(worded.split())[:LONGEST_LABEL]


def _control(each: ClickableComponent) -> Control:
    item = given(each.item)
    return Control(
        kind=either(item.Stack > 0, ControlKind.OFFER, ControlKind.BUTTON),
        label=derived(
            _label, item.DisplayName, each.label, as_type(each, ClickableTextureComponent).hoverText, each.name
        ),
        x=each.bounds.Center.X,
        y=each.bounds.Center.Y,
        stack=item.Stack,
        key=or_else(each.name, ""),
    )


CONTROLS = Projection(ClickableComponent, _control, where=lambda each: each.visible & (each.bounds.Width > 0))


def controls_of(menu: IClickableMenu) -> list[Control]:
    """Buttons first, and the bag last. Of several at one spot, only the first is given."""
    by_spot: dict[tuple[int, int], Control] = {}
    menu_class: type = type(menu)
    for holder in _holders(menu_class):
        for control in holder.read(holder.name, holder.field.GetValue(menu)):
            by_spot.setdefault((control.x, control.y), control)
    return sorted(by_spot.values(), key=lambda control: list(ControlKind).index(control.kind))


class Holder(NamedTuple):
    """A field that may hold controls, and how to read its value."""

    name: str
    field: FieldInfo
    read: Callable[[str, object], list[Control]]


@cache
def _holders(menu_class: type) -> list[Holder]:
    readers = {InventoryMenu: _slots, ClickableComponent: _button, IEnumerable[ClickableComponent]: _buttons}
    flags = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.DeclaredOnly
    holders = []
    kind: Type | None = clr.GetClrType(menu_class)
    while kind is not None:
        for field in kind.GetFields(flags):
            # A property's field is called <Name>k__BackingField.
            name = field.Name.removeprefix("<").partition(">")[0].lstrip("_")
            for held, read in readers.items():
                if name not in NOT_CONTROLS and clr.GetClrType(held).IsAssignableFrom(field.FieldType):
                    holders.append(Holder(name, field, read))
        kind = kind.BaseType
    return holders


def _button(name: str, button: object) -> list[Control]:
    found = CONTROLS.if_wanted(button)
    if found and name == "upperRightCloseButton":
        return [found._replace(kind=ControlKind.CLOSE, label="Close")]
    return [found._replace(label=found.label or name, key=name)] if found else []


def _buttons(name: str, buttons: object) -> list[Control]:
    rows = [] if buttons is None else CONTROLS.indexed(buttons)
    return [found._replace(label=found.label or f"{name} {index}") for index, found in rows if found]


def _slots(_: str, grid: object) -> list[Control]:
    """The slots that hold something, and one empty slot in which to put down what the cursor holds."""
    if not isinstance(grid, InventoryMenu):
        return []
    items = {item.slot: item for item in read_items(grid.actualInventory)}
    is_bag = grid.actualInventory == Game1.player.Items
    slots = [(index, slot) for index, slot in CONTROLS.indexed(grid.inventory) if slot]
    kind = ControlKind.BAG if is_bag else ControlKind.OFFER
    filled = [
        slot._replace(kind=kind, label=items[index].display_name, stack=items[index].stack)
        for index, slot in slots
        if index in items
    ]
    kind = ControlKind.BAG if is_bag else ControlKind.BUTTON
    empty = [slot._replace(kind=kind, label="Empty slot") for index, slot in slots if index not in items]
    return filled + empty[:1]
