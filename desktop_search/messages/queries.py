"""What a search ignored, and why a search or an exploration cannot be done."""

from enum import unique

from desktop_search.messages.message import Code


@unique
class QueryWarning(Code):
    """A part of a query that was not taken as typed."""

    TOO_LONG = "Ignored all after the first {limit} characters."
    TOO_NESTED = "Ignored brackets and NOT: there are more than {limit}."
    NO_WORD = "Ignored {text}: it holds no word."
    BAD_FILTER = "Ignored {text}: {reason}."
    LONE_OPERATOR = "Ignored {operator}: nothing stands beside it."
    OPEN_QUOTE = "A quote was not closed, so the phrase runs to the end."
    OPEN_BRACKET = "A bracket was not closed, so it runs to the end."
    STRAY_BRACKET = "Ignored a closing bracket that has no partner."
    BRACKETS_IN_QUESTION = "Ignored the brackets in a question: their words are not required."
    STAR_IN_PHRASE = "Ignored the * in {text}: a phrase takes whole words."
    STAR_IN_WORD = "Ignored a * in {text}: it goes inside one word, or at the end."
    TOO_MANY_TERMS = "Ignored {text} and all words after it: the query asks for too much at once."
    TOO_WIDE = "Left out some matches: a part of the query fits too many words. Make it longer or narrower."
    NO_SUCH_FOLDER = "No indexed folder is called {text}."
    UNKNOWN_FILTER = "There is no filter {name}, so it was searched as a word. Did you mean {nearest}?"
    MISPLACED_TILDE = "Ignored the ~ in {text}: it goes after a single word."


@unique
class FilterFault(Code):
    """What is wrong with a filter's value. Other messages quote these."""

    NO_VALUE = "it has no value"
    NO_WORD = "it holds no word"
    NOT_A_SIZE = "a size looks like 500kb or >10mb"
    NOT_A_DATE = "a date looks like 2024, 2024-03, >=2024-03-05, today or week"
    NOT_A_CHOICE = "choose from {choices}"
    NOT_A_FOLDER = "that is no folder's name"


@unique
class QueryFailure(Code):
    # Options
    UNKNOWN_OPTION = "Unknown option {value}: choose from {choices}."
    UNKNOWN_FORMULA = "Unknown formula {value}: choose from {choices}."
    UNKNOWN_MATCH = "Unknown match {value}: choose from {choices}."
    UNKNOWN_SORT = "Unknown sort {value}: choose from {choices}."
    UNKNOWN_FILTER = "Unknown filter {value}: choose from {choices}."
    NEGATIVE_RANGE = "The limit and the offset cannot be negative."
    NOT_FILTERS = "Filters are given as a list of Filter(field, text), not as {value}."
    BAD_FILTER = "The filter {text} cannot be used: {reason}."

    # Previews
    HIT_GONE = "This file has changed or gone since the search."

    # Exploring
    NO_SUCH_METRIC = "There is no metric {value}. Choose one of {choices}."
    NO_SUCH_FORMULA = "There is no formula {value}. Choose one of {choices}."
    TOPIC_COUNT = "The number of topics must be from 1 to {most}, not {asked}."
    NO_TEXT = "There is no text in {name}, so it has no words to weigh."
    CANNOT_EXPORT = "Cannot export to {path}: {cause}."
    NOT_AN_EXPORT = "{path} is not from an earlier export. Move it, or choose another folder."
