"""Private keys written as lines of Base64: PEM, OpenSSH, PGP, PuTTY and OpenVPN.

Mail, source code and logs put anything between the lines, so a key is followed from one *run* of Base64
characters to the next, and only what looks like a key is cut.
"""

import re
from collections.abc import Iterator

from desktop_search.extract.secrets.cuts import Cut

MAX_KEY_LENGTH = 65_536
"""A PGP key with several subkeys and a small photograph fits."""

# Room for a key's comment lines, a log's prefix, or a footer and a header between two pages.
_MAX_GAP = 400
# A run that follows a key's line directly is part of it from this length, if it looks random,
_MIN_RANDOM_RUN = 20
# and from this one however it looks: no word is so long.
_MIN_RUN = 32
# After other words it takes this much, which few names and paths reach.
_MIN_DISTANT_RUN = 40
# "Through" or "and" may stand between the two markers in a manual.
_MIN_LONE_RUN = 10

_LABEL = (
    r"(?:[A-Z0-9]{1,12}[\s>+]{1,6}){0,4}"
    r"(?:(?:PRIVATE|SECRET)[\s>+]{1,6}KEY(?:\sBLOCK)?|OpenVPN[\w -]{1,24}key(?: V1)?)"
)
_DASHES = "[-‐-―]{0,5}"
_BEGIN = re.compile(rf"{_DASHES} ?BEGIN[\s>+]{{1,6}}{_LABEL} ?{_DASHES}|Private-Lines: \d+")
_ESCAPE = r"\\{1,4}[nrt]|\\u00[01][0-9a-fA-F]|&#?\w{1,6};|%0[AaDd]|<br ?/?>"
_STEP = re.compile(
    rf"(?P<end>{_DASHES} ?END[\s>+]{{1,6}}{_LABEL} ?{_DASHES}|Private-MAC: \w+)"
    r"|(?P<other>-(?:BEGIN|END) |Private-Lines)"
    rf"|{_ESCAPE}|(?P<run>[+/=]{{0,3}}[A-Za-z0-9](?:[A-Za-z0-9+/=]|\\/|\\u00[23][bBdDfF]|%2[BF]|%3D)*+)"
)
_BARE_BODY = re.compile(rf"(?:[\s>A-Za-z0-9+/=]|{_ESCAPE})*+")
_BREAK = r"[ \t]*(?:\r?\n|\\{1,4}[nr])"
_LONE_FIRST_LINE = re.compile(rf"{_BREAK}[\s>]*[A-Za-z0-9][A-Za-z0-9+/=]*(?={_BREAK}|\s*\Z)")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|\d+")
_SENTENCE = re.compile(r"\b[A-Za-z][a-z]*+ [a-z]++\b")
# How keys begin in Base64 when the markers are missing, and the marker itself at each offset of a second
# wrapping in Base64.
BARE_ANCHORS = (
    *("IBADANBgkq", "IBAAK", "CAQEEI", "AgEAMB", "C4CAQAwBQ", "b3BlbnNzaC1rZXk"),
    *("UFJJVkFURSBLRV", "BSSVZBVEUgS0VZ", "QUklWQVRFIEtFW"),
)
_BARE_START = re.compile(
    r"MII[A-Za-z0-9+/]{3}IBA(?:DANBgkq|AK[BC])|M[A-Za-z]{2}CAQEEI|MI[GH].AgEAMB|MC4CAQAwBQ|b3BlbnNzaC1rZXk"
    r"|(?<![A-Za-z0-9+/])[A-Za-z0-9+/]*?(?:UFJJVkFURSBLRV|BSSVZBVEUgS0VZ|QUklWQVRFIEtFW)"
)


def marked_keys(text: str, start: int, end: int) -> Iterator[Cut]:
    """The keys whose first marker lies between `start` and `end`."""
    while marker := _BEGIN.search(text, start, end):
        cuts = _body(text, marker.end(), bare=False)
        if cuts:
            yield Cut(*marker.span())
            yield from cuts
        start = cuts[-1].end if cuts else marker.end()


def bare_keys(text: str, start: int, end: int) -> Iterator[Cut]:
    while opening := _BARE_START.search(text, start, end):
        cuts = _body(text, opening.start(), bare=True)
        yield from cuts
        start = max(cuts[-1].end if cuts else 0, opening.end())


def looks_random(run: str) -> bool:
    """Over half of Base64 is capitals and digits, and under a quarter of a name or a path."""
    if run.islower() or run.isupper():
        return False
    return 4 * sum(character.isupper() or character.isdigit() for character in run) >= len(run)


def _body(text: str, start: int, *, bare: bool) -> list[Cut]:
    """The lines of the key at `start`, and its closing marker. Nothing if only words follow."""
    cuts: list[Cut] = []
    passed: list[re.Match[str]] = []
    position = last = start
    limit = start + MAX_KEY_LENGTH
    while step := _STEP.search(text, position, limit):
        if step["other"] or step.start() - last > _MAX_GAP:
            break
        position = step.end()
        if step["end"]:
            body = text[start : step.start()]
            if _is_all_key(body) or (not cuts and _fills_its_lines(body)):
                return [Cut(start, position)]
            return [*cuts, *_fragments(passed), Cut(*step.span())] if cuts else []
        if not step["run"]:
            continue
        if _is_line(step["run"], follows_directly=not passed):
            cuts += [*_fragments(passed if cuts else []), Cut(*step.span())]
            passed, last = [], position
        elif bare and (passed or not cuts):
            break
        else:
            passed.append(step)
    if not (cuts or bare) and (line := _LONE_FIRST_LINE.match(text, start)):
        return [Cut(*line.span())]
    # With no closing marker, only its length and its look tell a short last line from the next word.
    if cuts and passed and len(passed[0][0]) % 4 == 0 and not _WORD.fullmatch(passed[0][0]):
        cuts.append(Cut(*passed[0].span()))
    return cuts


def _is_line(run: str, *, follows_directly: bool) -> bool:
    if follows_directly:
        return len(run) >= _MIN_RUN or (len(run) >= _MIN_RANDOM_RUN and looks_random(run))
    is_openvpn_line = re.fullmatch("[0-9a-f]{32}", run) is not None
    return is_openvpn_line or (len(run) >= _MIN_DISTANT_RUN and looks_random(run))


def _is_all_key(body: str) -> bool:
    """Whether there is only Base64 between two markers, however short its lines."""
    if not _BARE_BODY.fullmatch(body) or _SENTENCE.search(body):
        return False
    return any(len(step["run"] or "") >= _MIN_LONE_RUN for step in _STEP.finditer(body))


def _fills_its_lines(body: str) -> bool:
    """Whatever stands between markers on lines of their own is meant as a key, unless it is prose."""
    return bool(
        re.match(_BREAK, body) and _WORD.search(re.sub(_ESCAPE, "", body)) and not _SENTENCE.search(body)
    )


def _fragments(runs: list[re.Match[str]]) -> list[Cut]:
    """Of the short runs between two parts of a key, those that belong to it."""
    return [Cut(*run.span()) for run in runs if len(runs) == 1 or not _WORD.fullmatch(run[0])]
