"""Runs one engine: `peers.py ENGINE index FOLDER STORE`, or `peers.py ENGINE search STORE < queries`.

A search is for the top 20 files with all the words, each with a snippet. Recoll's binding belongs to the
system's Python, so this file imports nothing of ours until it needs to.
"""

import json
import os
import sqlite3
import sys
import time


def texts(folder):
    """The libraries have no extractors, so they borrow ours for whatever is not plain text."""
    from desktop_search.extract import Options, kind_of, read_documents

    for parent, _, names in os.walk(folder):
        for name in names:
            path = os.path.join(parent, name)
            if name.startswith(".") or os.path.islink(path):
                continue
            with open(path, "rb") as file:
                if kind_of(name) in ("text", "code", "other"):
                    yield path, file.read().decode(errors="replace")
                else:
                    text = "\n".join("".join(each.text) for each in read_documents(name, file, Options()))
                    yield path, text.encode(errors="replace").decode()


def index_whoosh(folder, store):
    from whoosh import fields, index

    schema = fields.Schema(path=fields.STORED, text=fields.TEXT(stored=True))
    with index.create_in(store, schema).writer(procs=2, limitmb=256, multisegment=True) as writer:
        for path, text in texts(folder):
            writer.add_document(path=path, text=text)


def search_whoosh(store):
    from whoosh import index, qparser

    searcher = index.open_dir(store).searcher()
    parser = qparser.QueryParser("text", searcher.schema)
    return lambda query: [hit.highlights("text") for hit in searcher.search(parser.parse(query), limit=20)]


def index_fts5(folder, store):
    with sqlite3.connect(os.path.join(store, "fts.sqlite")) as db:
        db.execute("CREATE VIRTUAL TABLE files USING fts5(path UNINDEXED, text)")
        db.executemany("INSERT INTO files VALUES (?, ?)", texts(folder))


def search_fts5(store):
    db = sqlite3.connect(os.path.join(store, "fts.sqlite"))
    sql = "SELECT path, snippet(files, 1, '[', ']', '', 32) FROM files(?) ORDER BY rank LIMIT 20"
    return lambda query: db.execute(sql, (query,)).fetchall()


def index_tantivy(folder, store):
    import tantivy

    schema = tantivy.SchemaBuilder()
    schema.add_text_field("path", stored=True, tokenizer_name="raw")
    schema.add_text_field("text", stored=True)
    writer = tantivy.Index(schema.build(), store).writer(256_000_000)
    for path, text in texts(folder):
        writer.add_document(tantivy.Document(path=path, text=text))
    writer.commit()
    writer.wait_merging_threads()


def search_tantivy(store):
    import tantivy

    index = tantivy.Index.open(store)
    searcher = index.searcher()

    def search(query):
        parsed = index.parse_query(" AND ".join(query.split()), ["text"])
        snippets = tantivy.SnippetGenerator.create(searcher, parsed, index.schema, "text")
        return [snippets.snippet_from_doc(searcher.doc(at)) for _, at in searcher.search(parsed, 20).hits]

    return search


def search_recoll(store):
    from recoll import recoll

    db = recoll.connect(confdir=store)

    def search(query):
        cursor = db.query()
        total = cursor.execute(query)
        return [cursor.makedocabstract(cursor.fetchone()) for _ in range(min(total, 20))]

    return search


def search_ours(store):
    from desktop_search import Collection

    return Collection(store).search


def main(engine, action, *arguments):
    if action == "index":
        return globals()[f"index_{engine}"](*arguments)
    search, times = globals()[f"search_{engine}"](*arguments), []
    for query in json.load(sys.stdin):
        started = time.perf_counter()
        search(query)
        times.append(1000 * (time.perf_counter() - started))
    print(json.dumps(times))


if __name__ == "__main__":
    main(*sys.argv[1:])
