"""Every secret is made up, and put together at run time so that no scanner takes it for real."""

import base64
import json
import random
import string
import textwrap
import time
from xml.sax.saxutils import escape

import pytest
from mnemonic import Mnemonic

from desktop_search.extract import PAGE_BREAK, Document, is_secret_name, screen, withheld_by_name
from desktop_search.extract.secrets import armour, cutting, screening
from desktop_search.messages.withheld import Withheld
from tests import samples
from tests.extract.reading import read, read_all, saved, words
from tests.samples import SAMPLES


def noise(length, alphabet=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(alphabet, k=length))


def marker(edge, label="RSA PRIVATE KEY"):
    return f"-----{edge} {label}-----"


def pem(label="RSA PRIVATE KEY", body=None):
    return f"{marker('BEGIN', label)}\n{body or BODY}\n{marker('END', label)}\n"


def each_line(template):
    return "".join(template.format(line) + "\n" for line in KEY.splitlines())


def screened(text, name="a.txt", size=None):
    pieces = [text[start : start + size] for start in range(0, len(text), size)] if size else [text]
    document = Document(text=pieces)
    return "".join(screen(name, document)), document.withheld and document.withheld.code


BLOB = base64.b64encode(random.Random(1).randbytes(250)).decode()
BODY = "\n".join(textwrap.wrap(BLOB, 64))
KEY = pem()
WRAPPED = base64.b64encode(KEY.encode()).decode()
HEX = noise(128, "0123456789abcdef")
PARTS = [noise(length) for length in range(86, 92)]
PRIVATE_NUMBERS = "".join(
    f"<{tag}>{part}</{tag}>" for tag, part in zip(["P", "Q", "DP", "DQ", "InverseQ", "D"], PARTS, strict=True)
)
RSA_XML = f"<RSAKeyValue><Exponent>AQAB</Exponent>{PRIVATE_NUMBERS}</RSAKeyValue>"
SEED = Mnemonic("english").to_mnemonic(random.Random(1).randbytes(16))
LONG_SEED = Mnemonic("italian").to_mnemonic(random.Random(1).randbytes(32))
TOKEN = "ghp" + "_" + noise(36)

KEYS = {
    "pem": KEY,
    "encrypted": pem(body=f"Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,{HEX[:32].upper()}\n\n{BODY}"),
    "pgp": pem("PGP PRIVATE KEY BLOCK", f"Comment: my own key\n\n{BODY}\n=x1Yz"),
    "ssh2": pem("SSH2 ENCRYPTED PRIVATE KEY").replace("-----B", "---- B"),
    "narrow": pem(body="\n".join(textwrap.wrap(BLOB, 16))),
    "no end": f"{marker('BEGIN')}\n{BODY}",
    "flattened": KEY.replace("\n", " "),
    "joined": KEY.replace("\n", ""),
    "json": json.dumps(KEY).replace("/", "\\/"),
    "json twice": json.dumps(json.dumps(KEY.replace("\n", "\r\n"))),
    "entities": KEY.replace("\n", "&#10;"),
    "quoted": each_line("> > {}"),
    "rewrapped": textwrap.fill(KEY, 50, initial_indent="> ", subsequent_indent="> ", break_on_hyphens=False),
    "concatenated": each_line('    "{}\\n" +'),
    "appended": each_line('text.append("{}\\n");'),
    "logged": each_line("2024-03-05 10:30:00 INFO server says {}"),
    "putty": f"Private-Lines: 6\n{BODY}\nPrivate-MAC: {HEX[:40]}",
    "unmarked": "MIIEvQ" + "IBADANBgkq" + BLOB,
    "jwk": json.dumps({"d": BLOB, "kty": "EC"}),
}
SECRETS = {
    **{name: (text, BLOB) for name, text in KEYS.items()},
    "openvpn": (pem("OpenVPN Static key V1", "\n".join(textwrap.wrap(HEX, 32))), HEX),
    "kubeconfig": (f"client-key-data: {WRAPPED}", WRAPPED),
    "age": ("AGE-SECRET-" + "KEY-1" + noise(58).upper(), noise(58).upper()),
    "wireguard": (f"PrivateKey = {noise(43)}=\nPresharedKey={noise(43)}=", noise(43)),
    "dotnet": (RSA_XML, "".join(PARTS)),
    "aws": (f"aws_secret_access_key = {noise(40)}", noise(40)),
    "aws pair": (f"AKIA{noise(16).upper()} and {noise(40)}", noise(40)),
    "azure": (f"AccountKey={noise(86)}==;", noise(86)),
    "github": (TOKEN, noise(36)),
    "slack": ("xox" + f"b-1234567890-{noise(24)}", noise(24)),
    "stripe": ("sk_" + f"live_{noise(24)}", noise(24)),
    "google": ("AI" + f"za{noise(35)}", noise(35)),
    "extended": ("xp" + f"rv{noise(107)}", noise(107)),
    "seed": (SEED, SEED),
    "long seed": (LONG_SEED, LONG_SEED),
    "numbered seed": ("\n".join(f"{n}. {word}" for n, word in enumerate(SEED.split(), 1)), SEED),
}


def leaks(text, secret):
    if " " in secret:
        return set(secret.split()) & set(words(text).split())
    return [
        secret[start : start + 6] for start in range(len(secret) - 5) if secret[start : start + 6] in text
    ]


@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_is_cut_and_the_words_around_it_are_kept(name):
    written, secret = SECRETS[name]
    text = f"The walrus has these:\n{written}\nRenew them in autumn."
    result, code = screened(text)
    assert code and not leaks(result, secret)
    assert result.startswith("The walrus has these:\n") and result.endswith("\nRenew them in autumn.")
    assert screened(text, size=7) == (result, code)
    assert screened(result) == (result, None)


@pytest.mark.parametrize("suffix", SAMPLES)
def test_a_key_is_cut_in_every_format(suffix):
    *_, document = read_all(f"a.{suffix}", SAMPLES[suffix](f"walrus\n{KEY}autumn")).values()
    assert words(document.text).endswith("walrus autumn")
    assert (document.withheld.code, document.problem) == (Withheld.PRIVATE_KEY, None)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.txt", KEY.encode("utf-16")),
        ("a.xml", RSA_XML.encode()),
        ("a.xml", f"<a b='{escape(KEY)}'/>".encode()),
    ],
    ids=["utf-16", "dotnet", "attribute"],
)
def test_encodings_and_tags_hide_no_key(name, data):
    document = read(name, data)
    assert document.withheld and not leaks(document.text, BLOB + "".join(PARTS))


def test_a_seed_phrase_in_a_program_is_known_by_its_label():
    assert words(screened(f'MNEMONIC = "{SEED}"', "a.py")[0]) == "MNEMONIC"


def test_page_breaks_stay():
    lines = KEY.splitlines()
    text = read(
        "a.pdf", samples.pdf("\n".join([*lines[:3], "Page one"]), "\n".join(lines[3:]), "autumn")
    ).text
    assert [words(page) for page in text.split(PAGE_BREAK)] == ["Page one", "", "autumn"]


def test_secrets_across_the_borders_of_blocks(monkeypatch):
    assert screening._MARGIN > armour.MAX_KEY_LENGTH
    text = "".join(f"The walrus has these:\n{written}\nRenew them.\n" for written, _ in SECRETS.values()) * 3
    whole = screened(text)
    monkeypatch.setattr(screening, "_MARGIN", 1000)
    monkeypatch.setattr(screening, "_BLOCK_LENGTH", 1013)
    assert whole[1] is Withheld.SEVERAL_SECRETS
    assert screened(text, size=333) == screened(text) == whole


def test_subjects_and_other_versions_of_a_message_carry_no_secret():
    data = samples.mbox_of([samples.eml("body", f"Use {TOKEN} now")])
    _, message = read_all("Inbox", data).values()
    assert (message.title, message.member[11:]) == ("Use now", "Use now")
    assert saved("Inbox", data, message.member)[0] == "Use now.eml"
    parts = f"--b\n\n{KEY}\n--b\nContent-Type: text/html\n\nwalrus\n--b--\n"
    assert (
        words(read("a.eml", f"Content-Type: multipart/alternative; boundary=b\n\n{parts}".encode()).text)
        == "walrus"
    )


@pytest.mark.parametrize(
    "text",
    [
        f"A key starts with {marker('BEGIN')} and ends with {marker('END')}, as a rule.",
        f"{marker('BEGIN')}\nThis line is followed by documentation\n{marker('END')}",
        f"If you see {marker('BEGIN')}, PKCS8EncodedKeySpec fails: see example.org/docs/Keys2/formats/old.",
        f'HEADER = "{marker("BEGIN")}"\nFOOTER = "{marker("END")}"',
        pem(body="..."),
        pem("CERTIFICATE") + pem("PUBLIC KEY"),
        f"PublicKey = {noise(43)}=\nPrivateKey = <yours>",
        json.dumps({"kty": "RSA", "n": BLOB, "e": "AQAB"}),
        "Tokens look like ghp" + "_" + "x" * 36,
        "name,department,password changed\nAda,sales,2024\n",
        "task,password,owner\nreset,yes,Ada\n",
        "Import format\nname,url,username,password\nFirst the name, then the rest.",
        "| url | username | password |\n|---|---|---|\n",
        "machine learning password cracking is a field",
        "default password admin\n",
        json.dumps({"database": {"url": "localhost", "username": "me", "password": "walrus"}}),
        "https://example.org/password\n",
        " ".join(Mnemonic("english").wordlist),
        "test " * 24,
    ],
    ids=lambda text: words(text)[:24],
)
def test_ordinary_text_stays_whole(text):
    assert screened(text) == (text, None)


HEADERS = [
    "name,url,username,password,note",
    "Site,User,Password",
    "Sito,Nome utente,Password",
    "Sitio,Usuario,Clave",
    '"url","username","password","httpRealm","formActionOrigin","guid"',
    "Title,URL,Username,Password,Notes,OTPAuth",
    "folder,favorite,type,name,notes,fields,reprompt,login_uri,login_username,login_password,login_totp",
    "url,username,password,totp,extra,name,grouping,fav",
    '"Account","Login Name","Password","Web Site","Comments"',
    "username,username2,username3,title,password,note,url,category,otpSecret",
    "Access key ID,Secret access key",
]


@pytest.mark.parametrize("header", HEADERS)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_csv_exports_are_found_by_name_only(header, delimiter):
    text = f"{header}\r\n{'walrus,' * header.count(',')}seal\r\n".replace(",", delimiter)
    document = read("a.csv", text.encode("utf-8-sig"))
    assert (document.text, document.withheld.code) == ("", Withheld.PASSWORD_STORE)


def test_exports_saved_as_spreadsheets():
    rows = [HEADERS[0].split(","), ["bank", "example.org", "me", "walrus", "none"]]
    cells = [[f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in row] for row in rows]
    sheet = "".join(f"<row>{''.join(row)}</row>" for row in cells)
    assert read("a.xlsx", samples.xlsx_of([f"<sheetData>{sheet}</sheetData>"])).withheld
    assert read("a.ods", samples.ods("\n".join(rows[0] + rows[1]))).withheld


@pytest.mark.parametrize(
    "data",
    [
        json.dumps({"encrypted": False, "items": [{"login": {"password": "walrus"}}]}).encode(),
        json.dumps({"nextId": 2, "logins": [{"hostname": "walrus"}]}).encode("utf-16"),
        json.dumps({"vaults": {"a": {"items": [{"itemId": "walrus"}]}}}).encode(),
        json.dumps([{"url": "example.org", "username": "me", "password": "walrus"}]).encode(),
        '<?xml version="1.0"?>\n<!-- mine --><KeePassFile>walrus</KeePassFile>'.encode("utf-16"),
        b"# mine\nmachine example.org\n  login me\n  password walrus\n",
        b"https://me:" + b"walrus@example.org\n",
        b"\x03\xd9\xa2\x9a\x67\xfb\x4b\xb5",
    ],
    ids=["bitwarden", "firefox", "proton", "list", "keepass", "netrc", "git", "kdbx"],
)
def test_stores_under_any_name(data):
    for document in (read("a.txt", data), read_all("a.zip", samples.zip_of({"a": data}))["a"]):
        assert (document.text, document.problem, document.withheld.code) == (
            "",
            None,
            Withheld.PASSWORD_STORE,
        )


@pytest.mark.parametrize(
    "name",
    [
        "id_rsa",
        "id_rsa (2)",
        "id_ed25519_sk",
        "A.KDBX",
        "a.kdbx.bak",
        "prod.env",
        ".env.local",
        "Login Data",
        "wallet.dat",
    ],
)
def test_names_of_secrets(name):
    inner = samples.zip_of({"a.txt": "walrus"})
    assert list(read_all(name, inner)) == [None]
    member = read_all("a.zip", samples.zip_of({name: "walrus"}))[name]
    assert (member.text, member.withheld) == ("", withheld_by_name(name))
    assert screened("walrus", name) == ("", member.withheld.code)


@pytest.mark.parametrize(
    "name",
    ["id_rsa.pub", "talk.key", "env", ".env.example", "sample.env", "a.env.md", "wallet.pdf", "passwords.md"],
)
def test_ordinary_names(name):
    assert not is_secret_name(name)


def test_a_subject_is_no_file_name():
    _, message = read_all("Inbox", samples.mbox_of([samples.eml("walrus", "prod.env")])).values()
    assert "walrus" in message.text


def test_anchors_fit_the_quick_search():
    assert max(map(len, cutting.ANCHOR_SETS)) <= cutting.MAX_ANCHORS


@pytest.mark.parametrize(
    "unit",
    [
        marker("BEGIN"),
        "IBAAK",
        "A" * 7000 + "IBAAK ",
        "AQAB ",
        '"kty":"EC","d":',
        "AKIA",
        "sk-ant-",
        "seed ",
        "zoo act ",
        SEED + " ",
        '{"items": ',
        "Private-Lines: 1 ",
        "<D>InverseQ",
    ],
    ids=lambda unit: words(unit)[:12],
)
def test_hostile_text_takes_linear_time(unit):
    start = time.process_time()
    screened(unit * (300_000 // len(unit)))
    assert time.process_time() - start < 2


@pytest.mark.parametrize("ending", ["\n-----END OPENSSH PRIVATE KEY-----\nbadger", "\n\nbadger"])
def test_a_short_key_on_a_line_of_its_own_is_cut(ending):
    assert (
        words(read("a.txt", f"-----BEGIN OPENSSH PRIVATE KEY-----\nalpaca{ending}".encode()).text) == "badger"
    )
