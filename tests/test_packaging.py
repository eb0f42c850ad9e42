"""The package as a user installs it: in a new environment, away from the checkout and Node.js."""

import os
import random
import re
import shutil
import subprocess
import sys
import sysconfig
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.needs import full_size_only
from tests.server.client import PATIENCE, Client
from tests.server.players import play_out

ROOT = Path(__file__).parent.parent
C_TOOLS = ((sysconfig.get_config_var("CC") or "cc").split()[0], "as", "ld")

pytestmark = pytest.mark.skipif(os.name != "posix", reason="links programs into a folder")


def machine_with(tools, folder):
    """Return an environment whose PATH holds only these programs."""
    folder.mkdir()
    for tool in tools:
        (folder / Path(tool).name).symlink_to(shutil.which(tool))
    foreign = ("CC", "PYTHONPATH", "EMPTYCHAIR_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    return kept | {"PATH": str(folder)}


def repository(folder):
    """Commit the sources as they stand to a new repository."""
    built = shutil.ignore_patterns("*.so", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT / "src", folder / "src", ignore=built)
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Sources"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return folder


@contextmanager
def serving(program, folder, environment):
    command = [program, "serve", "--port", "0", "--no-browser", "--database", "games.db"]
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()
            server.wait(PATIENCE)


@pytest.mark.parametrize(
    ("source", "compiler"),
    [
        ("git", False),
        ("wheel", False),
        ("git", True),
        ("wheel", True),
    ],
)
@full_size_only
def test_an_installed_server_plays_both_games(source, compiler, tmp_path):
    environment = machine_with(["git", "uname", *C_TOOLS * compiler], tmp_path / "bin")

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    sources, python = repository(tmp_path / "sources"), tmp_path / "venv/bin/python"
    package = f"git+{sources.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", "dist", sources)
        (package,) = tmp_path.glob("dist/*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", package)
    shutil.rmtree(sources)
    assert run(python, "-c", "import emptychair; print(emptychair.COMPILED)") == f"{compiler}\n"

    with (
        serving(python.with_name("emptychair"), tmp_path, environment) as url,
        closing(Client(url)) as player,
    ):
        script = re.search(r'src="([^"]+\.js)"', player.get("/").text)[1]
        assert "javascript" in player.get(script).headers["content-type"]
        for game, options in (("tamna", {}), ("vale", {"solo": True})):
            room = player.create(game, options=options, pace="instant", start=True)
            socket = player.connect(room)
            socket.until(lambda socket=socket: socket.my_move)
            assert player.room(room, "hint")["hints"]
            play_out([socket], random.Random(1))
            assert socket.result["winners"]
