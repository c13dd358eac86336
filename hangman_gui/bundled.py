"""The only code that finds shipped files."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def bundled(name: str) -> Path:
    """A shipped file, by its path in the checkout. Wheels and executables keep them under `_bundled`."""
    packed = _PACKAGE / "_bundled"
    return (packed if packed.is_dir() else _PACKAGE.parent) / name
