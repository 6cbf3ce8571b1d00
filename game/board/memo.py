"""Remembering the answers to the small questions that are asked thousands of times a decision.

What these caches hold is marked `gc=False` where it can be, so that the collector passes it by.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Enough for one decision's questions, and few enough to be full within a few battles.
_KEPT = 1 << 12


def memoised(function: _Function) -> _Function:
    """`lru_cache` that keeps the function's signature for the type checker."""
    return cast(_Function, lru_cache(maxsize=_KEPT)(function))
