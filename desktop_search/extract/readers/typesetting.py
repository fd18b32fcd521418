"""Undoes what typesetting did to the words of a PDF page."""


def repair(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\ufffe", "")
