/** The table page. */

import { onSite, redirectTo, tableId } from "../shared/addresses.js";
import { api, untilAnswered } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { failureNotice } from "../shared/forms.js";
import { t } from "../shared/language.js";
import { addressOf } from "../shared/storage.js";
import { Screen } from "./network/shared-screen.js";
import { Page } from "./page.js";

const RULES_SECONDS = 10;
const id = tableId();

/** @param {unknown} error */
function fail(error) {
  document.querySelector("dialog")?.close();
  byId("table").hidden = byId("opening").hidden = true;
  const notice = failureNotice(t("This table cannot be opened"), error);
  document.body.append(el("main", { class: "page" }, notice));
}

/** @param {import("../types.js").Rules} rules */
function sitDown(rules) {
  // A server would have sent the companion's page.
  if (onSite && "companion" in rules) return redirectTo(addressOf("companion", id));
  /** @type {Page | undefined} */
  let page;
  const screen = new Screen(id, {
    onfailure: fail,
    onchange() {
      if (screen.connection.state?.status === "waiting") return redirectTo(addressOf("join", id));
      page ??= new Page(rules, screen);
      page.table.draw();
    },
  });
  // A socket from before a sleep or a change of network may look open for minutes.
  addEventListener("online", () => screen.check());
  document.addEventListener("visibilitychange", () => document.hidden || screen.check());
}

untilAnswered(() => api(`/api/tables/${id}/rules`, { seconds: RULES_SECONDS })).then(sitDown, fail);
