"""Runs the readers over a file and everything nested in it, and turns their failures into problems."""

import io
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import chain, islice
from typing import BinaryIO, NamedTuple, cast

from desktop_search.extract.document import Document, Options, UnreadableError
from desktop_search.extract.formats import FORMAT_NAMED, Parts, Source
from desktop_search.extract.kinds import kind_of
from desktop_search.extract.limits import MAX_DEPTH, MB, PIECE_SIZE, Budget, check_size
from desktop_search.extract.members import Member, MemberNames, rule_path, safe_file_name
from desktop_search.extract.problems import DAMAGED, problem_for
from desktop_search.extract.secrets import screen, starts_like_store, withheld_by_name
from desktop_search.extract.sniffing import HEAD_SIZE, holds_text, identify
from desktop_search.messages import Message
from desktop_search.messages.problems import Unreadable
from desktop_search.messages.withheld import Withheld

UNREAD_REST = "(the rest)"
"""The member that carries the problem of a container that breaks off after some good members."""

# Each level of nesting holds one member, and all of them must fit in a worker's memory.
_MAX_MEMBER_IN_MEMORY = 32 * MB


class _Scope(NamedTuple):
    """Where in a file a document stands, and how it is read there."""

    options: Options
    budget: Budget
    depth: int = 0
    rule_path: str | None = None


def read_documents(name: str, stream: BinaryIO, options: Options) -> Iterator[Document]:
    """The file's own document, then those of its members. Bad content never raises."""
    document = Document(kind=kind_of(name))
    budget = Budget(stream.seek(0, io.SEEK_END))
    parts = _parts(Source(name, stream, document, options, budget))
    return _documents(name, document, parts, _Scope(options, budget))


def member_bytes(
    name: str, stream: BinaryIO, member: str, target: BinaryIO, on_bug: Callable[[BaseException], None]
) -> str:
    """Copy a member to `target`, and return a file name under which other programs will open it."""
    options = Options(on_bug=on_bug)
    budget = Budget(stream.seek(0, io.SEEK_END))
    parts = _parts(Source(name, stream, Document(), options, budget))
    try:
        return _copy_member(parts, member, target, _Scope(options, budget))
    except BaseException as error:
        raise UnreadableError(problem_for(error, options)) from error


def _parts(source: Source, format_name: str = "") -> Parts:
    stream, document = source.stream, source.document
    size = stream.seek(0, io.SEEK_END)
    stream.seek(0)
    head = stream.read(HEAD_SIZE)
    if starts_like_store(head):
        document.withheld = Message(Withheld.PASSWORD_STORE)
        return
    row = FORMAT_NAMED.get(format_name) or identify(source.name, head, stream)
    if row is None:
        return
    document.format, document.paged = row.name, row.paged
    # Plain text keeps the kind that its name gives it, such as code.
    if row.name != "text":
        document.kind = row.kind
    check_size(size, row.max_size)
    stream.seek(0)
    yield from row.read(source)


def _member_parts(member: Member, document: Document, scope: _Scope) -> Parts:
    """Unpack a member to something seekable and read that."""
    options, budget = scope.options, scope.budget
    name = member.name.rpartition("/")[2]
    with ExitStack() as stack:
        packed = stack.enter_context(member.open())
        head = packed.read(HEAD_SIZE)
        if len(head) == HEAD_SIZE and not member.format and not holds_text(name, head, options):
            return
        # Charging the declared size first refuses a bomb before any of it is unpacked.
        budget.spend(size=member.size or 0)
        if member.size is not None and member.size <= _MAX_MEMBER_IN_MEMORY:
            stream: BinaryIO = io.BytesIO(head + packed.read(member.size))
        else:
            import tempfile

            stream = cast(BinaryIO, stack.enter_context(tempfile.SpooledTemporaryFile(_MAX_MEMBER_IN_MEMORY)))
            stream.write(head)
            try:
                # `read1` hands over everything that precedes a break in a half-written file.
                while block := cast(io.BufferedIOBase, packed).read1(PIECE_SIZE):
                    budget.spend(size=len(block) if member.size is None else 0)
                    stream.write(block)
                    yield ""  # A sign of life for whoever watches for hangs.
            except EOFError:
                document.problem = DAMAGED
            document.size = stream.tell()
        yield from _parts(Source(name, stream, document, options, budget, scope.rule_path), member.format)


def _documents(name: str, document: Document, parts: Parts, scope: _Scope) -> Iterator[Document]:
    if not document.named_by_subject and (withheld := withheld_by_name(name)):
        document.withheld = withheld
        yield document
        return
    first_member: list[Member] = []
    pieces = _own_text(document, parts, first_member, scope.options)
    # Starting the reader fills in the format and the kind before the caller sees the document.
    document.text = chain(list(islice(pieces, 1)), pieces)
    document.text = text = _guarded(screen(name, document), document, scope.options)
    yield document
    for _ in text:
        pass
    if first_member and not _is_store(document):
        yield from _member_documents(document, chain(first_member, parts), scope)


def _guarded(pieces: Iterator[str], document: Document, options: Options) -> Iterator[str]:
    """If screening fails, the text that it has not passed stays out."""
    try:
        yield from pieces
    except Exception as error:
        document.problem = problem_for(error, options)


def _is_store(document: Document) -> bool:
    return document.withheld is not None and document.withheld.code is Withheld.PASSWORD_STORE


def _own_text(
    document: Document, parts: Parts, first_member: list[Member], options: Options
) -> Iterator[str]:
    try:
        for part in parts:
            if not isinstance(part, str):
                first_member.append(part)
                return
            yield part[:PIECE_SIZE]
            for start in range(PIECE_SIZE, len(part), PIECE_SIZE):
                yield part[start : start + PIECE_SIZE]
    except BaseException as error:
        document.problem = problem_for(error, options)


def _member_documents(container: Document, parts: Parts, scope: _Scope) -> Iterator[Document]:
    options, budget = scope.options, scope.budget
    prefix = "" if container.member is None else f"{container.member}/"
    inner_options = replace(options, known=frozenset())
    names = MemberNames()
    try:
        for member in _members(parts):
            # An excluded member claims its name too, so that the others' names do not depend on the rules.
            name = names.claim(member.name)
            path = scope.rule_path
            if not member.named_by_subject:
                path = rule_path(path, name)
                if options.is_excluded(path):
                    continue
            if scope.depth >= MAX_DEPTH:
                raise UnreadableError(Message(Unreadable.NESTED_TOO_DEEP, limit=MAX_DEPTH))
            budget.spend(members=1)
            document = Document(member=prefix + name, named_by_subject=member.named_by_subject)
            # Only the messages of a mailbox that is a file of its own can be told apart and kept.
            document.fingerprint = container.fingerprint if scope.depth else member.fingerprint
            if document.fingerprint and document.fingerprint in options.known:
                document.unchanged = True
                yield document
                continue
            document.kind, document.size, document.date = kind_of(member.name), member.size, member.date
            inner = _Scope(inner_options, budget, scope.depth + 1, path)
            yield from _documents(member.name, document, _member_parts(member, document, inner), inner)
            if budget.exhausted:
                return
    except BaseException as error:
        problem = problem_for(error, options)
        name = names.claim(UNREAD_REST)
        # A bug may lie in the rules themselves, so they are not asked again.
        if problem.code is Unreadable.BUG or not options.is_excluded(rule_path(scope.rule_path, name)):
            yield Document(
                problem=problem,
                member=prefix + name,
                format=container.format,
                fingerprint=container.fingerprint,
            )


def _members(parts: Parts) -> Iterator[Member]:
    return (part for part in parts if isinstance(part, Member))


def _copy_member(parts: Parts, wanted: str, target: BinaryIO, scope: _Scope) -> str:
    names = MemberNames()
    for member in _members(parts):
        name = names.claim(member.name)
        if wanted.startswith(f"{name}/"):
            inner_parts = _member_parts(member, Document(), scope)
            return _copy_member(inner_parts, wanted[len(name) + 1 :], target, scope)
        if wanted == name:
            with member.open() as packed:
                while block := packed.read(PIECE_SIZE):
                    scope.budget.spend(size=len(block))
                    target.write(block)
            suffixes = FORMAT_NAMED[member.format].suffixes.split() if member.format else []
            return safe_file_name(".".join([name, *suffixes[:1]]))
    raise UnreadableError(Message(Unreadable.MEMBER_GONE))
