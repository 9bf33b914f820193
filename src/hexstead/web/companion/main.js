/** The companion's page, for a game that is played on a real board. */

import { onSite, redirectTo, tableId } from "../shared/addresses.js";
import { api, PATIENCE_SECONDS, untilAnswered } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { failureNotice } from "../shared/forms.js";
import { t } from "../shared/language.js";
import { addressOf } from "../shared/storage.js";
import { Link } from "./link.js";
import { Page } from "./page.js";
import { stayAwake } from "./stay-awake.js";

const id = tableId();

/** @param {unknown} error */
function fail(error) {
  document.querySelector("dialog")?.close();
  byId("companion").hidden = byId("opening").hidden = true;
  const notice = failureNotice(t("This table cannot be opened"), error);
  document.body.append(el("main", { class: "page" }, notice));
}

/** @param {import("./types.js").CompanionRules} rules */
function open(rules) {
  if (onSite && !rules.companion) return redirectTo(addressOf("table", id));
  /** @type {Page | undefined} */
  let page;
  const link = new Link(id, {
    onfailure: fail,
    onchange() {
      if (link.connection.state?.status === "waiting") return redirectTo(addressOf("join", id));
      page ??= new Page(rules, link);
      page.companion.draw();
    },
  });
  addEventListener("online", () => link.connection.check());
  document.addEventListener("visibilitychange", () => document.hidden || link.connection.check());
  stayAwake();
}

const askForRules = () => api(`/api/tables/${id}/rules`, { seconds: PATIENCE_SECONDS });
untilAnswered(askForRules).then(open, fail);
