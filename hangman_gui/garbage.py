"""The one owner of Python's garbage collector.

Left to itself, Python collects on whichever thread happens to allocate, and a Qt object that is destroyed
off its own thread can deadlock. It also goes over a growing list again and again, which slows the start and
every long import. So the programs turn that off, and the window collects on its own thread when it is idle.
"""

import gc
from itertools import count

_NEW_OBJECTS = 2000
_collections = count(1)


def take_over() -> None:
    """Ends automatic collection, for the rest of the process."""
    gc.disable()


def keep_what_is_loaded() -> None:
    """Spares every later collection from going through the modules and the window, which stay anyway."""
    gc.freeze()


def collect_if_due() -> None:
    """Collects the newest objects once there are enough. Older ones are looked at less often."""
    if gc.get_count()[0] > _NEW_OBJECTS:
        number = next(_collections)
        gc.collect(2 if number % 100 == 0 else 1 if number % 10 == 0 else 0)
