// Our own art, from plain shapes. One unit is one tile, and each picture is drawn with its tile's corner at 0, 0.

const BLOCKED = 1, WATER = 2, DIGGABLE = 4, WALL = 256, ROOF = 512;
const WOOD = "#8a5a33", DARK_WOOD = "#63401f", LEAF = "#3f8f3a", STEEL = "#c3cad1", SHADOW = "#0003";
const SEASONS = {
  spring: { grass: "#86bf55", leaves: "#3f9448" },
  summer: { grass: "#6fb446", leaves: "#2c8040" },
  fall: { grass: "#bba551", leaves: "#cf712f" },
  winter: { grass: "#e4edf2", leaves: "#a9c6c9" },
};

// The same number from 0 to 1 for a tile on every frame.
const noise = (x, y) => Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43758.5) % 1;
// Modded things have no art of ours, so each name gets a colour of its own, never the green of the leaves.
const colourOf = name => `hsl(${[...name].reduce((sum, c) => (sum * 31 + c.codePointAt(0)) % 170, 7) + 245} 72% 64%)`;

class Pen {
  constructor(canvas) {
    this.context = canvas.getContext("2d");
  }

  at(x, y, draw, scale = 1) {
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
  }

  fill(colour, trace) {
    this.context.fillStyle = colour;
    this.context.beginPath();
    trace(this.context);
    this.context.fill();
  }

  box(colour, x, y, width, height, radius = 0) {
    this.fill(colour, path => path.roundRect(x, y, width, height, radius));
  }

  oval(colour, x, y, across, down = across) {
    this.fill(colour, path => path.ellipse(x, y, across, down, 0, 0, 7));
  }

  shape(colour, ...points) {
    this.fill(colour, path => points.forEach(point => path.lineTo(...point)));
  }

  line(colour, width, ...points) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
    this.context.beginPath();
    points.forEach(point => this.context.lineTo(...point));
    this.context.stroke();
  }

  label(text, x, y) {
    this.at(x, y, () => {
      const style = { font: "600 12px system-ui, sans-serif", textAlign: "center", lineWidth: 3, lineJoin: "round" };
      Object.assign(this.context, style, { fillStyle: "#fff", strokeStyle: "#000b" });
      this.context.strokeText(text, 0, 0);
      this.context.fillText(text, 0, 0);
    }, 1 / 32);
  }
}

function drawGround(pen, flags, above, x, y, look) {
  const chance = noise(x, y), wet = value => value & BLOCKED && value & WATER;
  if (wet(flags)) {
    pen.box("#4f9fd6", 0, 0, 1, 1);
    if (!wet(above)) pen.box("#3b82b8", 0, 0, 1, .22);
    if (chance > .6) pen.line("#a5d6f3", .05, [.2, chance - .2], [.4, chance - .27], [.6, chance - .2]);
  } else if (flags & BLOCKED && flags & (WALL | ROOF)) {
    pen.box(flags & WALL ? "#f0dfb8" : "#b5503c", 0, 0, 1, 1);
    if (!(flags & WALL)) [.2, .7].forEach(seam => pen.box("#00000018", 0, seam, 1, .06));
    else if (above & ROOF && x % 2) pen.box("#8cc5e6", .15, .3, .7, .6, .08);
  } else if (flags & BLOCKED) {
    pen.box(look.outdoors ? "#3d6b3c" : "#4a3a30", 0, 0, 1, 1);
    if (look.outdoors) pen.oval(chance > .5 ? "#487b44" : "#436f40", .5, .45, .5, .42);
    else pen.box("#57453a", .04, .04, .92, .92, .1);
  } else if (flags & WATER || !look.outdoors && !(flags & DIGGABLE)) {
    pen.box(look.mine ? "#85766a" : "#c79a62", 0, 0, 1, 1);
    if (!look.mine) [.46, .96].forEach(seam => pen.box("#00000018", 0, seam, 1, .04));
  } else {
    pen.box(flags & DIGGABLE ? "#dcb867" : look.grass, 0, 0, 1, 1);
    if ((x + y) % 2) pen.box("#00000007", 0, 0, 1, 1);
    if (chance > .7) pen.oval("#00000016", chance - .3, noise(y, x) * .6 + .2, .07, .04);
  }
}

function drawBlades(pen, colour, height) {
  for (const [foot, lean] of [[.25, -.12], [.42, -.03], [.58, .05], [.75, .13]])
    pen.shape(colour, [foot - .09, .85], [foot + lean, .85 - height + Math.abs(lean)], [foot + .09, .85]);
}

function drawCrop(pen, crop) {
  const green = crop.dead ? "#8b7650" : "#58b849", size = crop.ripe ? 1 : Math.min(.35 + crop.phase * .17, .9);
  if (!crop.phase && !crop.dead) return [[.35, .42], [.62, .48], [.46, .66]].forEach(seed => pen.oval("#f3e2b0", ...seed, .05));
  pen.line(green, .08, [.5, .78], [.5, .78 - .5 * size]);
  for (const side of [-1, 1]) pen.oval(green, .5 + side * .2 * size, .74 - .5 * size, .2 * size, .13 * size);
  if (crop.ripe && !crop.dead) pen.oval(colourOf(crop.name), .5, .66, .2);
}

function drawStone(pen) {
  pen.oval(SHADOW, .5, .8, .38, .12);
  pen.shape("#8b9097", [.14, .8], [.2, .42], [.45, .24], [.76, .34], [.88, .8]);
  pen.shape("#b4b9be", [.2, .42], [.45, .24], [.76, .34], [.52, .5]);
}

// The game's stones that hold something, by id (GameLocation.breakStone): the name of what, and its colour.
const ORES = Object.fromEntries([
  ["ore_copper", "#e07b39", [751, 849]], ["ore_iron", "#f2f6fa", [290, 850]], ["ore_gold", "#ffd23e", [764]],
  ["ore_iridium", "#b45cf0", [765]], ["ore_gem", "#3fe0c5", [2, 4, 6, 8, 10, 12, 14, 44, 46]], ["ore_geode", "#8a5a33", [75, 76, 77]],
].flatMap(([name, colour, ids]) => ids.map(id => [`(O)${id}`, [name, colour]])));

function drawOre(pen, thing) {
  drawStone(pen);
  if (ORES[thing.id]) [[.35, .62], [.55, .42], [.68, .66]].forEach(vein => pen.oval(ORES[thing.id][1], ...vein, .11));
}

function drawStump(pen) {
  pen.box(DARK_WOOD, .2, .4, .6, .45, .14);
  pen.oval("#d3a86c", .5, .42, .3, .17);
}

function drawTree(pen, thing, look) {
  if (thing.stump) return drawStump(pen);
  if (thing.stage < 3) return drawCrop(pen, { phase: thing.stage + 1 });
  pen.oval(SHADOW, .5, .85, .6, .18);
  pen.box(DARK_WOOD, .36, -.1, .28, 1, .08);
  for (const [x, y, size] of [[.05, -.3, .52], [.95, -.3, .52], [.5, -.7, .68]]) pen.oval(look.leaves, x, y, size);
  pen.oval("#ffffff22", .32, -.9, .32, .24);
  [[.1, -.25], [.85, -.45], [.5, -.8]].slice(0, thing.fruit ?? 0).forEach(fruit => pen.oval("#e5533d", ...fruit, .12));
}

function drawCrate(pen, colour, thing) {
  pen.oval(SHADOW, .5, .86, .42, .1);
  pen.box(colour, .12, .2, .76, .66, .1);
  pen.box("#0004", .12, .44, .76, .06);
  pen.box(thing.ready ? "#8ff07a" : "#f0c75e", .43, .4, .14, .18, .04);
}

const THINGS = {
  soil(pen, thing) {
    pen.box(thing.watered ? "#5e3f27" : "#9c6f3f", .03, .03, .94, .94, .18);
    if (thing.crop) drawCrop(pen, thing.crop);
  },
  grass: (pen, thing, look) => drawBlades(pen, look.leaves, .5),
  weeds(pen) {
    for (const [x, y] of [[.32, .62], [.68, .62], [.5, .42]]) pen.oval(y > .5 ? "#2f7d43" : "#44a056", x, y, .23);
  },
  stone: drawOre,
  twig(pen) {
    pen.line(DARK_WOOD, .13, [.2, .75], [.8, .38]);
    pen.line(DARK_WOOD, .09, [.48, .57], [.44, .3]);
  },
  clump: (pen, thing) => pen.at(0, 0, () => (["600", "602"].includes(thing.id) ? drawStump : drawStone)(pen), thing.width),
  tree: drawTree,
  fruit_tree: drawTree,
  bush: (pen, thing, look) => pen.oval(look.leaves, thing.width / 2, .4, thing.width * .55, .55),
  forage: (pen, thing) => drawCrop(pen, { phase: 1, ripe: true, name: thing.label }),
  artifact_spot: pen => [.3, .5, .7].forEach(x => pen.line("#b5574a", .07, [x, .7], [x + .06, .55], [x, .4])),
  fence(pen) {
    pen.box(WOOD, 0, .4, 1, .12);
    pen.box(DARK_WOOD, .4, .12, .2, .76, .06);
  },
  gate: pen => [.3, .6].forEach(y => pen.box(WOOD, 0, y, 1, .12)),
  flooring: pen => pen.box("#b9ab94", .03, .03, .94, .94, .1),
  chest: (pen, thing) => drawCrate(pen, "#b06f2d", thing),
  machine: (pen, thing) => drawCrate(pen, "#78828f", thing),
  sprinkler: pen => [[STEEL, .26], ["#4f9fd6", .12]].forEach(([colour, size]) => pen.oval(colour, .5, .55, size)),
  furniture: (pen, thing) => pen.box(colourOf(thing.label), .08, .08, thing.width - .16, thing.height - .16, .18),
};

function drawThing(pen, thing, look) {
  if (THINGS[thing.kind]) THINGS[thing.kind](pen, thing, look);
  else drawCrate(pen, colourOf(thing.label), thing);
}

function drawLadder(pen, behind) {
  pen.box(behind, .05, .05, .9, .9, .15);
  for (const x of [.3, .7]) pen.line("#d3a86c", .08, [x, .1], [x, .9]);
  for (const y of [.28, .5, .72]) pen.line("#d3a86c", .07, [.3, y], [.7, y]);
}

const MARKS = {
  exit: pen => pen.box("#fff6c488", .1, .1, .8, .8, .25),
  door: pen => pen.box(DARK_WOOD, .1, -.2, .8, 1.2, [.3, .3, 0, 0]),
  ladder_down: pen => drawLadder(pen, "#120d09"),
  ladder_up: pen => drawLadder(pen, "#7d6a58"),
  elevator: pen => [.08, .52].forEach(x => pen.box(STEEL, x, .05, .4, .9, .05)),
  counter(pen) {
    pen.box(WOOD, 0, .2, 1, .8);
    pen.box("#e8c58c", 0, .1, 1, .4);
    pen.oval("#f0b82e", .5, .3, .13);
  },
  mailbox(pen) {
    pen.box(DARK_WOOD, .44, .4, .12, .55);
    pen.box("#5b8fd0", .18, .05, .64, .42, [.2, .2, .04, .04]);
    pen.box("#e5533d", .72, -.1, .1, .3);
  },
};

function drawGuarded(pen, [left, top, right, bottom]) {
  pen.box("#e5533d38", left, top, right - left + 1, bottom - top + 1);
  pen.line("#e5533d", .08, [left, top], [right + 1, top], [right + 1, bottom + 1], [left, bottom + 1], [left, top]);
}

const nameOfBuilding = ({ label }) => say(`building_${label}`, {}, label);

function drawBuilding(pen, building) {
  const { width, height, door } = building, label = nameOfBuilding(building);
  if (height < 3) {
    pen.box(DARK_WOOD, .05, .1, width - .1, height - .2, .1);
    pen.box(WOOD, .05, .05, width - .1, .4, .1);
    return pen.label(label, width / 2, -.05);
  }
  // Whatever lies below the door is a porch.
  const floor = door ? door[1] + 1 : height, eaves = Math.max(floor - 1.7, floor / 3);
  pen.box("#b98449", 0, floor, width, height - floor);
  for (let y = floor + .45; y < height; y += .5) pen.box("#00000020", 0, y, width, .05);
  pen.box("#f0dfb8", 0, eaves, width, floor - eaves);
  pen.box(SHADOW, 0, eaves, width, .25);
  pen.shape("#b5503c", [-.25, eaves], [.3, -.15], [width - .3, -.15], [width + .25, eaves]);
  for (let y = .4; y < eaves; y += .55) pen.box("#00000018", .25, y, width - .5, .06);
  for (let x = 1; x < width - 1; x += 2) if (x !== door?.[0]) pen.box("#8cc5e6", x + .15, eaves + .5, .7, .6, .08);
  if (door) pen.box(DARK_WOOD, door[0] + .1, door[1] - .3, .8, 1.3, [.3, .3, 0, 0]);
  pen.label(label, width / 2, eaves / 2 + .1);
}

function drawCharacter(pen, { kind, name, facing }) {
  const colour = kind === "farmer" ? "#3868c8" : colourOf(name);
  const glance = [0, .09, 0, -.09][facing] ?? 0;
  pen.oval(SHADOW, .5, .88, .34, .11);
  if (["farmer", "player", "villager"].includes(kind)) {
    pen.box(colour, .24, .3, .52, .58, .18);
    pen.oval(facing ? "#f6cda4" : DARK_WOOD, .5, .14, .26);
    if (kind === "villager") pen.oval(DARK_WOOD, .5, -.04, .25, .13);
    else pen.oval("#f7dc7a", .5, -.03, .42, .11), pen.box("#e9b93f", .3, -.27, .4, .24, [.14, .14, 0, 0]);
  } else {
    pen.box({ monster: "#a055c9", horse: WOOD }[kind] ?? "#f7f1e3", .1, .02, .8, .84, [.4, .4, .2, .2]);
  }
  if (facing) [.41, .59].forEach(x => pen.oval("#2b2118", x + glance, .19, .035, .05));
}

const TOOL_HEADS = {
  Axe: [[.55, .2], [.72, .1], [.92, .42], [.72, .48]],
  Pickaxe: [[.32, .14], [.76, .22], [.88, .68], [.66, .34]],
  Hoe: [[.62, .18], [.74, .16], [.92, .5], [.74, .56]],
  Scythe: [[.76, .2], [.42, .08], [.1, .3], [.44, .22], [.68, .34]],
  Weapon: [[.32, .58], [.86, .14], [.42, .68]],
};

function drawItem(pen, item) {
  if (item.tool === "Watering Can") {
    pen.line(STEEL, .1, [.6, .68], [.88, .38]);
    pen.line(STEEL, .06, [.24, .42], [.3, .22], [.52, .22], [.58, .42]);
    pen.box("#6aa9d4", .16, .38, .5, .46, .08);
  } else if (item.tool) {
    pen.line("#b98449", .1, [.2, .84], [.72, .26]);
    if (TOOL_HEADS[item.tool]) pen.shape(STEEL, ...TOOL_HEADS[item.tool]);
  } else if (item.is_seed) {
    pen.box("#ecd9a8", .22, .12, .56, .76, .08);
    pen.oval(colourOf(item.name), .5, .54, .16);
  } else {
    const art = { "(O)388": drawStump, "(O)390": drawStone, "(O)771": () => drawBlades(pen, LEAF, .7) }[item.id];
    if (art) art(pen);
    else pen.oval(colourOf(item.name), .5, .52, .3), pen.oval("#fff5", .4, .42, .09);
  }
}
