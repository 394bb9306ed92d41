import pytest

from tests.corpus.note_sets import kinds, note, texts
from towpath.corpus.read import markdown
from towpath.corpus.read.notes import Unreadable


@pytest.mark.parametrize(
    "front",
    [
        "---\ntitle: Q &amp; A\ntags: [oak, ash]\ndate: {{date}}\n---\n",
        "---\n# A comment\nTitle: 'Q & A'\nkeywords: oak, ash\n...\n",
        "\ufeff---\r\ntitle: Q & A\r\naliases:\r\n  - oak\r\n  - ash\r\n---\r\n",
        '+++\ntitle = "Q & A"\ntags = ["oak", "ash"]\ndate = 2024-01-02\n+++\n',
        '---toml\ntitle = "Q & A"\ntags = ["oak", "ash"]\n---\n',
        '---json\n{"title": "Q & A", "tags": ["oak", "ash"]}\n---\n',
        '{\n  "title": "Q & A",\n  "tags": ["oak", "ash"]\n}\n',
    ],
)
def test_front_matter_gives_a_title_and_names_and_is_not_shown(front):
    read = note(f"{front}Boats.")
    assert (read.title, read.names, read.draft) == ("Q & A", ("oak", "ash"), False)
    assert texts(f"{front}Boats.") == ["Boats."]


@pytest.mark.parametrize(
    "line",
    [
        *("draft: true", "Draft: Yes", 'draft: "true"', "draft: 1", "isDraft: y", "status: Draft"),
        *("published: false", "publish: no", "dg-publish: false", "private: true"),
    ],
)
def test_a_draft_is_known_in_each_spelling(line):
    assert note(f"---\n{line}\n---\nBoats.").draft


def test_a_draft_is_known_in_toml_and_in_html():
    assert note("+++\ndraft = true\n+++\nBoats.").draft
    assert note("---\npublished: false\n---\n<p>Boats.", "page.html").draft


@pytest.mark.parametrize("line", ["draft: false", "draft:", "published: 2024-01-02", ""])
def test_a_note_is_no_draft_unless_it_says_so(line):
    assert not note(f"---\n{line}\n---\nBoats.").draft


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("---\ndraft: true\ntitle: Boats: a list\n---\nText.", "a mistake on line 3"),
        ("+++\ndraft = maybe\n+++\nText.", "a mistake"),
        ("---\ndraft:true\n---\nText.", "key: value"),
        ("---\ndraft: true\n\nText.", "not closed"),
    ],
)
def test_front_matter_that_cannot_be_read_is_refused_since_it_may_say_draft(source, cause):
    with pytest.raises(Unreadable, match=cause):
        note(source)


def test_a_note_that_merely_starts_with_a_rule_keeps_its_text():
    assert texts("---\n\nWe build boats.\n\n---\n\nAsk us.") == ["We build boats.", "Ask us."]
    assert texts("---\nWe build boats.") == ["We build boats."]


@pytest.mark.parametrize(
    "comment",
    [
        *(
            "<!-- secret -->",
            "<!-- a\n\nsecret\n\n-->",
            "%%secret%%",
            "%% a\n\n```\nsecret\n```\n%%",
        ),
        *("{% comment %}secret{% endcomment %}", "{%- comment -%}\n\nsecret{%- endcomment -%}"),
        *("{# secret #}", "{#secret#}", "{#\nsecret\n#}", "{% # 5% secret %}", "{/* secret */}"),
        *("{{/* {secret} */}}", "{{< comment >}}secret{{< /comment >}}", "{{!-- secret --}}"),
        *("{::comment}secret{:/comment}", "\n[//]: # (secret)\n", "~~secret~~", "![[secret]]"),
        *("<span hidden>secret</span>", "<script>secret</script>", "%% `secret` %%"),
    ],
)
def test_a_comment_is_never_shown(comment):
    assert " ".join(texts(f"Before {comment} after.")) == "Before after."


@pytest.mark.parametrize("opening", ["<!--", "%%", "{% comment %}", "{# ", "{/*"])
def test_a_comment_that_is_never_closed_hides_the_rest(opening):
    assert texts(f"Before. {opening} secret\n\nsecret") == ["Before."]


@pytest.mark.parametrize(
    "source",
    ["> ```\n> code\n\n%%secret%%", "- a ` b\n- c %%secret%% `d`", "`a\nb` %%secret%% `c`"],
)
def test_a_stray_backtick_does_not_uncover_a_comment(source):
    assert "secret" not in str(texts(source))


def test_code_is_kept_as_it_is_written():
    code = "%%time\nprint('{{ name }}', a[[0]])  # <!-- ~~x~~\n\n    {% if a %}"
    assert kinds(f"Use `{{{{ a }}}}` or `%%`:\n\n```py\n{code}\n```\nDone.") == [
        ("paragraph", "Use {{ a }} or %%:"),
        ("code", code),
        ("paragraph", "Done."),
    ]


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("See [rates]({{ site.url }}/rates).\n{: .note }", ["See rates."]),
        ('See [rates][r].\n\n[r]: {% page "/rates" %}', ["See rates."]),
        ('{% include "a.html" %}\nAsk in {% channel "help" %}.', ["Ask in help."]),
        ('Ask in {% channel "help" "our chat" %}.', ["Ask in our chat."]),
        ("---\ntitle: Oak\n---\nOn {{ page.title }}.", ["On Oak."]),
        ("{% raw %}Write {{ a }}.{% endraw %}", ["Write {{ a }}."]),
        ("{% highlight c %}\n# a %% b\n{% endhighlight %}\nDone.", ["# a %% b", "Done."]),
        ("* Contents\n{:toc}\n\nText.", ["Text."]),
        ('<div markdown="1">\nSee [rates](/r).\n</div>', ["See rates."]),
        ("<div>\n\n    <p>Indented.</p>\n\n</div>", ["Indented."]),
        ('{{< figure src="a.png" >}}\n{{% tip %}}\nOil it.\n{{% /tip %}}', ["Oil it."]),
        ("## Rates {#rates}\nLow.", ["Rates", "Low."]),
        ("import {\n  Tabs,\n} from '@theme';\nexport const a = {\n  b: 1,\n};\n\nHi.", ["Hi."]),
        ("<Tabs values={[{a: () => 1}]}>\n<Tab a='b'>\n**Oil** it.\n</Tab>\n</Tabs>", ["Oil it."]),
        (":::tip[Care]\nOil it.\n:::", ["Care", "Oil it."]),
        (
            '!!! note "Care"\n\n    Oil **it**.\n\n=== "Oak"\n    Hard.',
            ["Care", "Oil it.", "Oak", "Hard."],
        ),
        ("> [!tip]- Care\n> Oil ==it==. ^a1b2c3", ["Care", "Oil it."]),
        ("Oak.[^1]\n\n[^1]: Seasoned.", ["Oak. (Seasoned.)"]),
        ("```dataview\nLIST FROM #private\n```\nText.", ["Text."]),
        ("## 服务\n我们修理\n木船。", ["服务", "我们修理木船。"]),
        ("import duty is 5%% if a == b == c.", ["import duty is 5%% if a == b == c."]),
    ],
)
def test_what_is_written_for_a_generator_or_an_editor_leaves_nothing_behind(source, shown):
    assert texts(source) == shown


def test_a_wiki_link_reads_as_its_words_and_is_remembered():
    source = "[[boats/oak-hulls]], [[Rates#Day|our rates]], [[#Care]], [[2024-01-02]]. %%[[x]]%%"
    assert texts(source) == ["oak hulls, our rates, Care, 2024-01-02."]
    assert note(source).links == ("boats/oak-hulls", "Rates", "2024-01-02")


def test_a_table_is_a_row_for_each_line_and_a_list_an_item_for_each():
    assert kinds("| Wood | Rate |\n|--|--|\n| [[oak\\|Oak]] | 5 |\n\n- a\n  - b\n- [ ] c") == [
        *(("header", "Wood | Rate"), ("row", "Oak | 5")),
        *(("item", "a"), ("item", "b"), ("item", "☐ c")),
    ]


@pytest.mark.parametrize(
    ("name", "source", "title"),
    [
        ("a.md", "# Oak hulls\nText.", "Oak hulls"),
        ("2024-01-02-oak-hulls.MD", "Text.", "Oak hulls"),
        ("oak_hulls/_index.md", "Text.", "Oak hulls"),
        ("2024-01-02.md", "Text.", "2024-01-02"),
    ],
)
def test_a_note_with_no_title_takes_its_first_heading_or_its_file_s_name(name, source, title):
    assert (note(source, name).title, texts(source, name)) == (title, ["Text."])


def test_a_very_long_paragraph_keeps_every_word():
    assert texts("Oak and ash. " * 2000) == [("Oak and ash. " * 2000).strip()]


def test_nesting_too_deep_to_read_is_refused_rather_than_cut_short():
    assert texts("- " * 15 + "Deep.\n\nAfter.") == ["Deep.", "After."]
    with pytest.raises(Unreadable, match="nested too deeply"):
        note("- " * 100 + "Deep.\n\nAfter.")


def test_a_quote_may_run_on_without_its_mark():
    assert texts("> We build\nboats.") == ["We build boats."]
    assert len(texts("> # Oak\nHard.\n" * 500)) == 999


def test_a_small_table_that_is_padded_to_a_huge_one_is_refused(monkeypatch):
    monkeypatch.setattr(markdown, "MOST_TOKENS", 1000)
    with pytest.raises(Unreadable, match="too many"):
        note("a|" * 50 + "\n" + "-|" * 50 + "\n" + "b\n" * 50)
