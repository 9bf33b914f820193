/** A finished game: its outcome, the viewer, the review and the statistics. */

import { tableId } from "../shared/addresses.js";
import { ApiError } from "../shared/api.js";
import { languagePicker } from "../shared/controls/language-picker.js";
import { byId, el, fill } from "../shared/dom.js";
import { failureNotice } from "../shared/forms.js";
import { t } from "../shared/language.js";
import { addressOf } from "../shared/storage.js";
import { outcomeCard } from "./outcome.js";
import { openReplay } from "./replay.js";
import { reviewCards } from "./review.js";
import { statisticsCards } from "./statistics.js";
import { viewerCard } from "./viewer.js";

const main = byId("main");
const id = tableId();
document.querySelector(".masthead")?.append(languagePicker());

try {
  const replay = await openReplay(id);
  document.title = `${t("Replay")}: ${replay.rules.title} · Hexstead`;
  // The server analyses one thing at a time, and the statistics are much the quicker.
  const statistics = statisticsCards(replay);
  // Nobody can judge a move at a real table, where the hands are not known.
  const review = !("companion" in replay.rules) && reviewCards(replay);
  fill(main, outcomeCard(replay), viewerCard(replay), review, statistics);
  const followAddress = () =>
    replay.goTo(Number(/^#move=(\d+)$/.exec(location.hash)?.[1] ?? replay.opening));
  addEventListener("hashchange", followAddress);
  followAddress();
} catch (error) {
  const unfinished = error instanceof ApiError && error.status === 409;
  const way =
    unfinished &&
    el("a", { class: "button primary", href: addressOf("table", id) }, t("Go to the table"));
  fill(main, failureNotice(t("There is no replay to show"), error, way));
}
