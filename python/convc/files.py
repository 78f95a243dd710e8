"""Reads sources and writes modules."""

import os
import stat
from pathlib import Path

from convc.errors import InputError

FilePath = str | os.PathLike[str]


def is_path(source: FilePath) -> bool:
    if isinstance(source, str):
        is_one_line = "\n" not in source and "func.func" not in source
        return is_one_line and (source.endswith(".mlir") or os.path.isfile(source))
    if not isinstance(source, os.PathLike):
        raise InputError(
            f"source must be MLIR text or a path, not {type(source).__name__}; "
            "convc.trace gives the MLIR of a function"
        )
    return True


def read_source(source: FilePath) -> tuple[str, str]:
    """Returns the MLIR text of `source`, and its name in diagnostics."""
    if not is_path(source):
        return os.fspath(source), "source.mlir"
    path = os.fspath(source)
    try:
        # conv-runner gets the file's exact bytes, and interprets the encoding.
        return Path(path).read_bytes().decode(errors="surrogateescape"), path
    except OSError as error:
        raise InputError(f"cannot read {path!r}: {error.strerror}") from error


def replace_file(destination: Path, contents: bytes, mode: int | None) -> None:
    temporary = destination.with_name(f".convc-{os.urandom(8).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if mode is not None:
                os.fchmod(file.fileno(), mode)
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(destination)
    finally:
        temporary.unlink(missing_ok=True)


def write_atomically(path: FilePath, contents: bytes) -> None:
    """If this fails, an existing file is unchanged. Symbolic links are followed."""
    try:
        # This checks the write permission, which a rename would bypass.
        with open(os.open(path, os.O_WRONLY), "wb") as existing:
            status = os.fstat(existing.fileno())
            if not stat.S_ISREG(status.st_mode):
                existing.write(contents)
                return
        mode = stat.S_IMODE(status.st_mode)
    except FileNotFoundError:
        mode = None
    try:
        replace_file(Path(path).resolve(), contents, mode)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
