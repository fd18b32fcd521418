"""Plain text, source code and CSV, and every file that nothing else claims."""

from desktop_search.extract.decoding import NotTextError, decode_stream
from desktop_search.extract.formats import Parts, Source
from desktop_search.extract.kinds import promises_text
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable


def read(source: Source) -> Parts:
    document = source.document
    try:
        yield from decode_stream(source.stream)
    except NotTextError:
        document.format = ""
        if promises_text(source.name):
            document.problem = Message(Unreadable.NOT_TEXT)
        return
    if document.kind not in ("code", "spreadsheet"):
        document.kind = "text"
