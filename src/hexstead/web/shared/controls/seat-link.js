/** Links to hand to someone, with their QR codes: an invitation, or a seat's personal link. */

import { onSite } from "../addresses.js";
import { api } from "../api.js";
import { openDialog, toast } from "../dialog.js";
import { el } from "../dom.js";
import { taskButton } from "../forms.js";
import { t } from "../language.js";
import { explainServer } from "./needs-server.js";

/**
 * @param {{url: string, qr?: string, local: boolean}} link
 * @param {string} label Such as "Invite link".
 */
export function linkCard({ url, qr, local }, label) {
  const input = el("input", { readonly: true, value: url, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  async function copy() {
    input.select();
    // Browsers keep the clipboard API from plain HTTP, which is what a home network speaks.
    if (navigator.clipboard) await navigator.clipboard.writeText(url);
    else document.execCommand("copy");
    toast(t("The link is copied."));
  }
  return el(
    "div",
    { class: "stack link-card" },
    local &&
      el(
        "p",
        { class: "caution" },
        t(
          "Only this computer can open the link. To let other devices in, stop Hexstead and start it again like this. The table will still be here.",
        ),
        el("code", {}, "hexstead serve --share"),
      ),
    qr ? el("img", { src: qr, alt: t("QR code: {link}", { link: label }) }) : null,
    el("div", {}, input, taskButton(t("Copy"), copy)),
  );
}

/**
 * A button that shows a seat's personal link.
 * @param {string} id
 * @param {string} token
 * @param {string} name Of the seat's player.
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function seatLinkButton(id, token, name, attributes) {
  async function show() {
    if (onSite) return explainServer("link");
    const link = await api(`/api/tables/${id}/link`, { token });
    const warning = t(
      "Open it on another device to play on there. Keep it to yourself: whoever has it can play as {name}.",
      { name },
    );
    openDialog(
      t("{name}'s personal link", { name }),
      el("div", { class: "stack" }, el("p", {}, warning), linkCard(link, t("Personal link"))),
    );
  }
  return taskButton(t("Your seat's link"), show, attributes);
}
