/** Small charts. Their labels are HTML placed by percentages, so they fit any width unscaled. */

import { el, svg } from "./dom.js";
import { locale } from "./language.js";
import { emblem } from "./players.js";

/**
 * @typedef {object} Line
 * @property {string} name
 * @property {string} colour A player's colour, whose shape also marks the line.
 * @property {[number, number][]} points
 *
 * @typedef {object} Axis
 * @property {number} max
 * @property {[number, string][]} ticks Each value with its label.
 * @property {number} [min]
 *
 * @typedef {{label: string, value: number, mark: number}} Column
 */

const MARKS_PER_LINE = 3;

/** @param {number} fraction Of a length, for CSS. */
export const share = (fraction) => `${(100 * fraction).toFixed(2)}%`;

/**
 * An axis from 0 with a few round ticks.
 * @param {number} max
 * @param {number} [most] How many steps at most.
 * @returns {Axis}
 */
export function wholeAxis(max, most = 6) {
  const steps = [1, 10, 100, 1000].flatMap((power) => [power, 2 * power, 5 * power]);
  const step = steps.find((size) => max / size <= most) ?? max;
  const values = Array.from({ length: Math.floor(max / step) + 1 }, (_, n) => n * step);
  return { max, ticks: values.map((value) => [value, String(value)]) };
}

/**
 * @param {string} summary What the chart shows, for those who cannot see it.
 * @param {Line[]} lines
 * @param {{x: Axis, y: Axis, across: string, onpick?: (x: number) => void}} frame
 *   `across` names the x axis. With `onpick` the chart has a cursor, at the share `--cursor`.
 */
export function lineChart(summary, lines, { x, y, across, onpick }) {
  /** @type {(axis: Axis, value: number) => number} */
  const along = ({ min = 0, max }, value) => (value - min) / (max - min || 1);
  /** @param {[number, number]} point */
  const spot = ([left, up]) => ({ left: share(along(x, left)), bottom: share(along(y, up)) });
  const strokes = lines.flatMap(({ colour, points }) => {
    const d = `M${points.map(([left, up]) => `${along(x, left)} ${1 - along(y, up)}`).join("L")}`;
    return ["edge", "core"].map((part) => svg("path", { class: part, d, "data-colour": colour }));
  });
  // The marks are staggered, so that lines which run together can still be told apart.
  const marks = lines.flatMap(({ colour, points }, line) =>
    Array.from({ length: MARKS_PER_LINE }, (_, n) => {
      const place = (n + (line + 1) / lines.length) / MARKS_PER_LINE;
      const point = points[Math.round(place * (points.length - 1))];
      return el("span", { class: "chart-mark", style: spot(point) }, emblem(colour));
    }),
  );
  const plot = el(
    "div",
    { class: onpick ? "chart-plot pickable" : "chart-plot", role: "img", "aria-label": summary },
    y.ticks.map(([value, label]) =>
      el("span", { class: "chart-level", style: { bottom: share(along(y, value)) } }, label),
    ),
    x.ticks.map(([value, label]) =>
      el("span", { class: "chart-tick", style: { left: share(along(x, value)) } }, label),
    ),
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true }, strokes),
    marks,
  );
  plot.addEventListener("click", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    const { min = 0, max } = x;
    onpick?.(min + ((clientX - left) / width) * (max - min));
  });
  const keys = lines.map(({ name, colour }) => [emblem(colour), name]);
  return el(
    "div",
    { class: "chart" },
    plot,
    el("p", { class: "chart-across" }, across),
    legend(keys),
  );
}

/**
 * Bars, each in front of a pale one to compare it against.
 * @param {Column[]} columns
 * @param {{value: string, mark: string}} names What the bars and the marks stand for.
 */
export function columnChart(columns, names) {
  const top = Math.max(1, ...columns.flatMap(({ value, mark }) => [value, mark]));
  const summary = columns.map(
    ({ label, value, mark }) =>
      `${label}: ${names.value} ${value}, ${names.mark} ${mark.toLocaleString(locale, { maximumFractionDigits: 1 })}`,
  );
  const bars = columns.map(({ label, value, mark }) =>
    el(
      "div",
      { style: { "--value": share(value / top), "--mark": share(mark / top) } },
      el("div", { class: "column" }, el("b", {}, value)),
      label,
    ),
  );
  return el(
    "div",
    { class: "chart" },
    el("div", { class: "chart-columns", role: "img", "aria-label": summary.join("; ") }, bars),
    legend([
      [swatch("var(--sea-light)"), names.value],
      [el("i", { class: "swatch ghost-bar" }), names.mark],
    ]),
  );
}

/** @param {string} paint Any CSS colour. */
export function swatch(paint) {
  return el("i", { class: "swatch", style: { background: paint } });
}

/** @param {(Node | string)[][]} keys Each a picture and its words. */
export function legend(keys) {
  return el(
    "p",
    { class: "legend" },
    keys.map((key) => el("span", { class: "name" }, key)),
  );
}
