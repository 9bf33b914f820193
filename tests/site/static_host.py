"""A plain file server: no routing, no compression and no special headers."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/games/hex-stead/"


class StaticHost:
    """Serves `folder` at `url`, which has a path of its own. `folder` may be changed."""

    def __init__(self, folder):
        self.folder, self.port, self._server = folder, 0, None
        self.asked = []  # each request's path inside the folder, and its status
        self.lacks = lambda path: False
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{PATH}"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.host, self.port = self, self._server.server_address[1]
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        """From now on nothing listens at the address."""
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, address):
        """A page that is left hangs up on its downloads."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        if self.server is not host._server:
            return  # A browser opens connections before it needs them.
        if not self.path.startswith(PATH) or host.lacks(self.path):
            self.send_error(404)
        else:
            self.directory = str(host.folder)
            # Versions that tests publish within one second have the same date.
            del self.headers["If-Modified-Since"]
            super().do_GET()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH[:-1]))

    def log_request(self, code="-", size="-"):
        self.server.host.asked.append((self.path.removeprefix(PATH), int(code)))

    def log_message(self, *words):
        pass
