"""A stand-in for GitHub Pages on loopback: a sub-path, max-age=600, and faults on request."""

import gzip
import threading

from gridarium.publish.server import SiteHandler, SiteServer

SUB_PATH = "some/project/"


class Host:
    def __init__(self, folder, *, gzipped=False):
        self.folder, self.gzipped = folder, gzipped
        self.requests = []
        self.faults = {}  # A file's name, and a function from its bytes to others or to None.
        self._server = SiteServer(folder, 0, self._handler())
        self._server.handle_error = lambda *_: None  # Browsers hang up on downloads.
        self.origin = self._server.address
        self.address = self.origin + SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def _handler(host):  # noqa: N805
        class Handler(SiteHandler):
            def do_GET(self):  # noqa: N802
                host.requests.append(self.path)
                name = self.path.partition("?")[0].removeprefix(f"/{SUB_PATH}") or "index.html"
                path = host.folder / name
                content = path.read_bytes() if name[0] != "/" and path.is_file() else None
                if content is not None and path.name in host.faults:
                    content = host.faults[path.name](content)
                if content is None:
                    self.send_error(404)
                    return
                self.send_response(200)
                if host.gzipped:
                    content = gzip.compress(content, 6)
                    self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Type", self.guess_type(name))
                self.send_header("Content-Length", str(len(content)))
                self.send_header("Cache-Control", "max-age=600")
                self.end_headers()
                self.wfile.write(content)

        return Handler
