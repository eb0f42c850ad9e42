"""The client reaches the network through one module, and its pages through one base path."""

import re

import pytest

from tests.browser.harness import WEB


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        (
            r"\bfetch\(|\bnew (WebSocket|EventSource|XMLHttpRequest)\b",
            # The site's two ask the file host for its own files, and never for a route.
            ["shell/kit/network.ts", "site/host.ts", "site/worker/packs.ts"],
        ),
        (r"\blocation\.(pathname|hash)\b|\b(push|replace)State\b", ["shell/kit/router.ts"]),
        (r"\b(href|src)=(?!\{(urlOf\(|fileUrl\(|`#|mark\}))|\burl\(\"?/", []),
    ],
    ids=["network", "address bar", "links and assets"],
)
def test_only_one_module_does_each_job(pattern, allowed):
    source = WEB / "src"
    found = [
        path.relative_to(source).as_posix()
        for path in [*source.rglob("*.ts*"), *source.rglob("*.css")]
        if re.search(pattern, path.read_text(encoding="utf-8"))
    ]
    assert sorted(found) == allowed
