import assert from "node:assert/strict";
import { test } from "node:test";
import { aim, BRUSH_SETS, terrainsOnAMap } from "../../src/hexstead/web/lobby/map/brushes.js";
import { Checker } from "../../src/hexstead/web/lobby/map/checker.js";
import { firstDraft, keep, kept } from "../../src/hexstead/web/lobby/map/drafts.js";
import * as edits from "../../src/hexstead/web/lobby/map/edits.js";
import * as grid from "../../src/hexstead/web/lobby/map/grid.js";
import { History } from "../../src/hexstead/web/lobby/map/history.js";
import { numbersIn, poolNameIn } from "../../src/hexstead/web/lobby/map/typed.js";
import { placeOf, verdictInWords } from "../../src/hexstead/web/lobby/map/verdict.js";
import { stampTyper } from "../../src/hexstead/web/lobby/stamps.js";
import { ApiError } from "../../src/hexstead/web/shared/api.js";

const { cellAt, roundIsland } = edits;
/** No preset has these, so the editor can know them only from the description. */
const COMPONENTS = {
  terrains: [
    { name: "glass", resource: "glass", numbers: [0, 1, 4, 10] },
    { name: "crater", resource: null, numbers: [0] },
  ],
  harbours: ["glass", "any"],
};

function paint(map, set, label, at, turn = 0) {
  const brush = BRUSH_SETS[set].brushes(map, COMPONENTS).find((one) => one.label === label);
  return brush.put(map, { at, turn }, !brush.isOn?.(map, { at, turn }));
}

test("a point near any corner of a hex is in that hex", () => {
  for (const [at] of grid.disc(3)) {
    const { x, y } = grid.layout.centre(at);
    for (let turn = 0; turn < 6; turn++) {
      const angle = ((60 * turn + 30) * Math.PI) / 180;
      const point = { x: x + 97 * Math.cos(angle), y: y + 97 * Math.sin(angle) };
      assert.deepEqual(grid.hexAt(point), at);
      assert.equal(grid.turnsTowards(at, point, "corner")[0], turn);
    }
  }
});

test("a quick stroke leaves no gaps, and the arrows keep to a column", () => {
  const line = grid.hexesAlong(grid.layout.centre([0, -2]), grid.layout.centre([0, 2]));
  assert.equal(line.join(" "), "0,-2 0,-1 0,0 0,1 0,2");
  const walk = (at, ...keys) => keys.reduce(grid.stepBy, at);
  for (const at of [
    [0, 0],
    [3, -1],
  ]) {
    assert.deepEqual(walk(at, "ArrowUp", "ArrowDown"), at);
    assert.equal(grid.layout.centre(walk(at, "ArrowUp", "ArrowUp")).x, grid.layout.centre(at).x);
  }
});

test("a hex keeps its number only under a terrain that takes one", () => {
  const numbered = paint(roundIsland(1), "numbers", "4", [0, 0]);
  const after = (label) => cellAt(paint(numbered, "land", label, [0, 0]), [0, 0]).number;
  assert.deepEqual(["Glass", "Gold", "Crater", "Sea", "Fog"].map(after), [4, 4, null, null, null]);
  assert.equal(paint(numbered, "numbers", "4", [5, 5]), numbered);
  assert.equal(paint(numbered, "land", "Hole", [0, 0]).hexes.length, 6);
});

test("a game's own numbers are not offered where a map cannot have them", () => {
  const base = { terrains: [{ resource: "wood", numbers: [4, 5, 10] }] };
  const terrains = terrainsOnAMap(COMPONENTS, base);
  const labels = BRUSH_SETS.numbers.brushes(roundIsland(1), { terrains }).map(({ label }) => label);
  assert.deepEqual(labels, ["4", "10", "Dealt"]);
});

test("fog brings one pool, and a removed pool leaves nothing that names it", () => {
  let map = edits.setPool(roundIsland(1), "mist", {});
  map = paint(paint(map, "land", "Fog", [2, 0]), "land", "Fog", [3, 0]);
  assert.deepEqual(map.pools, { mist: {}, mist2: { fog: true } });
  map = paint(map, "land", "Pool mist", [0, 0]);
  map = paint(map, "numbers", "From mist", [0, 1]);
  map = paint(map, "harbours", "Pool mist", [-1, 0], 3);
  const uses = (drawn) => JSON.stringify(drawn).match(/mist"/g)?.length ?? 0;
  assert.deepEqual([map, edits.removePool(map, "mist")].map(uses), [4, 0]);
});

test("a side has one harbour, from whichever hex it is drawn", () => {
  const ashore = paint(roundIsland(0, 1), "harbours", "Glass", [0, 0], 0);
  const afloat = paint(ashore, "harbours", "3:1", [1, 0], 3);
  assert.deepEqual(cellAt(afloat, [0, 0]).harbours, {});
  assert.deepEqual(cellAt(afloat, [1, 0]).harbours, { w: "any" });
  assert.deepEqual(cellAt(paint(afloat, "harbours", "None", [0, 0], 0), [1, 0]).harbours, {});
});

test("a harbour goes to the nearest coast of the hex that was tapped", () => {
  const { x, y } = grid.layout.centre([1, 0]);
  const inland = { x: x - 40, y: y + 10 };
  assert.equal(grid.SIDES[aim(roundIsland(1), { part: "side" }, [1, 0], inland).turn], "se");
});

test("the robber moves, starts add up, and a corner opens from any of its hexes", () => {
  const twice = (label) =>
    paint(paint(roundIsland(1), "marks", label, [0, 0]), "marks", label, [1, 0]);
  const marks = (map) => map.hexes.flatMap((cell) => cell.marks);
  assert.deepEqual(marks(twice("Robber")), ["robber"]);
  assert.deepEqual(marks(twice("Start")), ["start", "start"]);
  const closed = paint(roundIsland(1), "marks", "Closed corner", [0, 0], 0);
  assert.deepEqual(marks(closed), ["closed=se"]);
  for (const [at, corner] of [
    [[1, 0], "sw"],
    [[0, 1], "n"],
  ])
    assert.deepEqual(
      marks(paint(closed, "marks", "Closed corner", at, grid.CORNERS.indexOf(corner))),
      [],
    );
});

test("every brush is reached by typing its keys", () => {
  const map = edits.setPool(roundIsland(1), "far", {});
  for (const { brushes } of Object.values(BRUSH_SETS)) {
    const all = brushes(map, COMPONENTS);
    for (const brush of all) {
      const typed = stampTyper();
      assert.equal([...brush.keys].map((key) => typed(key, all)).at(-1), brush, brush.label);
    }
  }
});

test("a stroke is undone as one, and a new one forgets what could be redone", () => {
  const history = new History("");
  for (const [value, stroke] of [
    ["a", 1],
    ["ab", 1],
    ["abc", 2],
  ])
    history.set(value, stroke);
  const after = (way) => {
    history[way]();
    return history.now;
  };
  assert.deepEqual(["undo", "undo", "undo", "redo"].map(after), ["ab", "", "", "ab"]);
  history.set("abd", 2);
  assert.deepEqual(["redo", "undo"].map(after), ["abd", "ab"]);
});

const turn = () => new Promise(setImmediate);

function slowServer() {
  const asked = [];
  const ask = (draft) => new Promise((answer, fail) => asked.push({ draft, answer, fail }));
  return {
    asked,
    checker: new Checker(
      ask,
      () => {},
      async () => {},
    ),
  };
}

test("a late answer is not taken for a newer draft's", async () => {
  const { asked, checker } = slowServer();
  checker.check("old");
  await turn();
  const waiting = checker.settled();
  for (const draft of ["skipped", "new"]) checker.check(draft);
  assert.equal(await waiting, null);
  asked[0].answer("playable");
  await turn();
  assert.equal(checker.answer, null);
  assert.deepEqual(
    asked.map(({ draft }) => draft),
    ["old", "new"],
  );
  asked[1].answer("faulty");
  assert.equal(await checker.settled(), "faulty");
});

test("a lost request is sent again, until the editor closes", async () => {
  const { asked, checker } = slowServer();
  checker.check("draft");
  await turn();
  asked[0].fail(new ApiError("Gone.", 0));
  assert.deepEqual([await checker.settled(), checker.outage], [null, "Gone."]);
  await turn();
  checker.stop();
  asked[1].fail(new ApiError("Gone.", 0));
  await turn();
  assert.equal(asked.length, 2);
});

test("a drawing outlasts any number of other maps that the lobby opens", async (context) => {
  context.mock.method(globalThis, "fetch", async () => Response.json({ map: roundIsland(0) }));
  const drawing = { rules: "base", options: {}, map: roundIsland(1), edited: true };
  const lobby = (map) => ({ wishes: { options: { map } }, choice: { rules: "base" }, verdict: {} });
  keep({ draft: drawing, unused: true });
  assert.deepEqual(await firstDraft(lobby(undefined)), drawing);
  for (let n = 0; n < 20; n++) assert.equal((await firstDraft(lobby(`${n}`))).map.hexes.length, 1);
  assert.deepEqual(kept().earlier, [drawing]);
});

test("a pool's fault marks its hexes and leads to its form", () => {
  const map = paint(edits.setPool(roundIsland(1), "far", {}), "land", "Pool far", [1, 0]);
  const fault = { reason: "too few", key: ["pools", "far", "numbers"] };
  assert.deepEqual(placeOf(fault, map), { hexes: [[1, 0]], tab: "pools", pool: "far" });
  assert.equal(verdictInWords({ fault }), "Pool far: too few.");
});

test("typed lists and names are read as people write them", () => {
  assert.deepEqual(["4, 5  9", "2 x", " "].map(numbersIn), [[4, 5, 9], [2, "x"], undefined]);
  assert.equal(poolNameIn(" Far-off Isles! "), "far_off_isles");
});
