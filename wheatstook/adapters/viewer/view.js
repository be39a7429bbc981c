// Polls the mod and shows what it says. Text from the game only ever goes into textContent.

const POLL_MILLISECONDS = 150, TILES_MILLISECONDS = 600, RETRY_MILLISECONDS = 2000, SLOTS_PER_ROW = 12;
const CHINESE = {
  WheatStook: "麦垛", Energy: "体力", Health: "生命", Stop: "停止", Now: "当前任务", "Recent outcomes": "最近结果",
  Chat: "聊天", Connect: "连接", Idle: "空闲",
  "Enter the accessToken from the mod's config.json.": "请输入模组 config.json 里的 accessToken。",
  "That token was not accepted.": "令牌不正确。",
  "Waiting for the game…": "正在等待游戏…",
  "Load a save to see the farm.": "载入存档后即可看到农场。",
};
const isChinese = navigator.language.startsWith("zh");
const say = text => isChinese && CHINESE[text] || text;
const byId = id => document.getElementById(id);
const map = byId("map"), backdrop = document.createElement("canvas");
const shown = {};
let world = null, scene = null, sceneAt = -Infinity, farmerAt = null, camera = [0, 0], lastFrame = 0;

const tileSize = () => Math.max(map.clientWidth < 600 ? 26 : 36, Math.ceil(map.clientWidth / 50));
const tilePixels = () => Math.round(tileSize() * devicePixelRatio);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function showText(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}

// Rebuilding only on a change keeps the reader's scrolling and selection.
function showList(id, entries, build) {
  const signature = JSON.stringify(entries);
  if (shown[id] === signature) return false;
  shown[id] = signature;
  byId(id).replaceChildren(...entries.map(build));
  return true;
}

function showGauge(id, value, max) {
  Object.assign(byId(id), { max, value, low: max / 5, high: max / 2, optimum: max });
  showText(`${id}-text`, `${Math.round(value)}/${max}`);
}

function slot(item) {
  if (!item) return element("li", "");
  const icon = Object.assign(element("canvas", ""), { width: 68, height: 68 }), pen = new Pen(icon);
  pen.at(0, 0, () => drawItem(pen, item), icon.width);
  const count = element("b", "", item.stack > 1 ? item.stack : "");
  return Object.assign(element("li", item.held ? "held" : "", icon, element("span", "", item.name), count), { title: item.name });
}

function show(state) {
  const { job } = state, progress = Object.entries(job?.progress ?? {}).map(tally => ` · ${tally.join(" ")}`).join("");
  showText("job", state.held || (job ? `${job.action} (${job.client})${progress}` : say("Idle")));
  showList("outcomes", state.outcomes, one => element("li", one.status, element("b", "", one.action), one.message));
  if (showList("chat", state.chat, line => element("li", line.tone, isChinese ? line.chinese : line.english)))
    byId("chat").scrollTop = byId("chat").scrollHeight;
  showText("notice", state.world ? "" : say("Load a save to see the farm."));
  if (state.world?.location.id !== world?.location.id) scene = farmerAt = null;
  world = state.world;
  if (!world) return;

  const { farmer, inventory } = world;
  showText("place", world.location.name);
  showText("clock", world.clock);
  showText("money", `${farmer.money.toLocaleString()}g`);
  showText("dialogue", world.dialogue);
  showGauge("energy", farmer.energy, farmer.max_energy);
  showGauge("health", farmer.health, farmer.max_health);
  const rows = Math.floor(Math.max(0, ...inventory.map(item => item.slot)) / SLOTS_PER_ROW) + 1;
  showList("inventory", Array.from({ length: rows * SLOTS_PER_ROW }, (_, at) => inventory.find(item => item.slot === at)), slot);
  if (world.scene) {
    scene = world.scene;
    sceneAt = performance.now();
    drawBackdrop();
  }
}

// What stands still is drawn once per scene, not once per frame.
function drawBackdrop() {
  const { left, top, width, height, things } = scene, size = tilePixels();
  const signature = JSON.stringify([scene, size, world.season, world.buildings]);
  if (shown.backdrop === signature) return;
  shown.backdrop = signature;
  Object.assign(backdrop, { width: Math.max(1, width * size), height: Math.max(1, height * size) });
  const pen = new Pen(backdrop), look = { ...SEASONS[world.season] ?? SEASONS.spring, ...world.location };
  const depth = thing => thing.kind === "soil" || thing.kind === "flooring" ? -1 : thing.y;
  const ground = scene.ground.match(/../g).map(pair => parseInt(pair, 16));
  // Where a thing or a building is what blocks, the ground under it is not a wall.
  for (const one of [...things, ...world.buildings])
    for (let y = Math.max(one.y - top, 0); y < Math.min(one.y - top + one.height, height); y++)
      for (let x = Math.max(one.x - left, 0); x < Math.min(one.x - left + one.width, width); x++)
        if (!(ground[y * width + x] & WATER)) ground[y * width + x] &= ~BLOCKED;
  pen.context.setTransform(size, 0, 0, size, -left * size, -top * size);
  ground.forEach((flags, index) => {
    const x = left + index % width, y = top + Math.floor(index / width);
    pen.at(x, y, () => drawGround(pen, flags, ground[index - width] ?? flags, x, y, look));
  });
  for (const [x, y] of world.exits) pen.box("#fff6c488", x + .1, y + .1, .8, .8, .25);
  for (const building of world.buildings) pen.at(building.x, building.y, () => drawBuilding(pen, building));
  for (const thing of things.toSorted((a, b) => depth(a) - depth(b))) pen.at(thing.x, thing.y, () => drawThing(pen, thing, look));
}

function drawFrame(now) {
  requestAnimationFrame(drawFrame);
  const easing = 1 - Math.exp((lastFrame - now) / 120);
  lastFrame = now;
  if (!world || !scene) return;
  const { farmer, location } = world, size = tilePixels(), goal = [farmer.x, farmer.y];
  farmerAt = goal.map((to, axis) => farmerAt ? farmerAt[axis] + (to - farmerAt[axis]) * easing : to);
  const pixels = [map.clientWidth, map.clientHeight].map(length => Math.round(length * devicePixelRatio));
  const signature = JSON.stringify([farmerAt.map(at => Math.round(at * size)), pixels, sceneAt, farmer, world.path, world.characters]);
  if (shown.frame === signature) return;
  shown.frame = signature;

  [map.width, map.height] = pixels;
  camera = [location.width, location.height].map((length, axis) => {
    const span = pixels[axis] / size;
    const corner = length <= span ? (length - span) / 2 : Math.min(Math.max(farmerAt[axis] + .5 - span / 2, 0), length - span);
    return Math.round(corner * size) / size;
  });
  const pen = new Pen(map);
  pen.context.setTransform(size, 0, 0, size, -camera[0] * size, -camera[1] * size);
  pen.context.drawImage(backdrop, scene.left, scene.top, scene.width, scene.height);
  for (const [x, y] of world.drops) pen.oval("#fff3b8", x + .5, y + .6, .11);
  if (world.path.length) {
    const points = [farmerAt, ...world.path].map(([x, y]) => [x + .5, y + .5]), end = points.at(-1);
    pen.line("#0003", .2, ...points);
    pen.line("#fff", .11, ...points);
    pen.oval("#fff", ...end, .27);
    pen.oval("#e5533d", ...end, .18);
  }
  const everyone = [...world.characters, { ...farmer, kind: "farmer", x: farmerAt[0], y: farmerAt[1] }];
  for (const someone of everyone.sort((a, b) => a.y - b.y)) pen.at(someone.x, someone.y, () => drawCharacter(pen, someone));
  const dusk = location.outdoors ? Math.min(Math.max((world.time - 1800) / 1200, 0), .4) : 0;
  pen.box(`rgb(20 24 80 / ${dusk})`, 0, 0, location.width, location.height);
  for (const someone of everyone) pen.label(someone.name, someone.x + .5, someone.y - .42);
}

function askForToken() {
  byId("rejected").hidden = !localStorage.token;
  byId("login").showModal();
  return new Promise(resolve => byId("login").addEventListener("close", () => {
    if (byId("token").validity.valid) localStorage.token = byId("token").value.trim();
    byId("token").value = "";
    resolve();
  }, { once: true }));
}

function request(path, method = "GET") {
  const headers = { "X-Client-Name": "live view", ...localStorage.token && { Authorization: `Bearer ${localStorage.token}` } };
  return fetch(path, { method, headers, cache: "no-store" });
}

async function poll() {
  let pause = POLL_MILLISECONDS;
  try {
    if (!document.hidden) {
      // Near a map's edge the farmer is off centre, and the view reaches further on one side.
      const spans = [map.clientWidth, map.clientHeight].map(length => length / tileSize());
      const reach = spans.flatMap((span, axis) => scene && farmerAt ? [farmerAt[axis] - camera[axis], camera[axis] + span - farmerAt[axis]] : [span]);
      const stale = !scene || performance.now() - sceneAt > TILES_MILLISECONDS;
      const response = await request(`/view/state${stale ? `?radius=${Math.ceil(Math.max(...reach)) + 5}` : ""}`);
      if (response.status === 401) await askForToken();
      else if (response.ok) show(await response.json());
      else throw new Error(response.statusText);
    }
  } catch (error) {
    console.warn(error);
    showText("notice", say("Waiting for the game…"));
    pause = RETRY_MILLISECONDS;
  }
  setTimeout(poll, pause);
}

map.addEventListener("pointermove", event => {
  const [x, y] = [event.offsetX, event.offsetY].map((offset, axis) => Math.floor(camera[axis] + offset / tileSize()));
  const here = scene?.things.filter(t => x >= t.x && x < t.x + t.width && y >= t.y && y < t.y + t.height) ?? [];
  showText("pointed", [`(${x}, ${y})`, ...here.map(thing => thing.label)].join(" "));
});
map.addEventListener("pointerleave", () => showText("pointed", ""));
byId("stop").addEventListener("click", () => request("/stop", "POST").catch(() => showText("notice", say("Waiting for the game…"))));
for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.dataset.text);
if (isChinese) document.documentElement.lang = "zh-CN";
requestAnimationFrame(drawFrame);
poll();
