/** The kit to print, on the static site: what a server would send for /api/kit becomes this page. */

import { api } from "../shared/api.js";
import { byId, fill } from "../shared/dom.js";
import { failureNotice } from "../shared/forms.js";
import { t } from "../shared/language.js";

try {
  const text = await api(`/api/kit${location.search}`);
  const kit = new DOMParser().parseFromString(text, "text/html");
  document.documentElement.replaceWith(kit.documentElement);
} catch (error) {
  fill(byId("main"), failureNotice(t("There is no kit to show"), error));
}
