import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { paintOf } from "../../src/hexstead/web/board/paint.js";
import { COLOURS, SHAPES } from "../../src/hexstead/web/shared/players.js";

const WEB = fileURLToPath(new URL("../../src/hexstead/web", import.meta.url));
const FILES = readdirSync(WEB, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.\w+$/.test(path));
const COMMON = FILES.filter((path) => /^(shared|board|table|types)\b/.test(path));
const VARIANT_WORDS =
  /\b(lakes?|thief|cars?|monopoly|rally|terraform\w*|checkpoint|reserves?|fares?|ferry)\b/i;

const read = (path) => readFileSync(join(WEB, path), "utf8");

test("shared, board and table code name nothing of a variant's", () => {
  assert.ok(COMMON.length > 50);
  assert.match(read("variants/rally/table.js"), VARIANT_WORDS);
  assert.deepEqual(
    COMMON.filter((path) => VARIANT_WORDS.test(read(path))),
    [],
  );
});

test("only the lists in variants/ reach into a variant's folder", () => {
  const outside = FILES.filter((path) => !path.startsWith("variants/"));
  assert.deepEqual(
    outside.filter((path) => /variants\/\w+\//.test(read(path))),
    [],
  );
});

test("no style depends on words that are translated", () => {
  const byWords = /\[(aria-label|title|alt|placeholder)\W?=/;
  assert.match('.stamps[aria-label="Marks"]', byWords);
  assert.deepEqual(
    FILES.filter((path) => /\.(css|js)$/.test(path) && byWords.test(read(path))),
    [],
  );
});

test("no folder has more than 20 modules", () => {
  const folders = FILES.filter((path) => path.endsWith(".js")).map(dirname);
  const crowded = folders.filter((folder) => folders.filter((f) => f === folder).length > 20);
  assert.deepEqual([...new Set(crowded)], []);
});

test("eight seats each have a colour and a shape of their own", () => {
  const theme = read("shared/styles/theme.css");
  const paints = COLOURS.map(
    (colour) => theme.match(`data-colour="${colour}"\\] {\\s+--player: (#\\w+)`)[1],
  );
  assert.equal(new Set(paints).size, 8);
  assert.equal(new Set(Object.values(SHAPES)).size, 8);
});

test("unknown resources get colours that differ, whatever their names hold", () => {
  const paints = ["cloth", "coin", "fish", "oil) url(x"].map(paintOf);
  for (const paint of paints) assert.match(paint, /^(var\(--[\w-]+, )+hsl\(\d+ \d+% \d+%\)+$/);
  assert.equal(new Set(paints.map((paint) => paint.split(",").at(-1))).size, 4);
});
