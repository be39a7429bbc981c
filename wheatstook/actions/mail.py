"""The mailbox and the journal."""

from wheatstook.engine.registry import Lane, action
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Job, Outcome, Refusal, Task, done, partial
from wheatstook.model.screens import Letter
from wheatstook.steps import hands, travel, walking
from wheatstook.steps.menus import describe_screen, ending_at, hear_out

LETTERS_PER_CALL = 10
LONGEST_LETTER = 700


@action(chore=True)
def read_mail(session: Session) -> Job:
    """Walk to the mailbox and read the letters, taking their gifts and quests. Also collects finished quests' gold."""
    game = session.game
    parts = [f"Collected {gold}g for the quest {name}." for name, gold in game.quests.claim_rewards().items()]
    read: list[str] = []
    blanks = 0
    while game.mail.letters() and len(read) < LETTERS_PER_CALL:
        try:
            letter = yield from _open_next(session)
        except Refusal as refusal:
            if not parts:
                raise
            return partial(" ".join([*parts, refusal.message]), refusal.hint, letters=read)
        blanks += letter is None
        if letter:
            quests = {quest.id for quest in game.quests.journal()}
            heard = yield from hear_out(session)
            news = [f"New quest: {new.name}. {new.objective}" for new in game.quests.journal() if new.id not in quests]
            read.append(letter.id)
            parts += [_summary(letter), *news]
            if heard.question:
                message = " ".join([*parts, describe_screen(heard.question)])
                return ending_at(message, heard.question).adding(letters=read)
    parts += [f"Entries in the mailbox that showed no letter: {blanks}."] if blanks else []
    if left := len(game.mail.letters()):
        return partial(" ".join([*parts, f"Letters left: {left}."]), "Call read_mail again.", letters=read)
    return done(" ".join(parts) or "There is no mail.", letters=read)


@action(Lane.INSTANT, read_only=True)
def check_mail(session: Session) -> Outcome:
    """Count the letters that wait, without reading them."""
    letters = session.game.mail.letters()
    if not letters:
        raise Refusal("There is no mail.", mail_count=0)
    message = f"Letters waiting: {len(letters)}. The first is {letters[0]}. Call read_mail to read them."
    return done(message, mail_count=len(letters), first_mail=letters[0])


def _open_next(session: Session) -> Task[Letter | None]:
    """None for an entry that is only a flag, with no letter to show."""
    game = session.game
    # What a letter holds is known only once it is open, and then it cannot be put back.
    if not game.inventory.free_slots():
        raise Refusal("The bag is full, and a letter may hold an item.", "Free a slot, then call read_mail again.")
    mailbox = game.mail.mailbox()
    waiting = game.mail.letters()
    yield from travel.travel_to(session, "Farm", mailbox)
    yield from walking.approach(session, mailbox)
    yield from hands.touch(session, mailbox)
    letter = game.menus.letter()
    if letter is None and game.mail.letters() == waiting:
        said = (yield from hear_out(session)).text
        raise Refusal(f"The mailbox at {mailbox} did not open. {said}".strip())
    return letter


def _summary(letter: Letter) -> str:
    text = letter.text if len(letter.text) <= LONGEST_LETTER else f"{letter.text[:LONGEST_LETTER]}..."
    enclosed = [
        *letter.items,
        f"{letter.money}g" if letter.money else "",
        letter.recipe and f"the recipe {letter.recipe}",
    ]
    return f'Letter: "{text}"' + (f" Enclosed: {', '.join(filter(None, enclosed))}." if any(enclosed) else "")
