"""A *reference* is an account, phone or parcel number, which is the same in any grouping."""

import re

_SIZES = range(7, 41)
"""Characters. Shorter ones turn up by chance in any table, and an IBAN has at most 34."""
_FEWEST_DIGITS = 6
MOST_ZEROS = 5
# Country prefixes have one, two or three digits, and none starts another (ITU-T E.164).
_INTERNATIONAL = re.compile(
    r"(?:00)?([17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|[2-9]\d\d)0?([1-9]\d{7,10})"
)
_SHORTEST_INTERNATIONAL = 11
_NATIONAL = re.compile(r"0([1-9]\d{7,10})")
_PHONE = re.compile(r"\d{8,12}")
COUNTRY_PREFIX = re.compile(rb"(?:00)?[1-9]\d{0,2}")


def is_reference(characters: str) -> bool:
    if len(characters) not in _SIZES or not (characters.isascii() and characters.isalnum()):
        return False
    digits = sum(map(str.isdigit, characters))
    return digits >= _FEWEST_DIGITS and 3 * digits >= len(characters)


def dialled_forms(reference: str) -> list[str]:
    """The reference, then how it reads with or without a country prefix if it may be a phone number."""
    forms = [reference]
    if len(reference) >= _SHORTEST_INTERNATIONAL and (found := _INTERNATIONAL.fullmatch(reference)):
        country, rest = found.groups()
        forms += [f"00{country}{rest}", country + rest, f"0{rest}", rest]
    elif found := _NATIONAL.fullmatch(reference):
        forms.append(found[1])
    return list(dict.fromkeys(forms))


def with_other_zeros(reference: str) -> list[str]:
    """People leave out a parcel number's leading zeros, or miscount them."""
    bare = reference.lstrip("0")
    if not (bare.isdigit() and is_reference(bare)):
        return []
    known = dialled_forms(reference)
    return [form for zeros in range(MOST_ZEROS + 1) if (form := "0" * zeros + bare) not in known]


def may_follow_country_prefix(reference: str) -> bool:
    return bool(_PHONE.fullmatch(reference))
