"""The trained network, which tuning/tamna_network.py writes."""

from importlib.resources import files
from typing import Final

from emptychair.tamna.bots.expert.network import Network

NETWORK: Final = Network(files("emptychair.tamna.bots.expert").joinpath("network.bin").read_bytes())
