import pytest

from game.errors import BadInput
from game.remote.invitation import Invitation, checked_address, parse_invitation, read_invitation

MINE = Invitation("127.0.0.1", 47500, bytes(range(20)), bytes(range(16)))
TEXT = str(MINE)


@pytest.mark.parametrize(
    "typed",
    [
        TEXT,
        f"  {TEXT}\r\n",
        TEXT.upper(),
        f"Here you are: <{TEXT}>. See you at eight",
        f"> {TEXT[:50]}\n> {TEXT[50:]}",
        f"{TEXT[:40]}\u200b{TEXT[40:]}",
        f"{TEXT} {TEXT}",
    ],
)
def test_an_invitation_survives_being_pasted(typed):
    assert parse_invitation(typed) == MINE


@pytest.mark.parametrize("address", ["::1", "localhost"])
def test_an_address_may_be_a_name_or_of_either_family(address):
    invitation = Invitation(checked_address(address), 1, MINE.fingerprint, MINE.secret)
    assert parse_invitation(str(invitation)).address == address


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("hello", "not an invitation"),
        (TEXT[:-1], "cut short"),
        (TEXT[:-9] + "7" + TEXT[-8:], "mistyped"),
        (TEXT.replace("47500", "70000"), "mistyped"),
        (f"{TEXT}\n{TEXT.replace('47500', '47501')}", "2 invitations"),
    ],
)
def test_a_damaged_invitation_names_the_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        parse_invitation(typed)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_invitation_is_read_from_a_file_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "invitation.txt").write_text(f"{TEXT}\r\n", encoding=encoding)
    assert read_invitation(str(path)) == MINE


def test_an_address_with_a_port_is_refused():
    with pytest.raises(BadInput, match="no port"):
        checked_address("127.0.0.1:80")
