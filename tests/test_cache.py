"""A damaged cache is made again."""

import pytest

from cgneg import cache
from cgneg.parsing.compiling import compiled

DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "one bit": lambda data: data[:-40] + bytes([data[-40] ^ 1]) + data[-39:],
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CGNEG_CACHE", str(tmp_path))
    return tmp_path


@pytest.fixture(params=DAMAGE)
def damage(request, folder):
    def to_every_file():
        files = [path for path in folder.rglob("*") if path.is_file()]
        assert files
        for path in files:
            path.write_bytes(DAMAGE[request.param](path.read_bytes()))

    return to_every_file


def test_a_damaged_table_is_made_again_once(damage):
    made = []

    def make():
        made.append("a" * 500)
        return made[-1]

    cache.cached("a table", "key", make)
    damage()
    assert [cache.cached("a table", "key", make) for _ in range(2)] == ["a" * 500] * 2
    assert len(made) == 2


def double(number):
    return 2 * number


def test_damaged_machine_code_is_compiled_again_once(damage):
    compiled(double)(1)
    damage()
    mended, loaded = compiled(double), compiled(double)
    assert (mended(2), loaded(3)) == (4, 6)
    assert (len(mended.stats.cache_hits), len(loaded.stats.cache_hits)) == (0, 1)


def test_a_cache_that_cannot_be_written_is_no_error(folder, monkeypatch):
    (folder / "file").touch()
    monkeypatch.setenv("CGNEG_CACHE", str(folder / "file" / "cache"))
    assert (cache.cached("a table", "key", lambda: 1), compiled(double)(1)) == (1, 2)
