/** Puts the static site's parts together, in place of a server. Only shared/backend.js loads it. */

import { LOBBY, tableId } from "../shared/addresses.js";
import { language } from "../shared/language.js";
import { keepSeats, lostGames, recall, remember, seatTokens } from "../shared/storage.js";
import { preparedAnswer } from "./answers.js";
import { Downloads } from "./download.js";
import { Engine } from "./engine.js";
import * as notices from "./notices.js";
import { Launcher } from "./python/launcher.js";
import { games, storeSeats } from "./storage/games.js";
import { Snapshots } from "./storage/snapshots.js";
import { Tables } from "./storage/tables.js";
import { Tabs } from "./tabs.js";

/** @import { Backend } from "../shared/backend.js" */

const MAKES_A_TABLE = ["/api/tables", "/api/imports"];

const downloads = new Downloads();
downloads.onprogress = notices.showProgress;
const snapshots = new Snapshots();

const tabs = new Tabs(`hexstead ${LOBBY}`, {
  onchanged(id) {
    tables.outdate(id);
    engine.changed(id);
  },
  ondisplaced: notices.showDisplaced,
});

const tables = new Tables(games, {
  onwritten(ids) {
    notices.clearStorageTrouble();
    tabs.announce(ids);
  },
  ontrouble: notices.showStorageTrouble,
  onrestored(id) {
    if (seatTokens(id).length) keepSeats(id, seatTokens(id));
    notices.showRestored();
  },
  makeRoom: () => snapshots.discard(),
});

const engine = new Engine(new Launcher(downloads, snapshots), tables, {
  onstarting: () => notices.showProgress(null),
  onready: notices.hideProgress,
  async onfailure(error, started) {
    await notices.showFailure(error, started);
    downloads.forget();
  },
});

games.onlost = () => tableId() && tables.restore();

// The browser may keep a page that was left, and its workers with it.
addEventListener("pagehide", () => {
  tabs.release();
  engine.stop();
});

if (lostGames === null) notices.showStorageTrouble("blocked");
else if (lostGames) notices.showLost(lostGames);

/**
 * It waits for as long as Python takes to start.
 * @type {Backend["request"]}
 */
export async function request(method, url, token, body) {
  const [path] = url.split("?");
  const prepared = await preparedAnswer(() => downloads.answers(language), method, path, body);
  // Not sooner, or on a slow line the answers would queue behind Python's own files.
  engine.start();
  if (prepared) return { status: 200, type: "application/json", body: JSON.stringify(prepared) };
  const reply = await engine.request(method, url, token, body);
  if (reply.status < 300 && MAKES_A_TABLE.includes(path)) await keepTokens(JSON.parse(reply.body));
  return reply;
}

/** @type {Backend["connect"]} */
export async function connect(socket, url) {
  await tabs.hold(decodeURIComponent(url.split("/")[3]));
  askToKeepStorage();
  await engine.connect(socket, url);
}

/**
 * Before the page hears of a new table, so that no crash can part the two.
 * @param {{id: string, seats: {token: string | null}[]}} table
 */
async function keepTokens({ id, seats }) {
  // If there is no room, the page still remembers them, and the next one tries again.
  await storeSeats({ id, tokens: seats.flatMap(({ token }) => token ?? []) }).catch(() => {});
}

/** Once for each game, because some browsers put the question to the person. */
function askToKeepStorage() {
  if (recall("asked-to-keep", "") === tableId()) return;
  remember("asked-to-keep", tableId());
  // Plain http has no such request.
  navigator.storage?.persist?.().catch(() => {});
}
