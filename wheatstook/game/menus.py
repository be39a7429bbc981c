"""Dialogue, the night's menus and cutscenes. Each verb acts as a click would, so the game may ignore it."""

from Microsoft.Xna.Framework.Input import Keys
from StardewValley import Dialogue, Farmer, Game1, Response
from StardewValley.Menus import (
    ClickableComponent,
    ConfirmationDialog,
    DialogueBox,
    ItemGrabMenu,
    LetterViewerMenu,
    LevelUpMenu,
    NamingMenu,
    ReadyCheckDialog,
    SaveGameMenu,
    ShippingMenu,
)
from System import Enum

from wheatstook.game.bulk import Projection
from wheatstook.game.inventory import read_items
from wheatstook.game.recording import given
from wheatstook.game.reflection import CONFIRMATION_MESSAGE
from wheatstook.model.screens import Cutscene, Letter, Option, Screen, ScreenKind

PROFESSIONS_PER_SKILL = 6
RESPONSES = Projection(Response, lambda each: (each.responseText, each.responseKey))
ATTACHMENTS = Projection(ClickableComponent, lambda each: (given(each.item).Stack, given(each.item).DisplayName))


class Menus:
    def screen(self) -> Screen | None:
        menu = Game1.activeClickableMenu
        if menu is None:
            return None
        name = menu.GetType().Name
        if isinstance(menu, DialogueBox):
            return _dialogue(menu)
        if isinstance(menu, LevelUpMenu):
            return _level_up(menu)
        if isinstance(menu, ReadyCheckDialog):
            check = menu.checkName
            counts = f"{Game1.netReady.GetNumberReady(check)} of {Game1.netReady.GetNumberRequired(check)}"
            return Screen(ScreenKind.WAITING, name, f"Waiting for the other players: {counts} are ready.", topic=check)
        if isinstance(menu, ConfirmationDialog):
            text, options = str(CONFIRMATION_MESSAGE.find().GetValue(menu)), (Option("OK"), Option("Cancel"))
            return Screen(ScreenKind.CONFIRMATION, name, _plain(text), options=options)
        if isinstance(menu, LetterViewerMenu):
            return Screen(ScreenKind.LETTER, name, _plain(" ".join(menu.mailMessage)))
        if isinstance(menu, NamingMenu):
            suggestion = f" The game suggests {menu.textBox.Text}." if menu.textBox.Text else ""
            return Screen(ScreenKind.NAMING, name, f"A name is wanted.{suggestion}")
        if isinstance(menu, ItemGrabMenu) and menu.essential:
            warning = "Closing it takes what fits in the bag, and drops the rest."
            return Screen(ScreenKind.OTHER, name, f"It offers {_offered(menu) or 'nothing more'}. {warning}")
        if isinstance(menu, ShippingMenu):
            return Screen(ScreenKind.SHIPPING, name)
        return Screen(ScreenKind.PASSING if isinstance(menu, SaveGameMenu) else ScreenKind.OTHER, name)

    def letter(self) -> Letter | None:
        menu = Game1.activeClickableMenu
        if not isinstance(menu, LetterViewerMenu):
            return None
        items = tuple(f"{count} {name}" for count, name in ATTACHMENTS.read(menu.itemsToGrab) if name)
        text = _plain(" ".join(menu.mailMessage))
        return Letter(menu.mailTitle, text, items, menu.moneyIncluded, menu.learnedRecipe or "", bool(menu.questID))

    def cutscene(self) -> Cutscene | None:
        event = Game1.CurrentEvent
        if event is None or event.isFestival:
            return None
        return Cutscene(event.skippable and not event.skipped, event.playerControlSequence)

    def is_night(self) -> bool:
        """From the fade at bedtime until the last of the night's menus has closed."""
        return Game1.newDay or self.date_has_turned()

    def date_has_turned(self) -> bool:
        """Whether the night is past its overnight calculation, so that the clock already shows the next day."""
        return Game1.showingEndOfNightStuff or Game1.farmEvent is not None

    def has_passed_out(self) -> bool:
        return Game1.player.passedOut

    def is_minigame(self) -> bool:
        return Game1.currentMinigame is not None

    def ticks(self) -> int:
        return Game1.ticks

    def advance(self) -> None:
        """Go on from a screen that offers no choice, once it takes input."""
        menu = Game1.activeClickableMenu
        if isinstance(menu, DialogueBox):
            # The click that turns a page may reveal a question, and a second would answer with the hovered reply.
            if not menu.isQuestion:
                menu.receiveLeftClick(0, 0, True)
        elif isinstance(menu, LevelUpMenu):
            if menu.CanReceiveInput() and not menu.isProfessionChooser:
                menu.okButtonClicked()
        elif isinstance(menu, ShippingMenu):
            # It does the saving, so it must close itself.
            if menu.CanReceiveInput():
                menu.currentPage = -1
                centre = menu.okButton.bounds.Center
                menu.receiveLeftClick(centre.X, centre.Y, True)
        elif isinstance(menu, LetterViewerMenu):
            # Closing it this way collects the attachments and accepts the quest.
            menu.exitThisMenu(True)
        elif isinstance(menu, NamingMenu):
            # For a child the box starts empty, and an empty name is ignored (BirthingEvent.tickUpdate).
            menu.textBox.Text = menu.textBox.Text or Dialogue.randomName()
            menu.textBoxEnter(menu.textBox)

    def choose(self, index: int) -> bool:
        """Pick one of the screen's options. False while the menu takes no input."""
        menu = Game1.activeClickableMenu
        if isinstance(menu, DialogueBox) and menu.isQuestion and not menu.transitioning:
            # Hovering resets the selection, so it must be set and clicked in one go.
            menu.selectedResponse = index
            menu.receiveLeftClick(0, 0, True)
            menu.selectedResponse = -1
            return bool(menu.transitioning)
        if isinstance(menu, LevelUpMenu) and menu.isProfessionChooser and menu.CanReceiveInput():
            _take_profession(menu, int(_level_up(menu).options[index].key))
            return True
        if isinstance(menu, ConfirmationDialog) and not isinstance(menu, ReadyCheckDialog):
            _click(menu, menu.cancelButton if index else menu.okButton)
            return True
        return False

    def give_name(self, name: str) -> str:
        """Gives what the box took, since it cuts a long name to fit."""
        menu = Game1.activeClickableMenu
        if not isinstance(menu, NamingMenu):
            return ""
        menu.textBox.Text = name
        taken = menu.textBox.Text
        menu.textBoxEnter(menu.textBox)
        return taken

    def take_offered(self) -> str:
        """Empty a menu of gifts or treasure, which ignores Escape until then. Gives what had to be dropped."""
        menu = Game1.activeClickableMenu
        if not isinstance(menu, ItemGrabMenu) or not menu.essential or not menu.readyToClose():
            return ""
        offered = menu.ItemsToGrabMenu
        for item in read_items(offered.actualInventory):
            # By a click, since that is what eats a stardrop or learns a recipe.
            if item.slot < offered.inventory.Count and Game1.activeClickableMenu == menu:
                _click(menu, offered.inventory[item.slot])
                if (rest := menu.heldItem) is not None:
                    offered.actualInventory[item.slot], menu.heldItem = rest, None
        dropped = _offered(menu)
        menu.DropRemainingItems()
        return dropped

    def stop_waiting(self) -> None:
        """Cancel a ready check, if the game still allows it."""
        menu = Game1.activeClickableMenu
        if isinstance(menu, ReadyCheckDialog) and menu.cancelButton.visible:
            _click(menu, menu.cancelButton)

    def knows_key(self, key: str) -> bool:
        return _key(key) is not None

    def press(self, key: str) -> None:
        """Give the open menu a key, by its name in `Keys`."""
        if (pressed := _key(key)) is not None and (menu := Game1.activeClickableMenu) is not None:
            menu.receiveKeyPress(pressed)

    def skip_cutscene(self) -> None:
        """Mirrors Event.receiveMouseClick."""
        event = Game1.CurrentEvent
        if event is not None and event.skippable and not event.skipped:
            event.skipped = True
            event.skipEvent()
            Game1.freezeControls = False

    def new_levels(self) -> tuple[tuple[int, int], ...]:
        """The skills and levels that tonight will celebrate, in order."""
        return tuple((level.X, level.Y) for level in Game1.player.newLevels)

    def professions(self) -> frozenset[int]:
        return frozenset(Game1.player.professions)

    def profession_name(self, number: int) -> str:
        return LevelUpMenu.getProfessionTitleFromNumber(number)


def _key(name: str) -> Keys | None:
    wanted = f"d{name}" if name.isdecimal() else name.casefold()
    return next((Enum.Parse(Keys, each) for each in Enum.GetNames(Keys) if each.casefold() == wanted), None)


def _plain(text: str) -> str:
    """The game writes a line break as ^."""
    return " ".join(text.replace("^", " ").split())


def _offered(menu: ItemGrabMenu) -> str:
    return ", ".join(f"{item.stack} {item.display_name}" for item in read_items(menu.ItemsToGrabMenu.actualInventory))


def _click(menu: ConfirmationDialog | ItemGrabMenu, button: ClickableComponent) -> None:
    centre = button.bounds.Center
    menu.receiveLeftClick(centre.X, centre.Y, True)


def _dialogue(box: DialogueBox) -> Screen:
    if box.transitioning and not box.transitioningBigger:
        return Screen(ScreenKind.PASSING, "DialogueBox")
    spoken = box.characterDialogue
    speaker = None if spoken is None or spoken.speaker is None else spoken.speaker.displayName
    # With portraits off, the game puts the name in front itself.
    text = _plain(box.getCurrentString()).removeprefix(f"{speaker}: ")
    if not box.isQuestion:
        return Screen(ScreenKind.TEXT, "DialogueBox", text, speaker)
    options = tuple(Option(_plain(reply or ""), key or "") for reply, key in RESPONSES.read(box.responses))
    topic = "" if spoken is not None else Game1.currentLocation.lastQuestionKey or ""
    return Screen(ScreenKind.QUESTION, "DialogueBox", text, speaker, options, topic)


def _level_up(menu: LevelUpMenu) -> Screen:
    """The menu keeps its skill and level private. They are the first of `newLevels` (Game1.showEndOfNightStuff)."""
    player = Game1.player
    if not menu.isActive:
        return Screen(ScreenKind.PASSING, "LevelUpMenu")
    if not player.newLevels.Count:
        return Screen(ScreenKind.OTHER if menu.isProfessionChooser else ScreenKind.LEVEL, "LevelUpMenu")
    skill, level = player.newLevels[0].X, player.newLevels[0].Y
    text = f"{Farmer.getSkillDisplayNameFromIndex(skill)} level {level}."
    if not menu.isProfessionChooser:
        return Screen(ScreenKind.LEVEL, "LevelUpMenu", text, level=(skill, level))
    if level not in (5, 10):
        return Screen(
            ScreenKind.OTHER, "LevelUpMenu", f"{text} Another mod offers professions, which the player picks."
        )
    # Mirrors LevelUpMenu.update.
    first = skill * PROFESSIONS_PER_SKILL
    if level == 10:
        first += 2 if player.professions.Contains(first) else 4
    options = []
    for number in (first, first + 1):
        title, *perks = LevelUpMenu.getProfessionDescription(number)
        options.append(Option(title, str(number), _plain(" ".join(perks))))
    return Screen(
        ScreenKind.PROFESSION, "LevelUpMenu", f"{text} Choose a profession.", None, tuple(options), "", (skill, level)
    )


def _take_profession(menu: LevelUpMenu, number: int) -> None:
    """The menu polls the real mouse rather than taking clicks. Mirrors what LevelUpMenu.update then does."""
    Game1.player.professions.Add(number)
    menu.getImmediateProfessionPerk(number)
    menu.isActive = menu.informationUp = menu.isProfessionChooser = False
    menu.RemoveLevelFromLevelList()
