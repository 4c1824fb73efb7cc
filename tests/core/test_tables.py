from fractions import Fraction

import openpyxl
import pytest
from stepkey.errors import InputError
from stepkey.specs.table_reader import read_table

CLEAN = "id,size,rate,class\nA,1200,0.5,élevé\nB,35000,0.125,bas\nC,7,-1.75,bas\n"
SIZES, RATES = [1200, 35000, 7], [Fraction(1, 2), Fraction(1, 8), Fraction(-7, 4)]


def read(tmp_path, content, encoding="utf-8"):
    path = tmp_path / "table.csv"
    path.write_bytes(content.encode(encoding))
    return read_table(path)


def assert_is_clean(table):
    assert table.numbers(table.column("size", "data"), "data") == SIZES
    assert table.numbers(table.column("rate", "data"), "data") == RATES
    assert list(table.cells(table.columns[-1])) == ["élevé", "bas", "bas"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    assert_is_clean(read(tmp_path, CLEAN, encoding))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", ", "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("\n", "\n,,,\n\n"),
        "Claims, 2026\n\n" + CLEAN,
        "Claims;;;\n" + CLEAN.replace(",", ";"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN + "\nSource: our own records\n",
        CLEAN.replace("size,rate", "SIZE, Rate "),
        CLEAN.replace("1200", '"1,200"').replace("35000", '"35,000"'),
        CLEAN.replace("0.5", "50%").replace("0.125", "12.5%").replace("-1.75", "−175%"),
        "id;size;rate;class\nA;1.200;0,5;élevé\nB;35.000;0,125;bas\nC;7;-1,75;bas\n",
        "id;size;rate;class\nA;1 200;0,5;élevé\nB;35\u00a0000;0,125;bas\nC;7;-1,75;bas\n",
        ",size,rate,class\n0,1200,0.5,élevé\n1,35000,0.125,bas\n2,7,-1.75,bas\n",
    ],
)
def test_tables_as_people_save_them(tmp_path, content):
    assert_is_clean(read(tmp_path, content))


def test_a_workbook_cell_is_the_number_that_it_shows(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Claims"], [], ["x", "class"], [0.1, 1], [0.1 + 0.2, 2.0]]:
        book.active.append(row)
    book.save(tmp_path / "table.xlsx")
    table = read_table(tmp_path / "table.xlsx")
    assert table.numbers("x", "data") == [Fraction(1, 10), Fraction(3, 10)]
    assert (list(table.cells("class")), table.place(1)) == (["1", "2"], "table.xlsx:5")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('x,class\n"1,234",a\n5,b\n', "reads two ways"),
        ("x;class\n1.234;a\n5;b\n", "reads two ways"),
        ("x,y,class\n1,2,a\n,3,b\n4,4,a\n", "table.csv:3, column 'x': The value is missing"),
        ("1,2,a\n3,4,b\n", "names every column"),
        ("x,x,class\n1,2,a\n", "Two columns"),
        ("x,y,class\n1,2,a\n1,5,3,b\n2,2,a\n", "Line 3"),
        ("x,class\n", "at least one row"),
        ("", "empty"),
        pytest.param("x,y" + ",z" * 5000 + "\n1,2", "1,000 columns", id="too wide"),
        ("PK\x03\x04junk", "cannot be opened"),
    ],
)
def test_a_doubtful_table_gets_a_message_that_names_the_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content).numbers("x", "data")


@pytest.mark.parametrize("headers", [(), ("x", "class")])
def test_a_sheet_of_notes_may_come_before_the_table(tmp_path, headers):
    book = openpyxl.Workbook()
    book.active.append(["Collected in March"])
    sheet = book.create_sheet("data")
    for row in [["x", "class"], [1, "a"]]:
        sheet.append(row)
    book.save(tmp_path / "table.xlsx")
    assert read_table(tmp_path / "table.xlsx", headers).columns == ("x", "class")


def test_thousands_of_empty_columns_are_left_out(tmp_path):
    padded = "".join(line + "," * 16_000 + "\n" for line in ("x,class", "1,a", "2,b"))
    assert read(tmp_path, padded).columns == ("x", "class")
