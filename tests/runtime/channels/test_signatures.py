import pytest

from towpath.runtime.channels.signatures import without_signature


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Yes\n\nBest wishes,\nAda King", "Yes\n\nBest wishes,"),
        ("Yes\n\nAda\nHead of Sales\n3 Mill Lane\ntel 01632 960123 | mail a@b.example", "Yes"),
        ("Ada King", None),
        ("It is for\nAda King", None),
        ("Send it to:\n\nAda King\n3 Mill Lane", None),
        ("Yes\n\nAda\nOh, and make it three", None),
        ("Yes\n\nAda\nPS Friday", None),
        ("Yes\n\nAda\nring me on 01632 960123", None),
        ("Yes\n\nBob Hall\n01632 960123", None),
    ],
)
def test_only_what_is_plainly_the_senders_signature_goes(text, kept):
    assert without_signature(text, "Ada King") == (kept or text)
