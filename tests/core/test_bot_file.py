import pytest

from emptychair import OptionError
from emptychair.core.bot_file import BotFile

BOT = """
class MyBot:
    def __init__(self, seed):
        self.seed = seed

    def decide(self, view):
        return {move}
"""


@pytest.fixture(autouse=True)
def _keep_the_import_path(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path / "nowhere")


def load(path, source, name="MyBot"):
    path.parent.mkdir(exist_ok=True)
    path.write_text(source)
    return BotFile.parse(f"{path}:{name}").load()


def test_files_of_the_same_name_stay_apart(tmp_path):
    old = load(tmp_path / "old" / "random.py", BOT.format(move="'roll'"))
    new = load(tmp_path / "new bots" / "random.py", BOT.format(move="'end'"))
    assert (old(seed=1).decide(None), new(seed=1).decide(None)) == ("roll", "end")


def test_a_bot_imports_the_modules_beside_it(tmp_path):
    (tmp_path / "favourite_move.py").write_text("MOVE = 'buy'")
    bot = load(tmp_path / "bot.py", "from favourite_move import MOVE" + BOT.format(move="MOVE"))
    assert bot(seed=1).decide(None) == "buy"


def test_two_versions_of_a_bot_each_get_their_own_helpers(tmp_path):
    bots = []
    for version, move in (("old", "roll"), ("new", "end")):
        (tmp_path / version / "tactics").mkdir(parents=True)
        (tmp_path / version / "tactics" / "__init__.py").write_text("")
        (tmp_path / version / "tactics" / "book.py").write_text(f"MOVE = {move!r}")
        source = "from tactics.book import MOVE" + BOT.format(move="MOVE")
        bots.append(load(tmp_path / version / "bot.py", source))
    assert [bot(seed=1).decide(None) for bot in bots] == ["roll", "end"]


def test_a_file_saved_on_windows_loads_or_is_told_how_to(tmp_path):
    source = ("# 돌하르방" + BOT.format(move="'end'")).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        (tmp_path / f"{encoding}.PY").write_bytes(source.encode(encoding))
    assert BotFile.parse(f"{tmp_path}/utf-8-sig.PY:MyBot").load()(seed=1).decide(None) == "end"
    with pytest.raises(OptionError, match="Save it as UTF-8"):
        BotFile.parse(f"{tmp_path}/utf-16.PY:MyBot").load()


def test_a_class_name_ignores_letter_case_and_spaces(tmp_path):
    assert load(tmp_path / "bot.py", BOT.format(move=1), " mybot ").__name__ == "MyBot"


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        (BOT.format(move=1), "Other", "no bot class called 'Other'. Its bots are: MyBot."),
        (BOT.format(move=1), "", "as file.py:Class"),
        ("class MyBot: pass", "MyBot", "no class with a decide method"),
        ("class MyBot:\n def decide(self, view): pass", "MyBot", r"built as MyBot\(seed=n\)"),
        ("x = 1\ny = 1 / 0", "MyBot", "bot.py could not be loaded at line 2: ZeroDivisionError"),
        ("x = 1\ndef f(:", "MyBot", r"SyntaxError: .*\(bot.py, line 2\)"),
        ("raise SystemExit(4)", "MyBot", "SystemExit: 4"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(tmp_path, source, name, cause):
    with pytest.raises(OptionError, match=cause):
        load(tmp_path / "bot.py", source, name)
