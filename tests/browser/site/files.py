"""The built site on a plain file host, under a sub-path. It stands in for a `LiveServer`."""

import json
import random
import threading
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from itertools import count
from pathlib import Path

from emptychair.site.store import encode
from tests.needs import lacking
from tests.site.tab import staged_room

ROOT = Path(__file__).parents[3]
SUB_PATH = "/games/chair/"

_SEEDED = """{
  let state = %d;
  crypto.getRandomValues = (array) => {
    for (let at = 0; at < array.length; at++)
      array[at] = (state = state * 48271 %% 2147483647) >> 8;
    return array;
  };
}"""

_CALL = """async ([method, route, body]) => {
  while (!globalThis.emptychair) await new Promise((resolve) => setTimeout(resolve, 20));
  const response = await emptychair.fetch(route, {method, body});
  return [response.status, await response.text()];
}"""

_ENTRIES = """async (more) => {
  const done = (request) =>
    new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
  const opening = indexedDB.open("emptychair", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
  const database = await done(opening);
  const store = database.transaction("entries", "readwrite").objectStore("entries");
  for (const [key, text] of Object.entries(more)) store.put(text, key);
  const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}"""


@cache
def built_site():
    site = ROOT / "site"
    sources = [*ROOT.glob("src/emptychair/**/*.py"), *ROOT.glob("web/src/**/*.*")]
    if not (site / "sw.js").exists():
        lacking("the site: run `make site`, which needs Node.js and micromamba or Emscripten")
    if max(path.stat().st_mtime for path in sources) > (site / "sw.js").stat().st_mtime:
        lacking("a site that is as new as its source: run `make site`")
    return site


def request(page, method, route, body=None):
    """Ask the page's own worker, and return the status and the text of its answer."""
    return page.evaluate(_CALL, [method, route, None if body is None else json.dumps(body)])


def entries(page, add=None):
    """Return all that the browser has stored, after adding any entries."""
    return page.evaluate(_ENTRIES, add or {})


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, *arguments, host):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def send_head(self):
        if self.path == "/favicon.ico":  # a browser asks for it on a page of plain text
            return self.send_error(204)
        self.host.asked.append(self.path)
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        file = Path(self.translate_path(self.path))
        if not file.is_file():
            return super().send_head()
        content = self.host.content(file)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")  # so only the service worker can keep it
        self.end_headers()
        return BytesIO(content[: len(content) // 2] if self.host.cut(file.name) else content)

    def log_message(self, *_):
        pass


class FileHost:
    """Use it in a `with`. A `seed` fixes boards and dice, but then the site cannot be installed."""

    def __init__(self, folder=None, seed=None):
        self.folder = folder or built_site()
        self.seed = seed
        self.asked = []
        self.cut = lambda name: False  # whether to send only half of a file
        self.port = 0
        self._workers = count(1)
        self._random = random.Random(seed)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._server = ThreadingHTTPServer(
            ("127.0.0.1", self.port), lambda *arguments: _Files(*arguments, host=self)
        )
        self._server.handle_error = lambda *_: None  # a page that closed in mid-download
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def content(self, file):
        if self.seed is None or not file.name.startswith("worker-"):
            return file.read_bytes()
        return (_SEEDED % (self.seed * 7919 + next(self._workers))).encode() + file.read_bytes()

    def address(self, route):
        if route.endswith(".txt"):
            return self.url + route[1:]
        path, mark, query = route.partition("?")
        return f"{self.url}{mark}{query}" + ("" if path == "/" else f"#{path}")

    def adopt(self, page):
        """Make a page's `goto` take the routes that a server's pages have."""
        goto = page.goto
        page.goto = lambda route, **how: goto(self.address(route), **how)
        page.on_device = True
        return page

    def stage(self, record, pages, secret=None, bot=None, **room):
        """Store a running game that goes on from `record`, as `LiveServer.stage` does."""
        [(seat, page)] = pages.items()
        person = entries(page).get("person") or encode({"name": "Guest"})
        secret, name = secret or self._random.randbytes(32), json.loads(person)["name"]
        stored, first = staged_room(record, seat, secret, bot, name, **room)
        entries(page, stored.texts([first], 0) | {"person": person})
        return stored.id
