"""A stock Whoosh index is the oracle for which files match."""

import random

from whoosh import analysis, fields, qparser, query
from whoosh.filedb.filestore import RamStorage

WORDS = [a + b + "x" for a in ("ka", "ki", "mo", "mu") for b in ("la", "lo", "ta", "tul", "r")]


def random_query(chance, depth=0):
    def word():
        return chance.choice(WORDS)

    if depth < 3 and chance.random() < 0.6:
        left, right = (random_query(chance, depth + 1) for _ in range(2))
        return f"({left} {chance.choice(['AND', 'OR', 'AND NOT', ''])} {right})"
    return chance.choice(
        [
            word(),
            f"{word()[:3]}*",
            f'"{word()} {word()}"',
            f'"{word()} {word()} {word()}"~4',
            f'"{word()} {word()}"~3',
        ]
    )


def test_match_sets_agree(shelf):
    chance = random.Random(1)
    texts = {
        f"{number}.txt": " ".join(chance.choices(WORDS, k=chance.randint(1, 30))) for number in range(150)
    }
    for part in range(3):
        shelf.index(dict(list(texts.items())[part::3]))
    schema = fields.Schema(name=fields.STORED, text=fields.TEXT(analysis.SimpleAnalyzer()))
    oracle = RamStorage().create_index(schema)
    with oracle.writer() as writer:
        for name, text in texts.items():
            writer.add_document(name=name, text=text)
    parser = qparser.QueryParser("text", schema)

    with oracle.searcher() as searcher:

        def expected(tree):
            # Whoosh's own matchers lose documents under NOT, so sets are combined here.
            if isinstance(tree, query.Not):
                return texts.keys() - expected(tree.query)
            if isinstance(tree, query.And | query.Or):
                combine = set.intersection if isinstance(tree, query.And) else set.union
                return combine(*(set(expected(child)) for child in tree.children()))
            return {hit["name"] for hit in searcher.search(tree, limit=None)}

        sizes = set()
        for _ in range(300):
            text = random_query(chance)
            found = shelf.found(text, exact=True, snippets=False)
            assert found == sorted(expected(parser.parse(text, normalize=False))), text
            sizes.add(len(found))
    assert len(sizes) > 50
