"""What the mod answers by itself, so that an AI's night or conversation never stalls."""

import logging
from time import monotonic

from wheatstook.companion import phrases
from wheatstook.engine import policy
from wheatstook.engine.session import Service, Session
from wheatstook.languages import Phrase
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.outcome import Task
from wheatstook.model.screens import RISKY, Screen, ScreenKind
from wheatstook.steps import controls, night
from wheatstook.steps.menus import ANSWER_HINT, losses_of_answer
from wheatstook.steps.night import Vigil, is_unattended

logger = logging.getLogger(__name__)
NIGHT_TICKS = 20
PAGE_TICKS = 90
CONFIRMATION_TRIES = 3
DAY_END = (ScreenKind.LEVEL, ScreenKind.SHIPPING, ScreenKind.NAMING, ScreenKind.TEXT)


class Attendant(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._screen: Screen | None = None
        self._since = (0, 0.0)
        """The tick and the moment at which the screen appeared."""
        self._tries = 0
        self._dismissal: Task[None] | None = None

    def tick(self) -> None:
        session = self.session
        menus = session.game.menus
        vigil = Vigil.of(session)
        screen = menus.screen() if session.status.world_ready and is_unattended(session) else None
        # A job deals with what it meets. Only the night's menus cannot wait for it to end.
        if screen and not session.jobs.farmer_is_idle:
            is_urgent = menus.is_night() and screen.kind is not ScreenKind.TEXT and not screen.is_unknown
            screen = screen if is_urgent else None
        if screen != self._screen:
            self._screen = screen
            self._since = (menus.ticks(), monotonic())
            self._tries = 0
            self._dismissal = None
            vigil.choice = vigil.deadline = None
            if screen:
                self._notice(screen)
        if screen:
            self._attend(screen)

    def leave_save(self) -> None:
        self.session.jobs.player_acted = None

    def _notice(self, screen: Screen) -> None:
        session = self.session
        config = session.config
        if screen.kind is ScreenKind.TEXT and config.dialogue_choice_mode != "off":
            logger.info("Dialogue: %s", screen.line)
            session.events.add("dialogue", screen.line)
            if config.panel_show_story_dialogue:
                session.companion.announce(Phrase.verbatim(screen.line), forward=False)
        elif self._decides(screen):
            seconds = config.profession_timeout_seconds
            Vigil.of(session).choice = screen
            Vigil.of(session).deadline = monotonic() + seconds
            if night.configured_choice(session, screen) is None:
                wording = phrases.PROFESSION if screen.kind is ScreenKind.PROFESSION else phrases.QUESTION
                question = wording.fill(listing=screen.listing, hint=ANSWER_HINT, seconds=seconds)
                session.events.add("choice", question.english, options=[each.text for each in screen.options])
                session.companion.announce(question)

    def _decides(self, screen: Screen) -> bool:
        config = self.session.config
        if screen.kind is ScreenKind.PROFESSION:
            return config.auto_confirm_day_end and config.profession_mode != "off"
        return screen.kind is ScreenKind.QUESTION and bool(screen.options) and config.dialogue_choice_mode != "off"

    def _attend(self, screen: Screen) -> None:
        session = self.session
        menus = session.game.menus
        config = session.config
        ticks = menus.ticks() - self._since[0]
        seconds = monotonic() - self._since[1]
        confirms = config.auto_confirm_day_end and ticks >= NIGHT_TICKS
        # In real time too, so that a client can read the page however fast the game runs.
        was_read = ticks >= PAGE_TICKS and seconds >= PAGE_TICKS / TICKS_PER_SECOND
        was_read &= screen.kind is ScreenKind.TEXT and config.dialogue_choice_mode != "off"
        is_day_end = screen.kind in DAY_END and (menus.is_night() or screen.kind is ScreenKind.LEVEL)
        if self._decides(screen):
            self._choose(screen)
        elif screen.kind is ScreenKind.CONFIRMATION:
            is_due = confirms and ticks >= NIGHT_TICKS * (self._tries + 1) and self._tries < CONFIRMATION_TRIES
            if is_due and not RISKY.search(screen.text) and (menus.is_night() or session.game.bed.holds_farmer()):
                self._tries += 1
                is_costly = screen.price_of(0) or policy.objection(session, *losses_of_answer(session, screen, 0))
                menus.choose(screen.harmless_reply(in_cutscene=False) if is_costly else 0)
        elif screen.is_unknown and confirms and menus.is_night():
            self._dismissal = self._dismissal or self._dismiss(screen)
            next(self._dismissal, None)
        elif (confirms and is_day_end) or was_read:
            menus.advance()

    def _dismiss(self, screen: Screen) -> Task[None]:
        """Get past another mod's menu. If it offers items, a client first has its time to take them."""
        session = self.session
        if controls.offers_items(session, screen):
            deadline = monotonic() + session.config.profession_timeout_seconds
            while monotonic() < deadline:
                yield None
        yield from controls.dismiss(session, screen, even_with_items=True)

    def _choose(self, screen: Screen) -> None:
        """Decided afresh on each try, since a limit may be set while the question is still being written out."""
        session = self.session
        is_overdue = monotonic() >= (Vigil.of(session).deadline or 0)
        answer = night.configured_choice(session, screen, timed_out=is_overdue)
        if answer is not None and session.game.menus.choose(answer):
            session.events.add("choice", f"Answered by default: {screen.line} {screen.options[answer].text}")
            self._screen = None
