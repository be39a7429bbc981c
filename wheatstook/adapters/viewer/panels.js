// Everything round the map: the header, the bag, the chat and the four tabs.

const SLOTS_PER_ROW = 12, WAKING = 600, LATEST_ROUTINE = 2400, SHORT_MESSAGE = 140, LAST_COORDINATE = 9999;
const ROUTINE_STEPS = ["tend_animals", "harvest", "water", "tend_machines", "ship", "sleep"];
const unfolded = new Set();
let isHeld = false;

function showGauge(id, value, max) {
  Object.assign(byId(id), { max, value, low: max / 5, high: max / 2, optimum: max });
  showText(`${id}-text`, `${Math.round(value)}/${max}`);
}

function slot(item) {
  if (!item) return element("li", "");
  const icon = Object.assign(element("canvas", ""), { width: 68, height: 68 }), pen = new Pen(icon);
  pen.at(0, 0, () => drawItem(pen, item), icon.width);
  const count = element("b", "", item.stack > 1 ? item.stack : "");
  const made = element("li", item.held ? "held" : "", icon, element("span", "", item.name), count);
  if (item.quality) made.append(element("i", `quality-${item.quality}`, "★"));
  made.title = [item.name, item.quality && say(`quality_${item.quality}`), item.stack > 1 && `×${item.stack}`].filter(Boolean).join(" · ");
  made.addEventListener("click", () => showText("pointed", made.title));
  return made;
}

function showFarmer({ farmer, inventory, location, day, time, dialogue }) {
  showText("place", location.mine ? say("mine_level", { level: location.mine }) : sayPlace(location.name));
  showText("clock", `${sayDate(day)}, ${sayTime(time)}`);
  showText("money", `${farmer.money.toLocaleString()}g`);
  showText("dialogue", dialogue);
  showGauge("energy", farmer.energy, farmer.max_energy);
  showGauge("health", farmer.health, farmer.max_health);
  const rows = Math.floor(Math.max(0, ...inventory.map(item => item.slot)) / SLOTS_PER_ROW) + 1;
  showList("inventory", Array.from({ length: rows * SLOTS_PER_ROW }, (_, at) => inventory.find(item => item.slot === at)), slot);
  showList("carried", [...new Set(inventory.map(item => item.name))], name => new Option(name));
}

function describeJob({ job, held, is_humans }) {
  if (held) return say("held");
  if (!job) return say(is_humans ? "humans_farmer" : "idle");
  const { steps_done, ...deeds } = job.progress;
  const parts = [say("doing", { action: sayAs("action", job.action), place: byId("place").textContent })];
  if (steps_done) parts.push(say("step", { number: steps_done + 1 }));
  parts.push(...Object.entries(deeds).map(([deed, count]) => `${sayAs("deed", deed)} ${count}`));
  return [...parts, say("asked_by", job)].join(" · ");
}

function outcomeLine({ id, action, status, message, hint }) {
  const heading = [element("b", "", sayAs("action", action)), element("em", "", say(`status_${status}`))];
  const advice = hint ? [element("p", "quiet", hint)] : [];
  const line = element("li", status);
  line.dataset.action = action;
  if (message.length <= SHORT_MESSAGE) {
    line.append(...heading, message, ...advice);
    return line;
  }
  const summary = element("summary", "", ...heading, element("span", "", `${message.slice(0, SHORT_MESSAGE)}…`));
  const whole = Object.assign(element("details", "", summary, message), { open: unfolded.has(id) });
  whole.addEventListener("toggle", () => whole.open ? unfolded.add(id) : unfolded.delete(id));
  line.append(whole, ...advice);
  return line;
}

const isAtEnd = list => list.scrollHeight - list.scrollTop - list.clientHeight < 8;

function showChat(lines) {
  const list = byId("chat"), wasAtEnd = isAtEnd(list), top = list.scrollTop;
  if (!showList("chat", lines, line => element("li", line.tone, line.text))) return;
  list.scrollTop = wasAtEnd ? list.scrollHeight : top;
  byId("unread").hidden = wasAtEnd;
}

// A line of a list, with a button if it has a `control` to send.
function entryLine({ text, control, button, className = "" }) {
  const line = element("li", `row ${className}`, element("span", "", text));
  if (control) line.append(Object.assign(element("button", "plain", say(button)), { onclick: () => send(control) }));
  return line;
}

function showLimits({ problem, gold, hosts_gold, items, areas }) {
  const entry = (text, isOwn, control) => isOwn ? { text, control, button: "lift" } : { text: say("hosts_limit", { text }) };
  const describeArea = ({ place, bounds: [left, top, right, bottom] }) =>
    right >= LAST_COORDINATE ? say("whole_place", { place }) : `${place} (${left}, ${top}) – (${right}, ${bottom})`;
  const entries = [
    problem && { text: problem, className: "failed" },
    gold && entry(say("gold_kept", { gold: gold.toLocaleString() }), true, { do: "set_gold", gold: 0 }),
    hosts_gold && entry(say("gold_kept", { gold: hosts_gold.toLocaleString() }), false),
    ...items.map(({ name, is_own }) => entry(name, is_own, { do: "lift_item", name })),
    ...areas.map(area => entry(describeArea(area), area.is_own, { do: "lift_area", area: area.stored })),
  ].filter(Boolean);
  showList("limits", entries.length ? entries : [{ text: say("no_limits"), className: "quiet" }], entryLine);
}

const sayWhen = at => at === WAKING ? say("on_waking") : sayTime(at);

function showRoutines({ problem, all }) {
  const entries = all.map(({ name, at, steps }) => ({
    text: `${name} · ${sayWhen(at)} · ${steps.map(step => sayAs("action", step)).join(" → ")}`,
    control: { do: "remove_routine", name },
    button: "remove",
  }));
  const nothing = { text: problem ?? say("no_routines"), className: problem ? "failed" : "quiet" };
  showList("routines", entries.length ? entries : [nothing], entryLine);
}

function recordLine({ time, who, kind, deed, what, amount, location }) {
  const text = kind === "gold" ? say("spent", { amount, what }) : `${sayAs("deed", deed)} ${amount} ${what}`;
  return { text: [sayTime(time), text, location, say("asked_by", { client: who })].filter(Boolean).join(" · ") };
}

function showRecord(days) {
  const entries = days.flatMap(({ day, entries }) => [
    { text: sayDate(day), className: "day" },
    ...entries.length ? entries.map(recordLine) : [{ text: say("nothing_lost"), className: "quiet" }],
  ]);
  showList("record", entries, entryLine);
}

function showPanels(state) {
  if (state.world) showFarmer(state.world);
  isHeld = state.held;
  Object.assign(byId("stop"), { textContent: say(isHeld ? "resume" : "stop"), className: isHeld ? "resume" : "" });
  showText("job", describeJob(state));
  showText("tokens", state.tokens && say(state.tokens.allowed ? "tokens_of" : "tokens", state.tokens));
  showList("outcomes", state.outcomes, outcomeLine);
  showChat(state.chat);
  showLimits(state.limits);
  showRoutines(state.routines);
}

// The form is cleared only once the game has taken it.
function onSubmit(id, toControl) {
  byId(id).addEventListener("submit", async event => {
    event.preventDefault();
    if (await send(toControl(new FormData(byId(id))))) byId(id).reset();
  });
}

onSubmit("say", form => ({ do: "say", text: form.get("text") }));
onSubmit("gold", form => ({ do: "set_gold", gold: Number(form.get("gold")) }));
onSubmit("item", form => ({ do: "protect_item", name: form.get("name") }));
onSubmit("routine", form => ({ do: "set_routine", name: form.get("name"), at: Number(form.get("at")), steps: form.getAll("step") }));
byId("stop").addEventListener("click", () => send({ do: isHeld ? "resume" : "hold" }));
byId("unread").addEventListener("click", () => byId("chat").scrollTo(0, byId("chat").scrollHeight));
byId("chat").addEventListener("scroll", () => byId("unread").hidden ||= isAtEnd(byId("chat")));
for (let at = WAKING; at <= LATEST_ROUTINE; at += 100) byId("routine").elements.at.add(new Option(sayWhen(at), at));
for (const value of ROUTINE_STEPS) {
  const box = Object.assign(element("input", ""), { type: "checkbox", name: "step", value });
  byId("steps").append(element("label", "", box, sayAs("action", value)));
}
const tabs = [...document.querySelectorAll("[role=tab]")];
for (const tab of tabs) tab.addEventListener("click", () => {
  for (const other of tabs) {
    other.ariaSelected = other === tab;
    byId(`${other.dataset.text}-tab`).hidden = other !== tab;
  }
});
