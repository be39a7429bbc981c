// Polls the mod, sends the player's controls, and says so when the game does not answer.

const POLL_MILLISECONDS = 150, TILES_MILLISECONDS = 600, RECORD_MILLISECONDS = 1000, RETRY_MILLISECONDS = 1000;
const PATIENCE_MILLISECONDS = 4000, TROUBLE_MILLISECONDS = 8000;
const hostsPage = `${location.protocol}//${location.hostname}:${document.body.dataset.hostPort}/view`;
let recordAt = -Infinity, troubleTimer = 0;

function askForToken() {
  byId("rejected").hidden = !localStorage.token;
  byId("login").showModal();
  return new Promise(resolve => byId("login").addEventListener("close", () => {
    if (byId("token").validity.valid) localStorage.token = byId("token").value.trim();
    byId("token").value = "";
    resolve();
  }, { once: true }));
}

function request(path, body) {
  const headers = { "X-Client-Name": "live view", ...localStorage.token && { Authorization: `Bearer ${localStorage.token}` } };
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  return fetch(path, { headers, signal, cache: "no-store", ...body && { method: "POST", body: JSON.stringify(body) } });
}

const errorOf = response => response.json().then(body => body.error, () => `HTTP ${response.status}`);

// Gives whether the game took it.
async function send(control) {
  const problem = await request("/view/control", control).then(
    async response => response.ok ? null : say("not_done", { reason: await errorOf(response) }),
    () => say("not_confirmed"),
  );
  showText("trouble", problem);
  clearTimeout(troubleTimer);
  troubleTimer = setTimeout(showText, TROUBLE_MILLISECONDS, "trouble", "");
  return !problem;
}

function showLost(...notice) {
  document.body.classList.add("lost");
  byId("notice").replaceChildren(...notice);
  byId("notice").hidden = false;
}

// A game that begins to host co-op closes this port, and keeps the host's open.
async function explainSilence(error) {
  if (error.name === "TimeoutError") return showLost(say("frozen"));
  if (!document.body.classList.contains("lost")) showLost(say("waiting"));
  const options = { mode: "no-cors", signal: AbortSignal.timeout(RETRY_MILLISECONDS) };
  const isHosting = location.port !== document.body.dataset.hostPort && await fetch(hostsPage, options).then(() => true, () => false);
  if (isHosting) showLost(say("hosting"), " ", Object.assign(element("a", "", say("hosts_page")), { href: hostsPage }));
  else showLost(say("waiting"));
}

async function refresh() {
  const needsTiles = !scene || performance.now() - sceneAt > TILES_MILLISECONDS;
  const response = await request(`/view/state?language=${language}${needsTiles ? `&radius=${Math.ceil(reachOfView()) + 5}` : ""}`);
  if (response.status === 401) return askForToken();
  if (!response.ok) return showLost(say(response.status === 403 ? "forbidden" : "not_answering", { reason: await errorOf(response) }));
  const state = await response.json();
  document.body.classList.toggle("lost", !state.world);
  showText("notice", state.world ? "" : say("no_save"));
  showMap(state);
  showPanels(state);
  if (!byId("record-tab").hidden && performance.now() - recordAt > RECORD_MILLISECONDS) {
    recordAt = performance.now();
    showRecord(await (await request("/view/record")).json());
  }
}

async function poll() {
  if (!document.hidden) await refresh().catch(explainSilence);
  setTimeout(poll, document.body.classList.contains("lost") ? RETRY_MILLISECONDS : POLL_MILLISECONDS);
}

poll();
