"""Replace one export by another, in a folder that may hold the user's files too."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from typomart.export import manifest
from typomart_ingest.errors import UserError

_WORK = ".typomart-export"


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yield an empty folder whose files, manifest included, then replace the earlier export's.

    The two sets change places by renaming. A failure undoes that at once, and the next export
    undoes what a killed one left.
    """
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. An export needs a folder.")
    is_new = not folder.exists()
    work = folder / _WORK
    work.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(work / "lock").acquire(blocking=False)
    except Timeout:
        raise UserError(f"another export is writing to {folder}.") from None
    with lock:
        _settle(folder, work)
        try:
            (work / "new").mkdir()
            yield work / "new"
            _swap(folder, work)
        finally:
            _settle(folder, work)
            shutil.rmtree(work, ignore_errors=True)  # Windows cannot delete a lock that is held
            for emptied in [folder / manifest.DATA, *([folder] if is_new else [])]:
                with suppress(OSError):
                    emptied.rmdir()


def _swap(folder: Path, work: Path) -> None:
    incoming = manifest.listed(work / "new")
    earlier = manifest.listed(folder)
    present = [name for name in earlier | incoming if (folder / name).exists()]
    for name in present:
        path = folder / name
        if not path.is_file() or manifest.checksum(path) not in (
            earlier.get(name),
            incoming.get(name),
        ):
            raise UserError(
                f"{path} was not written by typomart, or has been edited since.\n"
                "Nothing was changed. Move it away, or export to another folder."
            )
    (work / "old").mkdir()
    # The manifest leaves first and arrives last, so a folder that has one is whole.
    for name in sorted(present, key=lambda name: name != manifest.NAME):
        _move(folder, work / "old", name)
    for name in sorted(incoming, key=lambda name: name == manifest.NAME):
        _move(work / "new", folder, name)


def _settle(folder: Path, work: Path) -> None:
    """Undo a swap that began and did not end, and clear the drafts away."""
    new, old = work / "new", work / "old"
    if old.exists() and (new / manifest.NAME).exists():
        for name in manifest.listed(new):
            if not (new / name).exists() and (folder / name).exists():
                _move(folder, new, name)
        for path in [path for path in old.rglob("*") if path.is_file()]:
            _move(old, folder, path.relative_to(old).as_posix())
    for draft in (old, new):
        if draft.exists():
            shutil.rmtree(draft)


def _move(source: Path, target: Path, name: str) -> None:
    (target / name).parent.mkdir(exist_ok=True)
    (source / name).rename(target / name)
