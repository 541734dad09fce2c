"""The Daily Challenge's Gem Collector: which word gives the best chance of collecting the gems in time."""

from solver._gems.advice import GemAdvice, plan_gem_move
from solver._gems.position import GemPosition

__all__ = ["GemAdvice", "GemPosition", "plan_gem_move"]
