"""Amounts and dates for generated files, and the queries of people who remember only a little."""

import random
from datetime import date, timedelta

from tests.benchmarks import measure

_DATE_STYLES = ("%Y-%m-%d", "%d/%m/%Y", "%d.%m.%Y", "%B %d, %Y", "%d %B %Y")


def some_amount(chance):
    group, point = chance.choice([(",", "."), (".", ","), ("", ","), ("", ".")])
    return (
        f"{int(chance.lognormvariate(6, 1.5)):,}".replace(",", group) + f"{point}{chance.randrange(100):02}"
    )


def some_date(chance, style=None):
    return (date(2015, 1, 1) + timedelta(chance.randrange(4000))).strftime(
        style or chance.choice(_DATE_STYLES)
    )


def queries(index_dir, count):
    chance = random.Random(2)
    words = measure.sample_words(index_dir, count, 3, (1,), shortest=7)
    lows = [int(chance.lognormvariate(6, 1.5)) for _ in words]
    return {
        "piece of a name": [f"name:{word[1:6]}" for word in words],
        "leading *": [
            f"*{word[-6:]}" if at % 2 else f"*{chance.randrange(10**5):05}" for at, word in enumerate(words)
        ],
        "* on both sides": [f"*{word[1:7]}*" for word in words],
        "amount": [some_amount(chance) for _ in words],
        "range": [f"{low}..{low + low // 10 + 1}" for low in lows],
        "date": [some_date(chance) for _ in words],
        "phone number": [f"0{chance.randrange(10**9, 10**10)}" for _ in words],
    }
