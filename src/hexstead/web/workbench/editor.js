/** A text area for Python, over a coloured copy of its text that has the line numbers. */

import { el, fill } from "../shared/dom.js";
import { t } from "../shared/language.js";

const INDENT = "    ";
const KEYWORDS =
  "and|as|assert|break|class|continue|def|del|elif|else|except|finally|for|from|if|import|in|is|lambda|not|or|pass|raise|return|try|while|with|yield|None|True|False";
const TOKEN = new RegExp(
  String.raw`(#.*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\b(?:${KEYWORDS})\b)`,
);

export class Editor {
  #area = el("textarea", {
    id: "code",
    "aria-label": t("The variant's Python"),
    "aria-describedby": "editor-help",
    lang: "en",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
  });
  #copy = el("div", { class: "editor-copy", "aria-hidden": true });
  /** The tokens of each line as it is drawn. @type {string[]} */
  #drawn = [];
  #tabLeaves = false;
  node = el("div", { class: "editor" }, el("div", {}, this.#copy, this.#area));

  /** @param {(code: string, foreign: boolean) => void} onedit `foreign`: lines came from outside. */
  constructor(onedit) {
    let [foreign, copied] = [false, ""];
    /** @param {DataTransfer | null} data */
    const arrives = (data) => {
      const text = (data?.getData("text/plain") ?? "").replace(/\r\n?/g, "\n").trim();
      foreign = !this.#area.value.includes(text) && !copied.includes(text);
    };
    this.#area.oncut = () => {
      copied = this.#area.value;
    };
    this.#area.onpaste = (event) => arrives(event.clipboardData);
    this.#area.ondrop = (event) => arrives(event.dataTransfer);
    this.#area.onkeydown = (event) => this.#press(event);
    this.#area.oninput = () => {
      this.#draw();
      onedit(this.#area.value, foreign);
      foreign = false;
    };
  }

  /** @param {string} code */
  load(code) {
    this.#area.value = code;
    this.#draw();
    this.node.scrollTo(0, 0);
  }

  /** @param {number | null} line Counted from 1. It is marked until the next edit. */
  mark(line) {
    this.#copy.querySelector(".faulty")?.classList.remove("faulty");
    const row = line ? this.#copy.children[line - 1] : null;
    if (!(row instanceof HTMLElement)) return;
    row.classList.add("faulty");
    this.node.scrollTo(0, row.offsetTop - this.node.clientHeight / 2);
  }

  /** @param {number} line */
  goTo(line) {
    const lines = this.#area.value.split("\n");
    const before = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const at = before + Math.max(0, lines[line - 1]?.search(/\S/) ?? 0);
    this.#area.setSelectionRange(at, at);
    this.#area.focus({ preventScroll: true });
    this.mark(line);
    this.node.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    this.mark(null);
    const lines = tokensByLine(this.#area.value);
    while (this.#copy.children.length > lines.length) this.#copy.lastChild?.remove();
    this.#drawn = lines.map((tokens, n) => {
      const [row, key] = [this.#copy.children[n], JSON.stringify(tokens)];
      if (row && key === this.#drawn[n]) return key;
      const spans = tokens.map(([kind, text]) => (kind ? el("span", { class: kind }, text) : text));
      fill(row ?? this.#copy.appendChild(el("div")), spans);
      return key;
    });
    this.#area.scrollTo(0, 0);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { value, selectionStart: start, selectionEnd: end } = this.#area;
    const lineStart = start && value.lastIndexOf("\n", start - 1) + 1;
    const leaves = this.#tabLeaves;
    if (event.key !== "Shift") this.#tabLeaves = event.key === "Escape";
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.key === "Enter") {
      const line = value.slice(lineStart, start);
      insert(`\n${/^ */.exec(line)?.[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
    } else if (event.key !== "Tab" || leaves) return;
    else if (start === end && !event.shiftKey) insert(INDENT);
    else {
      const lineEnd = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
      const lines = value.slice(lineStart, lineEnd);
      const moved = event.shiftKey
        ? lines.replace(/^ {1,4}/gm, "")
        : lines.replace(/^(?=.)/gm, INDENT);
      this.#area.setSelectionRange(lineStart, lineEnd);
      insert(moved);
      if (start !== end) this.#area.setSelectionRange(lineStart, lineStart + moved.length);
    }
    event.preventDefault();
  }
}

/** @param {string} text Put in as if typed, which alone keeps the browser's undo working. */
function insert(text) {
  document.execCommand("insertText", false, text);
}

/**
 * @param {string} code
 * @returns {[kind: string, text: string][][]}
 */
function tokensByLine(code) {
  /** @type {[string, string][][]} */
  const lines = [[]];
  for (const [n, token] of code.split(TOKEN).entries()) {
    const kind =
      n % 2 ? ({ "#": "comment", '"': "string", "'": "string" }[token[0]] ?? "keyword") : "";
    for (const [more, text] of token.split("\n").entries()) {
      if (more) lines.push([]);
      if (text) lines.at(-1)?.push([kind, text]);
    }
  }
  return lines;
}
