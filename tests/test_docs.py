"""The manual against the code: its figures, its links, and the names that it tells people to type."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from wheatstook.actions import mail, memory
from wheatstook.adapters.built_in import visit
from wheatstook.adapters.console import table as console
from wheatstook.adapters.server import encoding
from wheatstook.adapters.server import limits as server
from wheatstook.adapters.tools import sets
from wheatstook.agent import agent, history, model, replies
from wheatstook.companion import memory as notes
from wheatstook.companion import outbox, text
from wheatstook.companion.providers import ADDRESSES
from wheatstook.compat import notes as mod_notes
from wheatstook.compat import reading, rules
from wheatstook.compat.profiles import profiles
from wheatstook.config import Config
from wheatstook.engine import arguments, dispatcher, limits, queues, record, routines
from wheatstook.executor import events, jobs
from wheatstook.model import clock, items
from wheatstook.services import auto_answer, plugin_steps
from wheatstook.steps import combat, routes

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
CONFIG = Config()
TOOLS = {name: len(sets.tool_set(name)) for name in sets.NAMES}


def modelled(file, table):
    return len(json.loads((ROOT / "sandbox" / "data" / f"{file}.json").read_text("utf-8"))[table])


def of_the_panel(constant):
    """Its module imports the game, so it cannot be imported here."""
    source = (ROOT / "wheatstook" / "companion" / "panel.py").read_text("utf-8")
    return int(re.search(rf"^{constant} = (\d+)", source, re.MULTILINE)[1])


FIGURES = {
    "README.md": [f"default list has {TOOLS['default']} tools", f"has {len(profiles())} profiles"],
    "README.zh-CN.md": [f"默认提供 {TOOLS['default']} 个工具", f"内置 {len(profiles())} 个"],
    "COMPAT.md": [
        f"The limits are {rules.MAX_RULES:,} rules",
        f"text past {reading.MAX_MOD_CHARACTERS:,} characters",
        f"the last {mod_notes.MAX_NOTES_PER_MOD} a mod",
    ],
    "docs/first-day.md": [f"stops at {CONFIG.llm_daily_tokens:,} a day"],
    "docs/first-day.zh-CN.md": [f"每天用满 {CONFIG.llm_daily_tokens:,} 个"],
    "docs/agent.md": [
        f"the last {history.DIGEST_LINES} dropped calls",
        f"Under {agent.HUNGRY_ENERGY} energy it eats. Under {agent.SPENT_ENERGY} with no food",
        f"{model.REPLY_BYTES // 1024} kB ({model.STREAM_BYTES // 2**20} MB as a stream)",
        f"{replies.MAXIMUM_CALLS} calls and {model.REPLY_BRACKETS:,} opening brackets",
        f"Retried {len(model.QUICK_PAUSES)} times, then",
        f"Retried {len(model.PAUSES[model.Cause.RATE])} times over {sum(model.PAUSES[model.Cause.RATE])} s",
        f"Bridge's {TOOLS['bridge']} tools",
    ],
    "docs/api.md": [
        f"| `FarmhandPort` | {CONFIG.farmhand_port} |",
        f"| `WebSocketPort` | {CONFIG.websocket_port} |",
        f"| `HostPort` | {CONFIG.host_port} |",
        f"tools: {TOOLS['default']} in all",
        f"| {TOOLS['chores']} of those",
        f"After {server.TOOL_SECONDS:.0f} s it returns `running`",
        f"still going at {server.COMMAND_SECONDS:.0f} s",
        f"message | {server.MESSAGE_BYTES // 2**20} MiB |",
        f"| {server.JSON_DEPTH} / {server.JSON_VALUES:,} /",
        f"each port | {server.CONNECTIONS_PER_PORT} |",
        f"idle minutes | {server.MCP_SESSIONS:,} |",
        f"one WebSocket | {server.COMMANDS_PER_CONNECTION} |",
        f"for the game | {jobs.MAXIMUM_QUEUED} / {jobs.MAXIMUM_SIDE_JOBS:,} |",
        f"one `queue` | {queues.MAXIMUM_STEPS} |",
        f"| {arguments.MAXIMUM_COORDINATE:,} / {arguments.MAXIMUM_COUNT:,} / {arguments.MAXIMUM_AREA:,} |",
        f"| {arguments.MAXIMUM_NAME} / {arguments.MAXIMUM_TEXT:,}; {arguments.MAXIMUM_LIST} |",
        f"client's name | {server.REQUEST_ID_LENGTH} / {server.CLIENT_NAME_LENGTH} |",
        f"take a reply | {server.TRANSFER_SECONDS:.0f} s |",
        f"blocked game | {server.READ_SECONDS:.0f} s |",
        f"together | {server.RESULT_BYTES:,} bytes |",
        f"events kept | {dispatcher.KEPT_TICKETS:,} / {events.KEPT_EVENTS:,} |",
    ],
    "docs/cheats.md": [f"{TOOLS['cheats'] - TOOLS['default']} cheats change"],
    "docs/chores.md": [
        f"stops {clock.BEDTIME_MARGIN} game minutes before",
        f"at {combat.LOW_HEALTH:.0%} health",
        f"sells for over {items.DEAR_PRICE}g",
        f"waits up to {routes.SHORT_WAIT} game minutes",
        f"up to {mail.LETTERS_PER_CALL} letters",
        f"confirmed after {auto_answer.NIGHT_TICKS} ticks",
        f"turned after {auto_answer.PAGE_TICKS / clock.TICKS_PER_SECOND} s",
    ],
    "docs/companion.md": [
        *(f"| `{address}` |" for address in ADDRESSES.values()),
        f"at most {visit.TURNS} requests",
        f"up to {visit.LISTED_MODS} installed mods",
        f"the newest {memory.PAGE_BYTES:,} bytes",
        f"up to {notes.RECALL_LIMIT:,} characters of entries",
        f"A new memory | {notes.ENTRY_LIMIT:,} characters",
        f"closed panel for {of_the_panel('GLANCE_SECONDS')} seconds",
        f"typed in the panel | {of_the_panel('TYPING_LIMIT'):,} characters",
        f"history | {of_the_panel('KEPT_LINES')} lines",
        f"the first {text.GAME_CHAT_LIMIT} characters",
        f"from the AI | {outbox.REPLY_LIMIT:,} characters",
        f"waiting for Operit | {outbox.QUEUE_LIMIT} |",
        f"waits up to {outbox.PATIENCE_SECONDS} seconds",
    ],
    "docs/limits.md": [
        f"At most {limits.MAXIMUM_ENTRIES} areas and {limits.MAXIMUM_ENTRIES} items",
        f"{routines.MAXIMUM_ROUTINES} routines of {queues.MAXIMUM_STEPS} steps",
        f"It keeps {record.KEPT_DAYS} days",
        f"Past {record.MAXIMUM_LINES} lines a day",
    ],
    "docs/plugins.md": [f"more than {plugin_steps.SLOW_SECONDS * 1000:.0f} ms"],
    "docs/sandbox.md": [
        f"** {modelled('festivals', 'Festivals')} festivals",
        f"the {modelled('bundles', 'Bundles')} standard bundles",
        f"and {modelled('bundles', 'MuseumRewards')} rewards",
        f", {modelled('quests', 'Quests')} story quests",
        f"Our {modelled('quests', 'Orders')} special orders",
        f"and {modelled('fishing', 'Fish')} fish",
    ],
}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", FIGURES)
def test_figures_are_the_codes(page):
    written = " ".join((ROOT / page).read_text("utf-8").split())
    missing = [phrase for phrase in FIGURES[page] if not re.search(rf"(?<![\d,]){re.escape(phrase)}(?!\d)", written)]
    assert missing == []


def test_the_tool_lists_fit_the_bytes_that_the_manual_promises():
    caps = re.findall(r"`(\w+)` (?:stays )?within ([\d,]+)", prose(ROOT / "docs" / "api.md"))
    assert [name for name, _ in caps] == ["default", "chores"]
    for name, cap in caps:
        assert encoding.size({"tools": sets.mcp_tools(name)}) <= int(cap.replace(",", ""))


def test_each_setting_with_a_range_is_given_that_range():
    rows = dict(re.findall(r"^\| `(\w+)` (.*)", prose(ROOT / "docs" / "config.md"), re.MULTILINE))
    schemas = Config.model_json_schema(by_alias=True)["properties"]
    written = {key: found[1] for key, row in rows.items() if (found := re.search(r"([\d,]+ to [\d,]+)\.", row))}
    assert written
    for key, bounds in written.items():
        assert bounds == f"{schemas[key]['minimum']:,} to {schemas[key]['maximum']:,}", key


@pytest.mark.parametrize(("page", "language"), [("first-day.md", "en"), ("first-day.zh-CN.md", "zh")])
def test_the_troubles_of_the_first_day_are_in_the_panels_words(page, language):
    symptoms = re.findall(r"^\| (`[^`]+`[^|]*)\|.*(?:F9|llm|MCP)", prose(ROOT / "docs" / page), re.MULTILINE)
    quoted = re.findall(r"`(.+?)`", " ".join(symptoms))
    phrases = (ROOT / "wheatstook" / "languages" / f"{language}.json").read_text("utf-8")
    assert quoted
    assert [words for words in quoted if words not in phrases] == []


def test_every_link_and_anchor_resolves():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
            path, _, anchor = unquote(link).partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def test_the_console_commands_in_the_manual_are_those_of_the_mod():
    written = {name for page in PAGES for name in re.findall(r"`(wheatstook_[a-z]+)[ `]", prose(page))}
    assert written == set(console.documentation())


def test_the_sandboxs_page_names_only_commands_that_exist_and_every_map():
    page = prose(ROOT / "docs" / "sandbox.md")
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "sandbox" / "Host").rglob("*.cs"))
    written = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|.*", page.partition("### Arranging")[2], re.MULTILINE)))
    assert written
    assert set(written) <= set(re.findall(r'\[Command\("(\w+)"', sources))
    maps = {path.stem.rstrip("23") for path in (ROOT / "sandbox" / "maps").glob("*.tmx")}
    assert maps <= set(re.findall(r"\w+", page.partition("### The valley")[2]))
