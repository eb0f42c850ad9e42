"""Environments for learning, and their encoding. They need the extra `pettingzoo`."""

try:
    from emptychair.envs.batch import BatchEnv, batch_env
    from emptychair.envs.environment import GameEnv, env
    from emptychair.envs.policy import decode_move, encode_move, encode_view, policy_move
    from emptychair.envs.single import GymEnv, gym_env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        "The environments need PettingZoo. In Empty Chair's folder, run: "
        'pip install ".[pettingzoo]"',
        name=error.name,
    ) from error

__all__ = [
    "BatchEnv",
    "GameEnv",
    "GymEnv",
    "batch_env",
    "decode_move",
    "encode_move",
    "encode_view",
    "env",
    "gym_env",
    "policy_move",
]
