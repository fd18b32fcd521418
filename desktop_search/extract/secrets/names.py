"""Files that their names give away."""

import re

from desktop_search.messages import Message
from desktop_search.messages.withheld import Withheld

# A star stands for anything before the last dot. Keynote shares `.key`, and certificates `.pem`.
_NAMES = {
    Withheld.KEY_FILE: """id_rsa, id_dsa, id_ecdsa, id_ed25519, id_ed448, id_xmss, secring.gpg,
        *.ppk, *.p12, *.pfx, *.pkcs12, *.pk8, *.pvk, *.jks, *.jceks, *.bks, *.keystore, *.keytab""",
    Withheld.PASSWORD_STORE: """.netrc, _netrc, .authinfo, .pgpass, pgpass.conf, .git-credentials, .htpasswd,
        .pypirc, .s3cfg, .vault-token, .envrc, *.env, credentials.tfrc.json,
        *.kdbx, *.kdb, *.keyx, *.psafe3, *.ibak, *.1pif, *.1pux, *.opvault, *.agilekeychain, 1password.sqlite,
        *.enpassdb, *.enpassdbsync, *.enpassbackup, *.walletx, *.bcup, *.spdb, *.rfo, *.rfp, *.msim,
        *.keychain, *.keychain-db, *.keyring, *.kwl, *.crd, logins.json, logins-backup.json, logins.db,
        key3.db, key4.db, signons.sqlite, signons2.txt, signons3.txt, cookies.sqlite, wand.dat, login data,
        login data-journal, login data for account, login data for account-journal, ya passman data""",
    Withheld.WALLET: """wallet.dat, *.wallet, default_wallet, electrum.dat, wallet.aes.json, *.seco,
        *.mmdbdoc_v1""",
}
_CODE_OF_NAME = {name.strip(): code for code, names in _NAMES.items() for name in names.split(",")}
_CODE_OF_GROUP = {"key": Withheld.KEY_FILE, "store": Withheld.PASSWORD_STORE, "wallet": Withheld.WALLET}
_PATTERNS = re.compile(
    r"(?P<key>id_.+_sk|ssh_host_\w+_key)|(?P<store>\.env\..+)"
    r"|(?P<wallet>utc--\d{4}-.+--[0-9a-f]{40}(?:\.json)?)"
)
_STAGES = (".local", ".dev", ".development", ".test", ".staging", ".prod", ".production")
_BACKUPS = (".bak", ".old", ".orig", ".backup")
_COPY_MARK = re.compile(r" \(\d+\)| - copy\b| copy\b")
_ENVIRONMENT_TEMPLATE = re.compile(r"\b(?:example|sample|template|dist)\b")


def is_secret_name(name: str) -> bool:
    return withheld_by_name(name) is not None


def withheld_by_name(name: str) -> Message | None:
    """Why nothing in a file or member of this name is read, or None if it is read."""
    name = name.rpartition("/")[2].lower()
    if name.endswith(_BACKUPS):
        name = name.rpartition(".")[0]
    if " " in name:
        name = _COPY_MARK.sub("", name)
    if ".env" in name:
        if name.endswith(_STAGES):
            name = name.rpartition(".")[0]
        if (name.startswith(".env") or name.endswith(".env")) and _ENVIRONMENT_TEMPLATE.search(name):
            return None
    _, dot, suffix = name.rpartition(".")
    code = _CODE_OF_NAME.get(name) or _CODE_OF_NAME.get(f"*{dot}{suffix}")
    if code is None and (found := _PATTERNS.fullmatch(name)):
        code = _CODE_OF_GROUP[str(found.lastgroup)]
    return None if code is None else Message(code)
