"""PowerPoint presentations, a page per slide."""

from collections.abc import Iterator

from desktop_search.extract.document import PAGE_BREAK
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.readers.ooxml import OfficePackage


def read(source: Source) -> Parts:
    package = OfficePackage(source, "ppt/presentation.xml")
    for number, (_, slide) in enumerate(package.listed("sldId")):
        if number:
            yield PAGE_BREAK
        yield from package.text_with_extras(slide)
        for layout in filter(package.first_visit, package.linked(slide, "slideLayout")):
            for template in (layout, *filter(package.first_visit, package.linked(layout, "slideMaster"))):
                yield from _fixed_text(package, template)
    yield from package.embedded_files()


def _fixed_text(package: OfficePackage, template: str) -> Iterator[str]:
    """What a layout or master shows on its slides, without prompts such as "Click to add title"."""
    for shape in package.tree(template).iterfind(".//{*}sp"):
        placeholder = shape.find(".//{*}ph")
        if placeholder is None or placeholder.get("type") == "ftr":
            for paragraph in shape.iterfind(".//{*}p"):
                runs = (child for child in paragraph if not child.tag.endswith("}fld"))
                yield "".join(run.findtext("{*}t", "\n") for run in runs) + "\n"
