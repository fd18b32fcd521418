"""Reads bytes the way the indexer does."""

import io
import re

from desktop_search.extract import PAGE_BREAK, Options, member_bytes, read_documents


def read_all(name, data, **options):
    """Every document of the file, by member, with its text as one string."""
    documents = {}
    for document in read_documents(name, io.BytesIO(data), Options(**options)):
        document.text = "".join(document.text)
        assert document.member not in documents
        documents[document.member] = document
    return documents


def read(name, data, **options):
    return read_all(name, data, **options)[None]


def words(text):
    return " ".join(re.findall(r"\w+", text))


def words_of(name, data):
    document = read(name, data)
    assert document.problem is None
    return words(document.text)


def pages_of(name, data):
    document = read(name, data)
    assert (document.paged, document.problem) == (True, None)
    return [words(page) for page in document.text.split(PAGE_BREAK)]


def members_of(name, data):
    return {member: words(document.text) for member, document in read_all(name, data).items() if member}


def saved(name, data, member):
    """The file name and the bytes under which a member is opened."""
    target = io.BytesIO()
    return member_bytes(name, io.BytesIO(data), member, target, lambda error: None), target.getvalue()
