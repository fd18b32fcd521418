import random
import unicodedata

import pytest

from desktop_search.text.boundaries import find_words, plain_words, split_words
from desktop_search.text.folding import folded_of, keys_of, spelling_of
from desktop_search.text.vocabulary import number_words


def folded(text):
    return [folded_of(key).decode() for key in keys_of("\n".join(split_words(text)).encode())]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("l'acqua l’acqua e-mail a_b x.y/z", "l acqua l acqua e mail a b x y z"),
        ("C++ c# C+ abc++ C++17 (c#)", "c++ c# c abc c++ 17 c#"),
        ("CITTÀ Straße deﬁnition œuf Łódź", "citta strasse definition oeuf lodz"),
        ("co\xadoperate zero\u200dwidth", "cooperate zerowidth"),
        ("ΟΔΌΣ οδός Ёлка йод за\u0301мок", "οδοσ οδοσ елка йод замок"),
        ("İstanbul ISTANBUL", "istanbul istanbul"),
        ("كَتَبَ שָׁלוֹם", "كتب שלום"),
        ("हिन्दी भाषा", "हिन्दी भाषा"),
        ("バス パス ﾊﾞｽ", "バ ス パ ス バ ス"),
        ("电费abc发票。한국", "电 费 abc 发 票 한 국"),
        ("ＡＢＣ１ note² H₂O", "abc1 note 2 h2o"),
        ("🙂\ufe0f a\u00a0b \u0301c", "a b c"),
    ],
)
def test_words_and_their_folding(text, words):
    assert folded(text) == words.split()
    assert folded(unicodedata.normalize("NFD", text)) == words.split()


def test_a_key_keeps_the_spelling():
    assert list(map(spelling_of, keys_of("AÑO\nano".encode()))) == ["año", "ano"]


def test_endless_words_get_short_distinct_keys():
    keys = keys_of(b"a" * 9000 + b"\n" + b"a" * 9001)
    assert len(set(keys)) == 2 and max(map(len, keys)) <= 200


def test_plain_words_hold_no_syntax():
    assert plain_words('NOT "a" -b (c) size:3 发票?') == "not a b c size 3 发票"


def test_every_character_gives_keys_that_can_be_stored():
    text = " ".join(chr(code) for code in range(0x20000) if not 0xD800 <= code <= 0xDFFF)
    words = split_words(text)
    keys = keys_of("\n".join(words).encode())
    assert len(keys) == len(words) > 60_000
    assert all(folded_of(key) and min(folded_of(key)) > 2 for key in keys)


def test_numbering_equals_folding_each_word_by_itself():
    chance = random.Random(1)
    letters = "aAbé0ßя票\u0301"
    vocabulary = [
        "".join(chance.choices(letters, k=chance.choice([1, 3, 7, 8, 9, 16, 17, 40, 41])))
        for _ in range(4000)
    ]
    vocabulary += ["a" * size for size in range(1, 260)]
    text = "".join(word + chance.choice(" \n-,") for word in chance.choices(vocabulary, k=40_000)).encode()
    starts, ends = find_words(text)
    keys, numbers = number_words(text, starts, ends)
    written = [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
    assert written == [word.encode() for line in text.decode().split("\n") for word in split_words(line)]
    assert keys == sorted(set(keys))
    assert [keys[number] for number in numbers.tolist()] == keys_of(b"\n".join(written))
