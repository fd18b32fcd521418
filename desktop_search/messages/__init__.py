"""What the engine tells people. A *message* is a code with values, so that each face can put it into words.

The codes are listed by subject in this package's modules, each with its English wording.
"""

from desktop_search.messages.message import Code, Message, Value

__all__ = ["Code", "Message", "Value"]
