"""Password stores and exports, known by how they start."""

import re

from desktop_search.extract.kinds import kind_of

# An export's first record is within this, even after a long list of folders.
_JSON_REACH = 65_536
# A header row, or the comments above a netrc's first entry, fit in this.
_OPENING_LENGTH = 600
# What Excel allows. In a spreadsheet's text the name stands above the header.
_MAX_SHEET_NAME = 31

# The patterns in this module are compiled on first use, by `re` itself, to keep importing quick.
_XML_ROOT = r"""\s*+(?:<\?[^>]*+>\s*+|<!--(?:[^-]|-(?!->))*+-->\s*+)*+
    <(?:KeePassFile|KeyFile>\s*<Meta|!DOCTYPE\ KEEPASSX_DATABASE|pwlist|passwordsafe|revelationdata
      |FileZilla3[^>]*>\s*<(?:Recent)?Servers|wallet\ name=[^>]*>\s*<folder|PasswordDepot|PASSWORDFILE
      |root\ [^>]*>\s*<Database[^>]*>\s*<(?:Groups|Accounts|Logins)|database>\s*<(?:label|card)\ )"""
_BINARY_STORE = re.compile(
    rb"""\x03\xd9\xa2\x9a                           # KeePass
    | PWS3(?s:.{0,40})\x00                          # Password Safe
    | GnomeKeyring\n | KWALLET\n | kych\x00         # the desktops' keyrings
    | \xfe\xed\xfe\xed | \xce\xce\xce\xce\x00       # Java
    """,
    re.VERBOSE,
)

_LOGIN_KEYS = (r'"(?i:password)"\s*:\s*"', r'"(?i:user_?name|login|user|email)"\s*:\s*"')
# Each export has all the marks in its row.
_JSON_EXPORTS = (
    (r'"encrypted"\s*:\s*(?:true|false)', r'"(?:items|folders|collections)"\s*:\s*\[',
     r'"(?:login|secureNote|card|identity|folderId|organizationId)"\s*:'
     r'|"folders"\s*:\s*\[\s*\{'),  # Bitwarden
    (r'"encKeyValidation_DO_NOT_EDIT"\s*:\s*"',),
    (r'"login"\s*:\s*\{', r'"items"\s*:\s*\[', *_LOGIN_KEYS),
    (r'"encryptedPassword"\s*:\s*"', r'"encryptedUsername"\s*:\s*"'),  # Firefox
    (r'"logins"\s*:\s*\[\s*\{', r'"(?:hostname|formSubmitURL|password)"\s*:\s*"'),
    (r'"vaults"\s*:\s*[{\[]', r'"items"\s*:\s*\[', r'"(?:itemId|attrs|password)"\s*:'),  # Proton, 1Password
    (r'"secureContents"\s*:\s*\{',),
    (r'"AUTHENTIFIANT"\s*:\s*\[',),  # Dashlane
    (r'"(?:records|entries|credentials|passwords|accounts)"\s*:\s*\[\s*\{', *_LOGIN_KEYS,
     r'"(?i:(?:login_)?url|title|website)"\s*:\s*"'),  # Keeper and others
    (r'"template_type"\s*:\s*"', r'"sensitive"\s*:'),  # Enpass
    (r"\A\s*\[\s*\{", *_LOGIN_KEYS, r'"(?i:url|uri|website|origin|hostname)"\s*:\s*"'),
    (r'"auths"\s*:\s*\{', r'"auth"\s*:\s*"'),  # Docker
    (r'"kdfparams"\s*:\s*\{', r'"ciphertext"\s*:\s*"'),  # Ethereum wallets
)  # fmt: skip

_NETRC = r"""(?x)(?:\s*+\#.*+)*+\s*+(?:machine\s++\S++|default)\s++(?:(?:account|port|protocol)\s++\S++\s++)*+
    (?:(?:login|user)\s++\S++\s++(?:(?:account|port)\s++\S++\s++)*+password\s++(?:"[^"]*+"|\S++)
      |password\s++\S++\s++login\s++\S++|(?<!default\s)password\s++\S++)
    [ \t\r]*+(?:\n|\Z|machine\s|account\s|port\s|protocol\s|\#)"""
_GIT_CREDENTIALS = r"(?:[a-z]++://[^\s:/@]*+:[^\s/@]++@\S++\s*+)++\Z"
_AWS_ROOT_KEY = r"AWSAccessKeyId=\w+\s+AWSSecretKey="
# A KeePass export whose tags are gone.
_KEEPASS_TEXT = r"(?s)KeePass\w*+\s\s(?=.*?\s[\w+/]{22}==\s)(?=.*?\sUserName\s).*?\sPassword\s"

# Columns, in lower case and without spaces or punctuation.
_PASSWORD = {
    "password", "loginpassword", "pwd", "pass", "passwort", "kennwort", "motdepasse", "contraseña",
    "contrasena", "clave", "senha", "wachtwoord",
}  # fmt: skip
_USER = {
    "username", "loginusername", "login", "loginname", "user", "userid", "email", "benutzername", "benutzer",
    "utente", "nomeutente", "usuario", "usuário", "nombredeusuario", "correo", "identifiant", "utilisateur",
    "nomdutilisateur", "gebruikersnaam",
}  # fmt: skip
_PASSWORD_HINTS = ("pass", "secret", "pwd", "contrase", "kennwort", "clave", "senha", "wachtwoord")
_SITE = {
    "url", "urls", "uri", "loginuri", "loginurl", "website", "websites", "webaddress", "hostname", "origin",
    "originurl", "matchurl", "consolesigninurl", "consoleloginlink", "site", "sito", "sitoweb", "sitio",
    "sitioweb", "siteweb", "web", "webseite", "link", "service", "servizio", "servicio", "dienst",
}  # fmt: skip
_OTHER = {
    "name", "title", "note", "notes", "comments", "extra", "group", "grouping", "grouptitle", "folder",
    "type", "totp", "otpauth", "otpsecret", "fav", "favorite", "archived", "tags", "category", "account",
    "vault", "fields", "reprompt", "logintotp", "httprealm", "formactionorigin", "guid", "username2",
    "username3", "icon", "created", "lastmodified", "createtime", "modifytime", "timecreated",
    "timelastused", "timepasswordchanged",
}  # fmt: skip
_KEY_ID = {"accesskeyid", "accesskey", "awsaccesskeyid", "secretid"}
_KEY_SECRET = {"secretaccesskey", "awssecretaccesskey", "accesskeysecret", "secretkey"}
_COLUMNS = _PASSWORD | _USER | _SITE | _OTHER | _KEY_ID | _KEY_SECRET
# Without a column for the site, fewer than this is any list of accounts.
_MIN_COLUMNS = 4


def starts_like_store(head: bytes) -> bool:
    """For the stores that show only in their bytes: binary ones, and XML, whose text has no tags."""
    if _BINARY_STORE.match(head):
        return True
    if b"<" not in head[:16]:
        return False
    markup = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").decode("latin-1")
    return re.match(_XML_ROOT, markup, re.VERBOSE) is not None


def reads_like_store(name: str, text: str, *, is_program: bool) -> bool:
    """Whether a document that starts with this text is a list of credentials."""
    opening = text[:_OPENING_LENGTH].lstrip("\ufeff \t\r\n")
    if opening.startswith(("{", "[")):
        start = text[:_JSON_REACH].lstrip("\ufeff")
        return any(all(re.search(mark, start) for mark in marks) for marks in _JSON_EXPORTS)
    if opening.startswith("<"):
        return re.match(_XML_ROOT, opening, re.VERBOSE) is not None
    if is_program:
        return False
    if opening.startswith("http"):
        lines = text[:_JSON_REACH].lstrip("\ufeff \t\r\n").splitlines()[:3]
        if re.match(_GIT_CREDENTIALS, "\n".join(lines)):
            return True
    if opening.startswith("KeePass") and re.match(_KEEPASS_TEXT, text[:_JSON_REACH].lstrip()):
        return True
    lower = opening.lower()
    if not any(map(lower.__contains__, _PASSWORD_HINTS)):
        return False
    if re.match(_NETRC, opening) or re.match(_AWS_ROOT_KEY, opening):
        return True
    return _is_table(
        text[: 8 * _OPENING_LENGTH].lower().lstrip("\ufeff \t\r\n"), kind_of(name) == "spreadsheet"
    )


def _is_table(text: str, is_spreadsheet: bool) -> bool:
    lines = [line for line in text.splitlines() if line.strip()]
    if _starts_with_header(lines, ",;\t|"):
        return True
    if len(lines[0]) > _MAX_SHEET_NAME:
        return False
    # The first line may be a sheet's name, or tell Excel the delimiter.
    if not (is_spreadsheet or lines[0].startswith("sep=")):
        return _starts_with_header(lines[1:], "\t")
    if _starts_with_header(lines[1:], ",;\t|"):
        return True
    # OpenDocument gives each cell a line.
    columns: set[str] = set()
    for column in map(_column, lines[1:]):
        if column not in _COLUMNS:
            return _are_credentials(columns)
        columns.add(column)
    return False


def _starts_with_header(lines: list[str], delimiters: str) -> bool:
    """A header counts only with a row below it. A leading bar marks a table in a manual."""
    if len(lines) < 2 or lines[0].startswith("|"):
        return False
    delimiter = max(delimiters, key=lines[0].count)
    columns = set(map(_column, lines[0].split(delimiter))) - {""}
    return delimiter in lines[1] and _are_credentials(columns)


def _column(cell: str) -> str:
    return re.sub(r"""[\s"'_/-]""", "", cell)


def _are_credentials(columns: set[str]) -> bool:
    if columns & _KEY_ID and columns & _KEY_SECRET:
        return True
    if not (columns & _PASSWORD and columns & _USER):
        return False
    return bool(columns & _SITE) or (len(columns) >= _MIN_COLUMNS and columns <= _COLUMNS)
