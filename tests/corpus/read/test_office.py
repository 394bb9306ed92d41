import io
import zipfile
from datetime import date, time

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from tests.corpus.note_sets import kinds, note, texts
from towpath.corpus.read import word
from towpath.corpus.read.notes import Unreadable
from towpath.corpus.search import passages
from towpath.corpus.search.quotes import Quote

TABLE = [("header", "Item | Price"), ("row", "Saddle | 30"), ("row", "Bell | 4")]
RELATIONS = (
    """<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>"""
)


def docx(body):
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", RELATIONS)
        archive.writestr(
            "word/document.xml", f"<w:document {space}><w:body>{body}</w:body></w:document>"
        )
    return file.getvalue()


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_word_s_headings_tables_and_bold_questions_keep_their_shape():
    rows = (
        "".join(f"<w:tc><w:p>{run(cell)}</w:p></w:tc>" for cell in text.split(" | "))
        for _, text in TABLE
    )
    body = f'<w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr>{run("Parts")}</w:p>'
    body += f"<w:tbl>{''.join(f'<w:tr>{each}</w:tr>' for each in rows)}</w:tbl>"
    body += f"<w:p>{run('Do you ', '<w:b/>')}{run('fit them?', '<w:b/>')}{run(' Yes.')}</w:p>"
    assert kinds(docx(body), "a.docx") == [
        *(("heading", "Parts"), *TABLE, ("heading", "Do you fit them?"), ("paragraph", "Yes."))
    ]


def test_word_s_hidden_struck_and_deleted_text_is_left_out():
    runs = [run("£1 ", f"<w:{each}/>") for each in ("vanish", "strike", "dstrike")]
    content = docx(f"<w:p>{''.join(runs)}<w:del>{run('£2 ')}</w:del>{run('£40')}</w:p>")
    assert (texts(content, "a.docx"), note(content, "a.docx").withheld) == (
        ["£40"],
        ("hidden text",),
    )


def test_a_small_file_that_unpacks_to_a_great_deal_is_refused():
    with pytest.raises(Unreadable, match="unpacks to over 20 MB"):
        note(docx(" " * word.LARGEST_UNPACKED), "a.docx")


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (0.155, "0.0%", "15.5%"),
        (1250.5, '"£"#,##0.00', "£1,250.50"),
        (2.5, "[$€-407]0", "€3"),
        (-4, '_("$"* #,##0.00_);_("$"* (#,##0.00)', "-$4.00"),
        (7, '0" kg"', "7 kg"),
        (123, "00000", "00123"),
        (0.1 + 0.2, "General", "0.3"),
        (date(2027, 3, 4), "mm-dd-yy", "2027-03-04"),
        (time(9, 30), "h:mm", "09:30"),
        (1.5, "# ?/?", "1.5"),
        (2500000, '"£"0.0,,"m"', "2500000"),
        (-5, '0 "credit";0 "owed"', "5 owed"),
        (1632960123, "00000 000000", "01632960123"),
        ("=1+1", "General", "…"),
    ],
)
def test_a_cell_is_read_as_excel_shows_it(value, pattern, shown):
    book = Workbook()
    book.active.append(["Item", "Figure"])
    book.active.append(["Saddle", value])
    book.active["B2"].number_format = pattern
    assert texts(saved(book), "a.xlsx")[-1] == f"Saddle | {shown}"


def test_excel_s_hidden_sheets_rows_and_columns_are_withheld_and_reported():
    book = Workbook()
    sheet = book.active
    for row in (["Our parts"], [], ["Item", "Cost", "Price"], ["Saddle", 9, 30], ["Secret", 1, 2]):
        sheet.append(row)
    sheet.append(["Bell", 1, 4])
    sheet.append(["Old bell", 1, 3])
    for cell in sheet[7]:
        cell.font = Font(strike=True)
    sheet.column_dimensions["B"].hidden = sheet.row_dimensions[5].hidden = True
    (other := book.create_sheet()).append(["Secret"])
    other.sheet_state = "hidden"
    assert kinds(saved(book), "a.xlsx") == [("paragraph", "Our parts"), *TABLE]
    assert note(saved(book), "a.xlsx").withheld == ("hidden rows or columns", "hidden sheets")


@pytest.mark.parametrize(
    "source",
    [
        "Item,Price\nSaddle,30\nBell,4\n",
        "Item;Price;;\r\n;;;\r\nSaddle;30;;\r\n\r\nBell;4;;\r\n",
        "sep=|\nItem|Price\nSaddle|30\nBell|4",
        ',"Item", "Price"\n,Saddle,30\n,Bell,4',
    ],
)
def test_a_csv_file_is_one_table_however_it_is_saved(source):
    assert kinds(source, "a.csv") == TABLE


@pytest.mark.parametrize(
    ("source", "last"),
    [
        ("Bike,Day\nTandem,40\n\nRoom,Seats\nHall,200", "Hall: 200"),
        ("Day,Open,Close\nFri,9,17\n\nSun,Closed,Ask\nMon,9,17", "Mon: 9; 17"),
        ("Phone,0123\nEmail,a@example.com", "Email: a@example.com"),
        ("Prices,,In March\nItem,Day,Week\nBell,5,9", "Item: Bell; Day: 5; Week: 9"),
        ("Post,To 2kg,To 5kg\nSlow,£3,£5", "Post: Slow; To 2kg: £3; To 5kg: £5"),
        ("Item,Fee\nAdults,\nSwim,5\nChildren,\nSwim,4", "Children\nItem: Swim; Fee: 4"),
    ],
)
def test_a_cell_is_named_by_its_own_header_or_by_none(source, last):
    *_, passage = passages.cut("a.csv", note(source, "a.csv"))
    assert Quote(passage, passage.lines[-1:]).body.endswith(last)


def test_word_s_fields_breaks_and_missing_corners_move_no_figure():
    body = f'<w:p>{run("Fee ")}<w:fldSimple w:instr="x">{run("£5")}</w:fldSimple>'
    body += f'<w:r><w:br w:type="page"/></w:r>{run("10 rules")}</w:p><w:tbl>'
    for start, row in (('<w:trPr><w:gridBefore w:val="1"/></w:trPr>', "AB"), ("", "M53")):
        body += f"<w:tr>{start}{''.join(f'<w:tc><w:p>{run(e)}</w:p></w:tc>' for e in row)}</w:tr>"
    assert texts(docx(f"{body}</w:tbl>"), "a.docx") == ["Fee £5 10 rules", " | A | B", "M | 5 | 3"]


def test_restructured_text_keeps_its_shape():
    source = (
        "Parts\n=====\n\nFitting\n-------\n\n#. See :ref:`the guide <guide>`.\n#. Ring.\n\n"
        ".. a comment\n\n====== =====\nItem   Price\n"
        "====== =====\nSaddle 30\nBell   4\n====== ====="
    )
    steps = [("item", "See the guide."), ("item", "Ring.")]
    assert kinds(source, "a.rst") == [("heading", "Fitting"), *steps, *TABLE]
    assert note(source, "a.rst").title == "Parts"


def test_word_s_steps_count_on_after_a_paragraph_and_anew_in_another_list():
    def step(text, listed):
        style = f'<w:pStyle w:val="L"/><w:numPr><w:numId w:val="{listed}"/></w:numPr>'
        return f"<w:p><w:pPr>{style}</w:pPr>{run(text)}</w:p>"

    aside = f"<w:p>{run('Mind the chain.')}</w:p>"
    file = io.BytesIO(docx(step("Lift", 1) + aside + step("Turn", 1) + aside + step("Pay", 2)))
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    style = '<w:style w:type="paragraph" w:styleId="L"><w:name w:val="List Number"/></w:style>'
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("word/styles.xml", f"<w:styles {space}>{style}</w:styles>")
    steps = [(e.number, e.text) for e in note(file.getvalue(), "a.docx").blocks if e.number]
    assert steps == [(1, "Lift"), (2, "Turn"), (1, "Pay")]


def test_a_header_of_two_rows_names_each_column_by_both():
    source = ",Weekday,,Weekend,\nRoom,Day,Night,Day,Night\nHall,10,20,30,40\nBarn,1,2,3,4\n"
    header = "Room | Weekday Day | Weekday Night | Weekend Day | Weekend Night"
    assert kinds(source, "a.csv")[0] == ("header", header)
