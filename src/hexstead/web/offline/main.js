/** Starts the static site's service worker, and says whether the site will work offline. */

import { fileAddress, LOBBY } from "../shared/addresses.js";
import { toast } from "../shared/dialog.js";
import { el, fill } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** The page's own files come first, and so does the start of Python. */
const HEAD_START_MS = 1500;
const APP = fileAddress("").slice(LOBBY.length, -1);

const status = el("p", { id: "offline", role: "status" });
const licences = el("a", { href: fileAddress("licences.txt") }, t("Licences"));
// Only the lobby has a footer.
document.querySelector("footer")?.append(status, el("p", {}, licences));

/**
 * @param {"keeping" | "ready" | "newer" | "failed" | "unable"} state
 * @param {...import("../shared/dom.js").Child} words
 */
function say(state, ...words) {
  document.documentElement.dataset.offline = state;
  fill(status, ...words);
}

function sayFailed() {
  const words = t(
    "Hexstead could not be saved for playing offline. The connection may have failed, or storage is full or blocked.",
  );
  say("failed", words, " ", el("button", { class: "small", onclick: keep }, t("Try again")));
}

/**
 * Ask the service worker that is in charge whether it has every file.
 * @param {ServiceWorker} worker
 * @param {boolean} [isNews]
 */
function check(worker, isNews) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: { app, kept } }) => {
    if (!kept) return sayFailed();
    if (app !== APP) {
      const reload = el(
        "button",
        { class: "small", onclick: () => location.reload() },
        t("Reload"),
      );
      return say("newer", t("A new version of Hexstead is ready."), " ", reload);
    }
    const ready = t("Hexstead is saved on this device, and works offline.");
    say("ready", ready);
    if (isNews) toast(ready);
  };
  worker.postMessage("check", [port2]);
}

async function keep() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) check(serviceWorker.controller);
  else say("keeping", t("Saving Hexstead for playing offline…"));
  try {
    const { active, installing } = await serviceWorker.register(`${LOBBY}service-worker.js`);
    if (serviceWorker.controller) return;
    // A forced reload leaves a page without its service worker.
    if (active) return check(active);
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !serviceWorker.controller) sayFailed();
    });
  } catch {
    if (!serviceWorker.controller) sayFailed();
  }
}

/** @param {ServiceWorkerContainer} serviceWorker */
function start(serviceWorker) {
  // While this is held, the files of this page's version are not thrown out.
  const name = `hexstead ${location.origin}${LOBBY} ${APP}`;
  navigator.locks.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  serviceWorker.addEventListener("controllerchange", () => {
    if (serviceWorker.controller) check(serviceWorker.controller, true);
  });
  addEventListener("online", keep);
  if (serviceWorker.controller) keep();
  else setTimeout(keepOnceStarted, HEAD_START_MS);
}

function keepOnceStarted() {
  const isStarting = document.querySelector(".site-progress:not([hidden])");
  if (isStarting) setTimeout(keepOnceStarted, HEAD_START_MS);
  else keep();
}

if ("serviceWorker" in navigator) start(navigator.serviceWorker);
else if (isSecureContext)
  say("unable", t("This browser cannot save Hexstead for playing offline."));
else say("unable", t("To work offline, Hexstead must be opened at an https address."));
