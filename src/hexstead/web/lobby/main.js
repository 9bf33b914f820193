/** The lobby's page also serves invitations, whose address names a table. */

import { tableId } from "../shared/addresses.js";
import { languagePicker } from "../shared/controls/language-picker.js";
import { byId, fill } from "../shared/dom.js";
import { failureNotice } from "../shared/forms.js";
import { t } from "../shared/language.js";
import { showLobby } from "./lobby.js";
import { showWaitingRoom } from "./waiting-room/page.js";

const main = byId("main");
const invitedTo = tableId();
document.querySelector(".masthead")?.append(languagePicker());

try {
  await (invitedTo ? showWaitingRoom(main, invitedTo) : showLobby(main));
} catch (error) {
  const title = invitedTo ? t("This invitation does not work") : t("The lobby did not open");
  fill(main, failureNotice(title, error));
}
