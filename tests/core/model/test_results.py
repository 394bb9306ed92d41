from xml.etree import ElementTree

import pytest

from towpath import Chart, Markdown, Result
from towpath.core.model.results import present


@pytest.mark.parametrize("kind", ["line", "bar"])
@pytest.mark.parametrize("values", [[1, None, 3], [0, 0, 0], [-5, 1e9, float("nan")], [None] * 3])
def test_a_chart_is_well_formed_and_its_labels_stay_text(kind, values):
    chart = Chart(["<a>", "b", "c"], {"s": values}, title='"><script>', kind=kind)
    svg = ElementTree.fromstring(present(Result(blocks=[chart])).blocks[0].svg)
    assert svg.get("aria-label") == '"><script>'
    assert "<a>" in [element.text for element in svg]


def test_markdown_lets_no_html_image_or_script_link_through():
    text = "**hi** <img src=x> ![a](http://x.example/a) [b](javascript:alert(1))"
    html = present(Result(blocks=[Markdown(text)])).blocks[0].html
    assert "<strong>hi</strong>" in html
    assert "<img" not in html and 'href="javascript' not in html
