import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from fastzip.games.logic.picture import picture
from fastzip.games.logic.puzzle import Logic
from fastzip.model.shapes import Rect, Text


@pytest.mark.parametrize("label", ["hammock", "mammoth", "MEADOW", "Wigwam", "mmmmmmmm", "lily"])
def test_a_label_of_wide_letters_stays_clear_of_its_categorys_strip(label):
    categories = [{"name": "a", "items": [label, "x"]}, {"name": "b", "items": ["y", "z"]}]
    shapes = picture(Logic(categories=categories, clues=[]), {}).shapes
    strip = next(shape for shape in shapes if isinstance(shape, Rect))
    labels = [shape for shape in shapes if isinstance(shape, Text) and shape.anchor == "end"]
    assert "".join(line.text for line in labels) == f"{label}x"
    for line in labels:
        assert line.x - stringWidth(line.text, "Helvetica", line.size) > strip.x + strip.width
