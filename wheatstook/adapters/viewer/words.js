// Wording and small helpers for the document. Text from the game only ever goes into textContent.

const language = navigator.languages.map(tag => tag.split("-")[0]).find(code => code in WORDS) ?? "en";
const byId = id => document.getElementById(id);
const shown = {};

// A name with no wording, such as a plugin's action, is shown as it is.
function say(name, values = {}, otherwise = name) {
  const wording = WORDS[language][name] ?? WORDS.en[name];
  return wording?.replace(/\{(\w+)\}/g, (_, key) => values[key]) ?? otherwise;
}

const sayAs = (group, name) => say(`${group}_${name}`, {}, name.replaceAll("_", " "));

// The game gives a place's internal name where its data has no other, so that is at least split into words.
const sayPlace = name => /^\w+$/.test(name) ? name.replace(/^Custom_/, "").replace(/(?<=[a-z])(?=[A-Z])|_/g, " ") : name;

function sayTime(time) {
  const moment = new Date(2000, 0, 1, Math.floor(time / 100), time % 100);
  return moment.toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" });
}

function sayDate(daysPlayed) {
  const index = daysPlayed - 1, season = ["spring", "summer", "fall", "winter"][Math.floor(index / 28) % 4];
  // The first of January 2024 was a Monday, as the first of every season is.
  const weekday = new Date(2024, 0, 1 + index % 7).toLocaleDateString(language, { weekday: "short" });
  return say("date", { weekday, season: say(season), day: index % 28 + 1, year: Math.floor(index / 112) + 1 });
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function showText(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}

// Rebuilding only on a change keeps the reader's scrolling and selection. Gives whether it changed.
function showList(id, entries, build) {
  const signature = JSON.stringify(entries);
  if (shown[id] === signature) return false;
  shown[id] = signature;
  byId(id).replaceChildren(...entries.map(build));
  return true;
}

document.documentElement.lang = language;
for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.dataset.text);
for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = node.placeholder = say(node.dataset.label);
