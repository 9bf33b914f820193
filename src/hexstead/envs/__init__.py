"""Learning environments for any rule set. Importing this registers `Hexstead-v0` with Gymnasium."""

try:
    import gymnasium as _gymnasium

    from hexstead.envs.aec import aec_env
except ModuleNotFoundError as _missing:
    raise ModuleNotFoundError(
        f'hexstead.envs needs {_missing.name}. Install the extra: pip install ".[rl]"'
    ) from _missing

from hexstead.envs.batch import BatchEnv
from hexstead.envs.layout import Layout
from hexstead.envs.policy import PolicyBot

__all__ = ["BatchEnv", "Layout", "PolicyBot", "aec_env"]

_gymnasium.register("Hexstead-v0", "hexstead.envs.seat:SeatEnv")
