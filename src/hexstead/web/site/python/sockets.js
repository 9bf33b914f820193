/** The page's ends of the sockets that one Python serves. */

/** @import { SocketLike } from "../../shared/backend.js" */

/** As from a server that restarts: the table's page connects again. */
const RESTARTING = 1012;

export class Sockets {
  /** @type {Map<number, SocketLike>} */
  #open = new Map();
  #count = 0;

  /** What the worker calls. @type {import("./channel.js").Methods} */
  methods = {
    message: (number, data) => this.#open.get(number)?.onmessage?.({ data }),
    closed: (number, code, reason) => this.#close(number, code, reason),
  };

  /**
   * Bring a socket to life, unless it has been closed meanwhile.
   * @param {import("./python.js").Python} python
   * @param {SocketLike} socket
   * @param {string} url
   */
  connect(python, socket, url) {
    if (!socket.onopen) return;
    if (python.ended) return socket.onclose?.({ code: RESTARTING, reason: "" });
    const number = ++this.#count;
    this.#open.set(number, socket);
    socket.send = (text) => python.tell("send", number, text);
    socket.close = () => {
      this.#open.delete(number);
      python.tell("close", number);
    };
    python.tell("connect", number, url);
    socket.onopen();
  }

  closeAll() {
    for (const number of [...this.#open.keys()]) this.#close(number, RESTARTING, "");
  }

  /** @type {(number: number, code: number, reason: string) => void} */
  #close(number, code, reason) {
    const socket = this.#open.get(number);
    this.#open.delete(number);
    socket?.onclose?.({ code, reason });
  }
}
