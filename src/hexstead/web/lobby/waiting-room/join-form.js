/** Taking an open seat, with a name and a colour. */

import { el, fill, keepingFocus } from "../../shared/dom.js";
import { taskButton } from "../../shared/forms.js";
import { t } from "../../shared/language.js";
import { COLOURS } from "../../shared/players.js";
import { colourPicker, LONGEST_NAME } from "../../shared/seating.js";
import { recall, remember } from "../../shared/storage.js";

/** @import { Player } from "../../types.js" */

/** @param {(looks: {name?: string, colour: string}) => Promise<void>} onjoin */
export function joinForm(onjoin) {
  let colour = "";
  const name = el("input", {
    "aria-label": t("Your name"),
    placeholder: t("Your name"),
    maxlength: LONGEST_NAME,
    value: recall("guest-name", ""),
  });
  const picker = el("span");
  async function join() {
    if (node.dataset.seated === "false") remember("guest-name", name.value);
    await onjoin({ name: name.value.trim() || undefined, colour });
    name.value = "";
  }
  const form = el(
    "form",
    { class: "join-form" },
    picker,
    name,
    taskButton(t("Take a seat"), join, { class: "primary" }),
  );
  const node = el("div");
  return {
    node,
    /**
     * @param {Player[]} players
     * @param {boolean} seated
     */
    offer(players, seated) {
      const taken = players
        .filter((player) => player.kind !== "open")
        .map((player) => player.colour);
      const free = COLOURS.filter((one) => !taken.includes(one));
      if (!free.includes(colour))
        colour = players.find((player) => player.kind === "open")?.colour ?? free[0];
      const attributes = { "aria-label": t("Your colour"), "data-key": "colour" };
      keepingFocus(() =>
        fill(
          picker,
          colourPicker(
            free,
            colour,
            (one) => {
              colour = one;
            },
            attributes,
          ),
        ),
      );
      if (node.dataset.seated === String(seated)) return;
      node.dataset.seated = String(seated);
      if (seated) name.value = "";
      fill(
        node,
        seated
          ? el("details", {}, el("summary", {}, t("Add a player at this screen")), form)
          : form,
      );
    },
  };
}
