"""What a file's name says about it. A *kind* is a group of formats that people filter by."""

from desktop_search.extract.formats import FORMATS

# Suffixes that have no row in the format table, because they are plain text or hold none that we read.
_OTHER_SUFFIXES = {
    "text": "txt text md markdown rst adoc asciidoc org log tex bib srt vtt nfo ics vcf",
    "code": """asm bash bat c cc cfg cjs clj cmake cmd conf cpp cs css cxx dart diff dts dtsi el erl ex exs
        f90 go gradle groovy h hh hpp hs ini java jl js json jsonl jsx kt less lisp lua m mjs mk ml mm
        patch php pl pm properties ps1 py pyi r rb rs s sass scala scss sh sql svelte swift tcl toml ts
        tsx vb vue yaml yml zig zsh""",
    "document": "pages wpd",
    "spreadsheet": "csv tsv numbers",
    "book": "azw azw3 djvu mobi",
    "mail": "ost pst",
    "archive": "7z apk cab deb dmg iso jar rar rpm war whl zst",
    "picture": "arw avif cr2 cr3 dng heic heif ico nef orf psd raf rw2 xcf",
    "audio": "aac aif aiff flac m4a m4b mid mp3 oga ogg opus wav wma",
    "video": "3gp avi flv m2ts m4v mkv mov mp4 mpeg mpg mts ogv vob webm wmv",
}

KIND_OF_SUFFIX = {
    **{suffix: kind for kind, suffixes in _OTHER_SUFFIXES.items() for suffix in suffixes.split()},
    **{suffix: row.kind for row in FORMATS for suffix in row.suffixes.split()},
}
_SUFFIXES_WITH_READERS = {suffix for row in FORMATS for suffix in row.suffixes.split()}


def suffix_of(name: str) -> str:
    """The part after the last dot, in lower case."""
    _, dot, suffix = name.rpartition(".")
    return suffix.lower() if dot else ""


def promises_text(name: str) -> bool:
    """Whether the owner would want to know that this file holds no text. Databases write logs too."""
    return suffix_of(name) in ("txt", "md", "csv", "tsv")


def has_plain_lines(name: str, kind: str) -> bool:
    """Whether the text of such a file is the file itself, line for line."""
    suffix = suffix_of(name)
    return suffix not in _SUFFIXES_WITH_READERS and (kind in ("text", "code") or suffix in ("csv", "tsv"))


def kind_of(name: str) -> str:
    return KIND_OF_SUFFIX.get(suffix_of(name), "other")
