"""Dates as documents write them, to seconds since the epoch. One that makes no sense is None."""

import re
from datetime import UTC, datetime, timedelta


def iso_date(text: str) -> float | None:
    try:
        moment = datetime.fromisoformat(text.strip())
        # Office writes the year 1601 for "never".
        return moment.timestamp() if moment.year > 1601 else None
    except (ValueError, OverflowError, OSError):
        return None


def local_date(
    year: int, month: int, day: int, hour: int = 0, minute: int = 0, second: int = 0
) -> float | None:
    return iso_date(f"{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")


def windows_date(ticks: int) -> float | None:
    """From tenths of a microsecond since 1601."""
    try:
        return iso_date((datetime(1601, 1, 1, tzinfo=UTC) + timedelta(microseconds=ticks // 10)).isoformat())
    except OverflowError:
        return None


def pdf_date(text: str) -> float | None:
    """From the form `D:20240305103000+01'00'`."""
    found = re.match(r"(?:D:)?(\d{8})(\d{6}|\d{4})?(Z|[-+]\d\d(?:'?\d\d)?)?", text)
    if not found:
        return None
    day, time, zone = found.groups("")
    return iso_date(f"{day}T{time or '0000'}" + zone.replace("'", ""))
