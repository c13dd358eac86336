"""Runs before PyInstaller's own hooks, which load Qt's core."""

import gc

gc.disable()
