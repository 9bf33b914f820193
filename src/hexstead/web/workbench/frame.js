/**
 * The sandbox's only script, which the page's policy names by its hash. It starts the site's usual
 * worker from source text, since it can fetch nothing, and passes messages on.
 */

/** @param {string} code */
const addressOf = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

addEventListener("message", function start({ source, data, ports: [port] }) {
  if (source !== parent) return;
  removeEventListener("message", start);
  // A worker with no origin cannot load its frame's blobs, so it makes its own.
  const starter = `
    const { boot, channel, worker } = ${JSON.stringify(data)};
    const addressOf = ${addressOf};
    const code = worker.replace("./boot.js", addressOf(boot)).replace("./channel.js", addressOf(channel));
    await import(addressOf(code));
    postMessage("listening");`;
  const address = `data:text/javascript,${encodeURIComponent(starter)}`;
  const worker = new Worker(address, { type: "module" });
  worker.onerror = (event) => {
    event.preventDefault();
    port.postMessage({ name: "died", values: [event.message || "The sandbox did not start."] });
  };
  worker.onmessage = () => {
    worker.onmessage = ({ data }) => port.postMessage(data);
    port.onmessage = ({ data }) => worker.postMessage(data);
  };
});
