"""The formats that make pages, each read back by the program that it is for."""

import io
import json
import re
import subprocess
import sys
import zipfile

import docx
import pypdfium2
import pytest
import stepkey
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image
from stepkey import formats
from stepkey.document import Document, Figure, Items, Paragraph, Section, Working
from stepkey.document.figure import Path
from stepkey.formats.png import to_png
from stepkey.formulas import layout
from stepkey.formulas.notation import typeset
from stepkey.formulas.printers import wrapping
from stepkey.formulas.printers.text import to_text
from sympy import sympify

SUFFIXES = {"pdf": "typst.pdf", "tex": "latex.tex", "docx": "word.docx"}
texts = st.text(st.characters(min_codepoint=32, max_codepoint=126), min_size=1, max_size=20)


def run(*command, folder=None, data=None):
    done = subprocess.run(command, cwd=folder, input=data, capture_output=True, timeout=240)
    assert done.returncode == 0, (done.stdout[-2000:], done.stderr[-2000:])
    return done


def pages_of(data):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]


def squeezed(text):
    return "".join(text.split())


def as_pdf(document, name, folder):
    source = folder / SUFFIXES[name]
    source.write_bytes(formats.write(document, name, "typst"))
    if name == "tex":
        log = run("pdflatex", "-interaction=nonstopmode", source.name, folder=folder).stdout
        assert b"Missing character" not in source.with_suffix(".log").read_bytes()
        assert b"stepkey Warning" not in log
    elif name == "docx":
        profile = f"-env:UserInstallation={(folder.parent / 'office').as_uri()}"
        run("soffice", profile, "--headless", "--convert-to", "pdf", source.name, folder=folder)
    return source.with_suffix(".pdf").read_bytes()


@pytest.fixture(scope="module", params=SUFFIXES)
def forms(request, every_block, tmp_path_factory):
    return as_pdf(every_block, request.param, tmp_path_factory.mktemp("forms"))


def test_awkward_text_prints_as_itself(forms, awkward):
    first = squeezed(pages_of(forms)[0])
    assert f"Question{awkward}" in first
    assert f"Plain{awkward * 3}" in first
    assert '1.a--b*c*`d`[e](f)#g@h~i^"j"|k|\\(l\\)$$m$$//' in first


def test_each_form_starts_on_a_right_hand_page_numbered_one(forms):
    pages = list(map(squeezed, pages_of(forms)))
    first, second = (number for number, page in enumerate(pages) if "Name:" in page)
    assert (first, second % 2) == (0, 0)
    assert "FooterA1" in pages[first]
    assert "FooterA2" in pages[first + 1]
    assert "FooterB1" in pages[second]
    assert "Hiddentitle" not in "".join(pages)


def test_long_lines_and_tables_stay_on_the_paper(forms):
    text = squeezed("".join(pages_of(forms)))
    assert text.count("987654") == text.count("69.0015") == 2
    assert "¿" not in text  # How LibreOffice marks an equation that it cannot read.
    for page in pypdfium2.PdfDocument(forms):
        assert page.get_width() == pytest.approx(595, abs=1)
        letters = page.get_textpage()
        boxes = [letters.get_rect(index) for index in range(letters.count_rects())]
        assert all(left > 50 and right < 560 for left, _, right, _ in boxes)


@pytest.mark.parametrize("name", SUFFIXES)
def test_every_kind_is_set(name, every_kind, tmp_path):
    text = squeezed("".join(pages_of(as_pdf(every_kind, name, tmp_path))))
    assert "¿" not in text
    for problem in every_kind.problems:
        assert problem.id[-12:] in text


def test_a_question_longer_than_a_page_loses_nothing(tmp_path):
    items = Items(tuple((Paragraph((f"row{n}.",)),) for n in range(120)))
    document = Document("Long", (Section("question", ("Question",), (items,)),))
    for name in ("pdf", "tex"):
        pages = pages_of(as_pdf(document, name, tmp_path))
        assert len(pages) >= 3
        assert "row119." in pages[-1]


def test_an_exam_in_latex_is_right_after_one_run(request, tmp_path):
    assert request.getfixturevalue("stepkey")("exam", "--seed", 1, "-o", "mock.tex").status == 0
    log = run("pdflatex", "-interaction=nonstopmode", "mock.tex", folder=tmp_path).stdout
    assert not re.findall(rb"stepkey Warning|Overfull .hbox .\d\d|Column widths have changed", log)
    assert "1ABCDE19ABCDE" in squeezed(pages_of(tmp_path / "mock.pdf")[0])


def test_latex_sets_raised_and_lowered_characters(tmp_path):
    pages = pages_of(as_pdf(Document("", (Paragraph(("xʲ⁺⁴ yₙ₋₁",)),)), "tex", tmp_path))
    assert "xj+4yn−1" in squeezed(pages[0])


def test_latex_names_a_character_that_it_has_no_glyph_for(tmp_path):
    (tmp_path / "a.tex").write_bytes(formats.write(Document("Class 中", ()), "tex"))
    log = run("pdflatex", "-interaction=nonstopmode", "a.tex", folder=tmp_path).stdout
    assert b"xelatex" in log
    assert "[U+4E2D]" in pages_of(tmp_path / "a.pdf")[0]


@given(texts)
def test_typst_prints_any_text_as_itself(text):
    document = Document("", (Paragraph(("(", text, ")")),))
    printed = squeezed(pages_of(formats.write(document, "pdf", "typst"))[0])
    assert printed == f"({squeezed(text)})1"


def test_word_equations_are_native_and_mean_what_was_written():
    line = typeset(r"\hat p = \frac{x_1^2}{\sqrt{n}}")
    data = formats.write(Document("T", (Working((line,)),)), "docx")
    latex = run("pandoc", "-f", "docx", "-t", "latex", data=data).stdout.decode()
    assert r"\widehat{p}=\frac{x_{1}^{2}}{\sqrt{n}}" in squeezed(latex)


def test_word_has_tables_and_described_pictures(awkward_problem, awkward):
    data = stepkey.render(awkward_problem, format="docx")
    file = docx.Document(io.BytesIO(data))
    assert [cell.text for cell in file.tables[0].rows[1].cells] == ["1", "0", "1", awkward]
    assert file.inline_shapes[0]._inline.docPr.get("descr")
    assert "word/media/image1.png" in zipfile.ZipFile(io.BytesIO(data)).namelist()


def test_a_picture_has_its_shapes_where_the_figure_puts_them():
    square = Path((((10, 10), (20, 10), (20, 20), (10, 20)),), fill="accent", closed=True)
    dashes = Path((((0, 30), (40, 30)),), dashed=True, width=2)
    image = Image.open(io.BytesIO(to_png(Figure(40, 40, (square, dashes), ""), 2)))
    assert image.size == (80, 80)
    assert image.getpixel((30, 30)) == (0x1F, 0x4E, 0x79)
    assert [image.getpixel((x, 60))[0] < 99 for x in (3, 8, 13, 18)] == [True, False, True, False]


def nodes(tree, name):
    if isinstance(tree, dict) and tree.get("t") == name:
        yield tree.get("c")
    for child in (
        tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ()
    ):
        yield from nodes(child, name)


def test_pandoc_reads_all_the_markdown_maths(every_kind, every_block):
    for document in (every_kind, every_block):
        data = formats.write(document, "md")
        done = run("pandoc", "-f", "markdown", "--mathml", data=data)
        assert done.stderr == b""
        assert b"<mfrac>" in done.stdout
        assert re.search(rb'<img\s+src="data:image/png', done.stdout)


def test_markdown_keeps_awkward_text_and_markers(every_block, awkward):
    data = formats.write(every_block, "md")
    tree = json.loads(run("pandoc", "-f", "markdown", "-t", "json", data=data).stdout)
    assert list(nodes(tree, "Strong")).count([{"t": "Str", "c": awkward}]) == 2
    assert len(list(nodes(tree, "Table"))) == 4
    assert "ii)" in nodes(tree, "Str")
    assert not list(nodes(tree, "OrderedList"))


@given(texts.filter(str.strip))
@example("1. one")
@example("- - -")
@example("+ a &amp; <i>")
def test_markdown_prints_any_text_as_itself(text):
    source = formats.write(Document("T", (Paragraph((text,)),)), "md").decode()
    *_, opening, inline, _ = MarkdownIt().parse(source)
    assert (opening.type, opening.level) == ("paragraph_open", 0)
    assert [(x.type, x.content) for x in inline.children] == [("text", text.strip())]


@given(
    st.integers(1, 40),
    st.sampled_from(["#", r"\sqrt #", r"\frac # {3 + 4} \times 2", "5 - (#)^2", r"\frac 9 #"]),
)
def test_wrapping_keeps_the_value_and_fits(count, notation):
    from_text = str.maketrans({"[": "(", "]": ")", "×": "*", "−": "-", "²": "**2", "^": "**"})
    total = layout.joined([layout.Digits(str(100 + n)) for n in range(count)], layout.PLUS)
    line = typeset(stepkey.formulas.Symbol(notation, (total,)))
    rows = wrapping.rows(line, 35)
    assert max(map(wrapping.width, rows)) <= 35
    text = (
        "".join(map(to_text, rows)).translate(from_text).replace("√100", "10").replace("√", "sqrt")
    )
    value = sum(range(100, 100 + count))
    expected = {"#": "{}", "\\sqrt #": "sqrt({})", "5 - (#)^2": "5 - {}**2", "\\frac 9 #": "9/{}"}
    assert sympify(text) == sympify(expected.get(notation, "{}/7*2").format(value))


HIDE = """
import sys
class Hide:
    def find_spec(self, name, *_):
        if name == "weasyprint":
            raise OSError("cannot load library 'libpango-1.0-0'")
sys.meta_path.insert(0, Hide())
if sys.argv.pop(1) == "no-typst":
    sys.modules["typst"] = None
from stepkey.cli import run
run()
"""


def without_pango(typst, *arguments, folder):
    command = [sys.executable, "-c", HIDE, typst, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=240)


def test_a_handout_comes_out_without_pango(tmp_path):
    arguments = ["handout", "knn", "-n", "2", "--forms", "2", "--seed", "1", "-o", "quiz"]
    done = without_pango("typst", *arguments, folder=tmp_path)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("Pango is not installed, so Typst draws the PDF.") == 1
    form = pypdfium2.PdfDocument(tmp_path / "quiz" / "form-B.pdf")
    assert form.get_metadata_value("Creator").startswith("Typst")
    assert "Form B" in form[0].get_textpage().get_text_range()


@pytest.mark.parametrize(("engine", "advice"), [("weasyprint", "libpango"), ("typst", "Typst")])
def test_with_no_engine_the_message_says_what_to_install(engine, advice, tmp_path):
    arguments = ["solve", "unequal-costs", "-o", "a.pdf", "--engine", engine]
    done = without_pango("no-typst", *arguments, folder=tmp_path)
    assert done.returncode == 2
    assert advice in done.stderr
    assert "pip install typst" in done.stderr


def test_text_output_loads_no_exporter_library():
    script = (
        "import sys, stepkey; stepkey.render(stepkey.solve('unequal-costs')); print(*sys.modules)"
    )
    loaded = run(sys.executable, "-c", script).stdout.decode().split()
    assert not {"typst", "docx", "genanki", "PIL", "weasyprint"} & set(loaded)
