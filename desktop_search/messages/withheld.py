"""What was kept out of the index on purpose. None of it is a problem.

The index stores these by name, like those of `Unreadable`, so the two never share a name.
"""

from enum import unique

from desktop_search.messages.message import Code


@unique
class Withheld(Code):
    # All of the text
    KEY_FILE = "It is named like a private key, so it is found by its name only."
    PASSWORD_STORE = "It holds passwords or other credentials, so it is found by its name only."
    WALLET = "It is named like a wallet, so it is found by its name only."

    # Some of the text
    PRIVATE_KEY = "A private key in it is left out."
    ACCESS_TOKEN = "An access key or token in it is left out."
    SEED_PHRASE = "A wallet's seed phrase in it is left out."
    SEVERAL_SECRETS = "Keys and other secrets in it are left out."

    MEMBERS_EXCLUDED = "Some files inside it are left out by the rules."
