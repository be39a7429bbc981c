// The map: what is drawn on it, what a tap says, and dragging out an area to protect.

const HOUSE_REACH = 3, HOUSE_HEIGHT = 5, SAME_LABEL = 4;
const map = byId("map"), backdrop = document.createElement("canvas");
let world = null, scene = null, sceneAt = -Infinity, farmerAt = null, camera = [0, 0], lastFrame = 0;
let guarded = [], dragged = null;

const tileSize = () => Math.max(map.clientWidth < 600 ? 26 : 36, Math.ceil(map.clientWidth / 50));
const tilePixels = () => Math.round(tileSize() * devicePixelRatio);

const covers = (one, x, y) => x >= one.x && x < one.x + one.width && y >= one.y && y < one.y + one.height;
const isOnBuilding = mark => world.buildings.some(building => covers(building, mark.x, mark.y));
const boundsOf = ([[x1, y1], [x2, y2]]) => [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];

function showMap(state) {
  if (state.world?.location.id !== world?.location.id) scene = farmerAt = dragged = null;
  world = state.world;
  guarded = state.limits.areas.filter(area => area.is_here).map(area => area.bounds);
  if (!world?.scene) return;
  scene = world.scene;
  sceneAt = performance.now();
  drawBackdrop();
}

// How far from the farmer the view reaches. Near a map's edge the farmer is off centre.
function reachOfView() {
  const spans = [map.clientWidth, map.clientHeight].map(length => length / tileSize());
  if (!scene || !farmerAt) return Math.max(...spans);
  return Math.max(...spans.flatMap((span, axis) => [farmerAt[axis] - camera[axis], camera[axis] + span - farmerAt[axis]]));
}

// A town's houses are only blocked tiles, so those round a door are drawn as its walls and roof.
function markHouses(ground) {
  const { left, top, width, height } = scene;
  for (const door of scene.marks.filter(mark => mark.kind === "door" && !isOnBuilding(mark)))
    for (let y = Math.max(door.y - HOUSE_HEIGHT + 1, top); y <= Math.min(door.y, top + height - 1); y++)
      for (let x = Math.max(door.x - HOUSE_REACH, left); x <= Math.min(door.x + HOUSE_REACH, left + width - 1); x++)
        ground[(y - top) * width + x - left] |= y >= door.y - 1 ? WALL : ROOF;
}

const nameOfMark = mark => mark.leads_to ? `→ ${sayPlace(mark.leads_to)}` : say(`mark_${mark.kind}`);

// A wide exit or counter is named once, and an exit beyond the map's edge is named inside it.
function labelMarks(pen) {
  const named = [], { width, height } = world.location;
  for (const mark of scene.marks) {
    const isBeside = other => nameOfMark(other) === nameOfMark(mark) && Math.hypot(other.x - mark.x, other.y - mark.y) <= SAME_LABEL;
    if (mark.kind === "mailbox" || isOnBuilding(mark) || named.some(isBeside)) continue;
    named.push(mark);
    pen.label(nameOfMark(mark), Math.min(Math.max(mark.x + .5, 1.8), width - 1.8), Math.min(Math.max(mark.y - .1, .6), height - .3));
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
  if (look.outdoors) markHouses(ground);
  pen.context.setTransform(size, 0, 0, size, -left * size, -top * size);
  ground.forEach((flags, index) => {
    const x = left + index % width, y = top + Math.floor(index / width);
    pen.at(x, y, () => drawGround(pen, flags, ground[index - width] ?? flags, x, y, look));
  });
  for (const building of world.buildings) pen.at(building.x, building.y, () => drawBuilding(pen, building));
  for (const thing of things.toSorted((a, b) => depth(a) - depth(b))) pen.at(thing.x, thing.y, () => drawThing(pen, thing, look));
  for (const mark of scene.marks) if (!isOnBuilding(mark) || mark.kind === "mailbox") pen.at(mark.x, mark.y, () => MARKS[mark.kind](pen));
}

function drawFrame(now) {
  requestAnimationFrame(drawFrame);
  const easing = 1 - Math.exp((lastFrame - now) / 120);
  lastFrame = now;
  if (!world || !scene) return;
  const { farmer, location } = world, size = tilePixels(), goal = [farmer.x, farmer.y];
  farmerAt = goal.map((to, axis) => farmerAt ? farmerAt[axis] + (to - farmerAt[axis]) * easing : to);
  const pixels = [map.clientWidth, map.clientHeight].map(length => Math.round(length * devicePixelRatio));
  const signature = JSON.stringify([farmerAt.map(at => Math.round(at * size)), pixels, sceneAt, farmer, world.path, world.characters, guarded, dragged]);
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
  for (const bounds of guarded) drawGuarded(pen, bounds);
  if (dragged) drawGuarded(pen, boundsOf(dragged));
  labelMarks(pen);
  for (const someone of everyone) pen.label(someone.name, someone.x + .5, someone.y - .42);
}

const tileUnder = event => [event.offsetX, event.offsetY].map((offset, axis) => Math.floor(camera[axis] + offset / tileSize()));

function describeTile([x, y]) {
  const names = [
    ...scene.things.filter(thing => covers(thing, x, y)).map(thing => ORES[thing.id] ? say(ORES[thing.id][0]) : thing.label),
    ...scene.marks.filter(mark => mark.x === x && mark.y === y).map(nameOfMark),
    ...world.buildings.filter(building => covers(building, x, y)).map(nameOfBuilding),
    ...world.characters.filter(someone => someone.x === x && someone.y === y).map(someone => someone.name),
  ];
  if (guarded.some(([left, top, right, bottom]) => x >= left && x <= right && y >= top && y <= bottom)) names.push(say("protected"));
  return [`(${x}, ${y})`, ...names].join(" · ");
}

function switchDrawing(isOn) {
  map.classList.toggle("drawing", isOn);
  byId("draw").textContent = say(isOn ? "cancel" : "draw");
  showText("pointed", isOn ? say("drag") : "");
  dragged = null;
}

function protectDragged() {
  const { id, width, height } = world.location, [left, top, right, bottom] = boundsOf(dragged);
  const area = { location: id, x1: Math.max(left, 0), y1: Math.max(top, 0), x2: Math.min(right, width - 1), y2: Math.min(bottom, height - 1) };
  if (area.x1 <= area.x2 && area.y1 <= area.y2) send({ do: "protect_area", area });
  switchDrawing(false);
}

byId("draw").addEventListener("click", () => switchDrawing(!map.classList.contains("drawing")));
map.addEventListener("pointerdown", event => {
  if (!scene) return;
  showText("pointed", describeTile(tileUnder(event)));
  if (!map.classList.contains("drawing")) return;
  map.setPointerCapture(event.pointerId);
  dragged = [tileUnder(event), tileUnder(event)];
});
map.addEventListener("pointermove", event => {
  if (dragged) dragged[1] = tileUnder(event);
  if (scene) showText("pointed", describeTile(tileUnder(event)));
});
map.addEventListener("pointerup", () => dragged && protectDragged());
map.addEventListener("pointercancel", () => dragged = null);
map.addEventListener("pointerleave", event => event.pointerType === "mouse" && showText("pointed", ""));
requestAnimationFrame(drawFrame);
