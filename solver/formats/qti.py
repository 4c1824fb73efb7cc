"""A QTI 1.2 package as Canvas writes one: a quiz that draws one variant of each problem."""

import hashlib
import io
import zipfile

from ..document import Document
from .course_html import CourseHtml
from .quiz_items import pools, problem_items
from .syntax import printable, xml_template

_MOST_PLACES = 4
"""Classic Quizzes rounds what a student types to this many."""
_NO_DATE = (1980, 1, 1, 0, 0, 0)


def write(document: Document) -> bytes:
    html = CourseHtml("%24IMS-CC-FILEBASE%24/images/")
    drawn = pools(
        problem_items(x, has_solutions=document.has_solutions, most_places=_MOST_PLACES)
        for x in document.problems
    )
    # Canvas replaces a quiz that it has imported under the same identifier.
    contents = repr((document.title, [(x.id, x.spec) for x in document.problems]))
    ident = "q" + hashlib.sha256(contents.encode()).hexdigest()[:32]
    facts = {
        "ident": ident,
        "title": printable(document.title),
        "pools": drawn,
        "points": sum(1 if name else len(items) for name, items in drawn.items()),
        "html": html,
    }
    files = {  # The manifest comes last, since it lists the pictures that the quiz has used.
        path: xml_template(f"qti-{name}.xml.j2").render(facts).encode()
        for name, path in (
            ("quiz", f"{ident}/{ident}.xml"),
            ("settings", f"{ident}/assessment_meta.xml"),
            ("manifest", "imsmanifest.xml"),
        )
    }
    files |= {f"images/{name}": data for name, data in html.pictures.items()}
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path, _NO_DATE)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return package.getvalue()
