"""Each of the sweep's checks can fail."""

import pytest

from tests.browser.layout.sweep import MEASURE

STYLE = "<style>button { min-width: 30px; min-height: 30px } p { margin: 0 }</style>"
FAULTY = [
    ("sideways", '<p style="width: 500px">Wide</p>'),
    ("sideways", '<div style="overflow: auto"><p style="width: 500px">Wide</p></div>'),
    (
        "cut text",
        '<p style="width: 60px; overflow: hidden; text-overflow: ellipsis">Salamander</p>',
    ),
    ("cut text", '<p style="width: 60px; height: 20px; overflow: hidden">Horned and more</p>'),
    ("cut text", '<p style="width: 60px; overflow-wrap: anywhere">Salamander</p>'),
    ("cut text", '<p style="position: fixed; top: 100%">Below</p>'),
    ("cut control", '<div style="overflow: hidden; height: 26px"><button>Go</button></div>'),
    ("covered control", '<button>Go</button><div style="position: fixed; inset: 0"></div>'),
    ("covered text", '<p>12</p><p style="margin-top: -1em">+1</p>'),
    ("small text", '<p style="font-size: 10.5px">Fine print</p>'),
    ("small text", '<svg viewBox="0 0 100 100" width="50"><text y="50">Half</text></svg>'),
    ("small control", '<button style="min-height: 0; height: 23px">Go</button>'),
    ("unlabelled icon", '<button aria-label="Go"><svg width="9" height="9"/></button>'),
    ("out of sight", '<button class="wanted" style="margin-top: 900px">Go</button>'),
]
SOUND = """<button class="wanted">Go</button><p>See <a href="#">the rules</a>.</p>
  <div style="height: 40px; overflow: auto"><button style="margin-top: 900px">Far</button></div>"""


@pytest.fixture(scope="module")
def faults_of(browser):
    page = browser.new_page(viewport={"width": 360, "height": 640})

    def measure(html):
        page.set_content(f"<!doctype html>{STYLE}{html}")
        asked = {"inSight": [".wanted"] if "wanted" in html else []}
        return {fault.partition(":")[0] for fault in page.evaluate(MEASURE, asked)}

    yield measure
    page.close()


@pytest.mark.parametrize(("check", "html"), FAULTY)
def test_a_fault_fails_its_check_and_no_other(faults_of, check, html):
    assert faults_of(html) == {check}


def test_a_sound_page_passes(faults_of):
    assert faults_of(SOUND) == set()
