"""Holding off Python's cycle collector, which would walk a large corpus again and again while it is built."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def paused() -> Iterator[None]:
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()  # all that was made is now in the oldest generation, without having been walked
        if enabled:
            gc.enable()


@contextmanager
def deferred() -> Iterator[None]:
    """For work that leaves cycles behind, which one walk of the youngest generation then frees."""
    if enabled := gc.isenabled():  # if it is not, another thread may be about to enable it
        gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
            gc.collect(0)
