import re

import pytest

from svmgui.analysis.pipeline import analyse
from svmgui.language import LANGUAGES, tr, use_language
from svmgui.lessons.glossary import entries_for, search
from svmgui.lessons.markup import PieceKind, escaped, found_in, pieces, plain_formula
from svmgui.lessons.reading import read_draft
from svmgui.lessons.syllabus import syllabus
from svmgui.notation import NOTATIONS, notated, use_notation
from svmgui.ui.documents.pdf import pdf_bytes
from svmgui.ui.documents.rich_text import as_html
from svmgui.wording.panes import pane_numbers
from svmgui.working.document import Document, PageBreak, Paragraph
from svmgui.working.formula_sheet import formula_sheet
from tests.problems import sample


@pytest.mark.parametrize(
    ("isl", "usual"),
    [
        ("β₀ + β₁X₁, ‖β‖", "b + w₁X₁, ‖w‖"),
        ("Σε and εᵢ, but the tube's ±ε", "Σξ and ξᵢ, but the tube's ±ε"),
        (r"\beta_0+\beta_{0}+\beta_1+\lambda\beta", r"b+b+w_1+\lambda w"),
        (r"\varepsilon_i\le\varepsilon", r"\xi_i\le\varepsilon"),
        ("Margin M, 间隔 M（SVM）", "Margin 1/‖w‖, 间隔 1/‖w‖（SVM）"),
    ],
)
def test_the_table_of_symbols(isl, usual):
    assert notated(isl) == isl
    use_notation("wb")
    assert notated(isl) == usual


@pytest.mark.parametrize(("code", "symbol"), [("isl", "M"), ("wb", "1/‖w‖")])
def test_a_pane_names_its_margin_in_the_notation(code, symbol):
    use_notation(code)
    assert pane_numbers(analyse(sample("separable")).fit, None)[1].startswith(f"{symbol} = ")


def test_a_full_stop_stays_with_its_formula():
    assert as_html((Paragraph("So $y=1$. Next"),)) == (
        '<p>So <img src="y=1." align="middle"> Next</p>'
    )


def test_a_users_text_is_never_rewritten():
    use_notation("wb")
    name = r"β₀ Σε margin M $x$ **{cost}** \β"
    assert tr("β₀ of {name}", name=name) == f"b of {name}"
    assert "".join(piece.text for piece in pieces(f"β of {escaped(name)}")) == f"w of {name}"


def test_no_lesson_keeps_isls_symbols_and_the_tube_keeps_its_own():
    use_notation("wb")
    for listing in syllabus().values():
        steps = read_draft(listing.path).steps
        texts = [wording for step in steps for text in step.texts for wording in text.values()]
        formulas = [latex for text in texts for latex in found_in(text, PieceKind.FORMULA)]
        drawn = " ".join(map(plain_formula, formulas))
        assert not re.search(r"β|\\[a-z]", drawn)
        assert ("ε" in drawn) == ("regression" in listing.path.name)


@pytest.mark.parametrize("code", NOTATIONS)
@pytest.mark.parametrize(
    ("words", "term"),
    [
        ("w", "Coefficients"),
        ("β", "Coefficients"),
        ("b", "Intercept"),
        ("ξ", "Slack"),
        ("kkt", "Karush–Kuhn–Tucker conditions"),
        ("Lagrange", "Lagrangian"),
        ("Mercer", "Mercer's condition"),
        ("RBF", "Radial kernel"),
        ("函数间隔", "Functional margin"),
    ],
)
def test_the_glossary_is_searched_in_any_notation(code, words, term):
    use_notation(code)
    assert search(words)[0].term["en"] == term


def test_the_glossary_follows_the_notation_but_for_its_remarks():
    assert entries_for("w") == []
    use_notation("wb")
    (entry,) = entries_for("w")
    assert entry.symbols == ["w", "w₁", "w₂"]
    assert entry.meaning["en"].endswith("ISL writes β, and most other courses w.")


def page_count(document):
    return len(re.findall(rb"/Type /Page\b", pdf_bytes(document)))


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_formula_sheet_is_one_page(qapp, code):
    use_language(code)
    use_notation("wb")
    assert page_count(formula_sheet()) == 1


def test_a_page_break_starts_a_page(qapp):
    assert page_count(Document("Sheet", (Paragraph("One"), PageBreak(), Paragraph("Two")))) == 2
