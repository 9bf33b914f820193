/**
 * A worker for code that nobody vouches for. It lives in a frame with no origin, so the browser
 * gives it no storage, and under a policy that allows it no request.
 */

import { fileAddress } from "../shared/addresses.js";
import { el } from "../shared/dom.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; worker-src blob: data:";
const SCRIPTS = [
  "workbench/frame.js",
  "site/python/boot.js",
  "site/python/channel.js",
  "site/python/worker.js",
];

/** @returns {import("../site/python/python.js").WorkerLike} */
export function sandboxedWorker() {
  const { port1, port2 } = new MessageChannel();
  const frame = el("iframe", { sandbox: "allow-scripts", hidden: true });
  /** @type {import("../site/python/python.js").WorkerLike} */
  const worker = {
    onmessage: null,
    onerror: null,
    postMessage: (message) => port1.postMessage(message),
    terminate() {
      port1.close();
      frame.remove();
    },
  };
  port1.onmessage = (event) => worker.onmessage?.(event);
  document.body.append(frame);
  Promise.all(SCRIPTS.map(textOf)).then(
    ([own, boot, channel, code]) => {
      frame.onload = () =>
        frame.contentWindow?.postMessage({ boot, channel, worker: code }, "*", [port2]);
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${own}</script>`;
    },
    ({ message }) => worker.onerror?.(new ErrorEvent("error", { message })),
  );
  return worker;
}

/** @param {string} path */
export async function textOf(path) {
  const response = await fetch(fileAddress(path));
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  return response.text();
}
