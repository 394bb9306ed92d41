import pytest

from towpath.authoring.schema import yaml_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("line", "remark"),
    [
        ("options: [红色，蓝色]", "is one item"),
        ("options: [1,000, 2,500]", "'1,000' is two items"),
        ("ask: Where is order #123", "ends at 'Where is order'"),
        ("ask: What is your order #?", "ends at"),
        ("examples: [你好，我想预约, 帮我约一下]", None),
        ("options: [100,200,300]", None),
        ("ask: 'Order #123' #1 of two", None),
        ("ask: Which day? # a comment", None),
    ],
)
def test_what_can_be_read_two_ways_is_warned_of_with_its_line(
    tmp_path, caplog, encoding, line, remark
):
    (file := tmp_path / "app.yaml").write_text(f"name: 店\r\n{line}\r\n", encoding)
    yaml_file.read(file)
    if remark:
        assert "app.yaml:2: " in caplog.text and remark in caplog.text
    else:
        assert not caplog.text
