import pytest

from towpath.language.encoder.model import EncoderError, load_encoder


def test_a_translation_is_nearer_than_another_subject():
    embed = load_encoder().embed
    weather = embed("The weather is nice today")
    assert weather @ embed("今天天气很好") > 0.9
    assert weather @ embed("Please refund my order") < 0.3


def test_pieces_are_placed_by_character():
    text = "帮我 book Ｔａｂｌé"
    encoded = load_encoder().encode(text)
    assert "".join(text[start:end] for start, end in encoded.spans) == text
    assert len(encoded.roles) == len(encoded.spans)


def test_an_encoder_that_was_named_must_load(tmp_path):
    with pytest.raises(EncoderError, match=r"model\.safetensors"):
        load_encoder(str(tmp_path))
