"""PettingZoo environments for the games. They need the extra `pettingzoo`."""

try:
    from emptychair.envs.environment import GameEnv, env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        "The environments need PettingZoo. In Empty Chair's folder, run: "
        'pip install ".[pettingzoo]"',
        name=error.name,
    ) from error

__all__ = ["GameEnv", "env"]
