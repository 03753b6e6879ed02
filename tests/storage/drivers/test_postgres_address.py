import socket

import pytest

from storage.database import StorageError
from storage.drivers.postgres_address import Address
from tests.storage.samples import make_club


def test_our_own_option_is_taken_out_and_the_rest_passed_on():
    address = Address.parse("postgres://me:secret@127.0.0.1:5/club?pool_size=3&sslmode=require")

    assert address == Address(
        "postgresql://me:secret@127.0.0.1:5/club?sslmode=require",
        name="PostgreSQL at 127.0.0.1:5/club",
        pool_size=3,
    )


@pytest.mark.parametrize("mark", ["@", "/", "?", "#", "[", "@a/"])
def test_a_password_that_needs_encoding_is_explained_and_not_quoted(mark):
    with pytest.raises(StorageError, match="%-encoded") as refusal:
        Address.parse(f"postgresql://me:sec{mark}ret@127.0.0.1/club")

    assert "sec" not in str(refusal.value)


@pytest.mark.parametrize("size", ["0", "many", "101"])
def test_the_pool_size_has_limits(size):
    with pytest.raises(StorageError, match=r"pool_size.*1 to 100"):
        Address.parse(f"postgresql://127.0.0.1/club?pool_size={size}")


async def test_a_server_that_is_not_there_is_named():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{deaf.getsockname()[1]}/club"

        with pytest.raises(StorageError, match=f"at {place}: .*that the server is running"):
            await make_club(f"postgresql://me:secret@{place}")
