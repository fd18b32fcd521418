from dataclasses import replace
from email.message import EmailMessage

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from desktop_search.gui.details.sentences import match_name, where_it_matches
from desktop_search.gui.item import FileItem
from desktop_search.gui.results.model import badges
from desktop_search.gui.results.names import matches_in
from desktop_search.gui.tips import TipsDialog
from tests.gui.driver import choose, entries, write_files

ANNA, BOB = "Anna Rossi <anna@example.org>", "Bob Lee <bob@example.org>"


def letter(sender, to, subject, text, day, attachment=None):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, to, subject
    message["Date"] = f"{day} May 2024 10:00:00 +0000"
    message.set_content(text)
    if attachment:
        message.add_attachment(attachment, filename="quote.txt")
    return f"From x Fri May 17 10:00:00 2024\n{message}\n"


HOME = {
    "Volvo/repair.txt": "new brakes and a filter",
    "nuovomenùautunno.txt": "pumpkin soup",
    "menu.txt": "bread and cheese",
    "inbox.mbox": letter(ANNA, BOB, "Roof", "the gutter leaks", 17, "slates and nails")
    + letter(BOB, ANNA, "Re: Roof", "come on Monday", 18),
}


@pytest.fixture
def home(launch, tmp_path):
    return launch(write_files(tmp_path / "home", HOME))


def test_a_piece_of_a_name_is_named_and_marked(home):
    home.search("autunno ")
    hit = home.results.model.hit(0)
    assert where_it_matches(hit) == "Found as a piece of the name."
    assert [chip.figures for chip in home.results.chips.chips] == ["in names only"]
    name = "NuovoMenùAutunno.txt"
    assert [name[each.start : each.end] for each in matches_in(name, hit.terms)] == ["Autunno"]
    assert match_name(replace(hit.terms[0], field="text", match="part")) == "in the text, as part of a word"
    assert match_name(replace(hit.terms[0], match="novel")) == "in the name, in another form"
    home.work.show_tab("why")
    home.until(lambda: "as a piece of the name" in home.explanation())


def test_a_word_of_a_name_is_marked_only_where_a_word_starts(home):
    home.search("repair ")
    found = matches_in("disrepair Repair.txt", home.results.model.hit(0).terms)
    assert [(each.start, each.end) for each in found] == [(10, 16)]


def test_a_comparison_keeps_words_and_pieces_apart(home):
    home.search("menu ")
    home.click_row(home.results.list, 1, Qt.KeyboardModifier.ShiftModifier)
    home.until(lambda: "leads by" in home.explanation())
    assert "in the name" in home.explanation()
    assert "as a piece of the name" in home.explanation()


def test_a_matching_folder_can_be_opened_or_searched(home, launched, tmp_path):
    home.search("volvo ")
    assert where_it_matches(home.results.model.hit(0)) == "Found in a folder’s name."
    (button,) = home.results.folders.buttons
    assert button.isVisible()
    choose(button.menu(), "Open")
    home.expect(launched, [f"xdg-open {tmp_path / 'home' / 'Volvo'}"])
    choose(button.menu(), "Search in this folder")
    home.expect(lambda: [chip.text for chip in home.results.chips.chips], ["Volvo"])
    assert home.names() == ["repair.txt"]


def test_a_pasted_folder_is_not_called_nothing(home):
    home.search("home/Volvo ")
    assert len(home.results.folders.buttons) == 1
    assert home.results.placeholder.title.text() == "Only folders match"


def test_a_folder_as_a_hit_has_a_folders_actions(home, launched, tmp_path):
    home.search("type:folder volvo ")
    assert home.results.list.items[0].icon == "folder"
    home.expect(home.details.preview.placeholder.detail.text, "A folder has no text of its own.")
    menu = home.context_menu(home.results.list)
    assert entries(menu)[2:] == ["Copy path", "Search in this folder", "Exclude the folder “Volvo”"]
    choose(menu, "Open")
    home.expect(launched, [f"xdg-open {tmp_path / 'home' / 'Volvo'}"])


def test_a_message_shows_its_people_attachments_and_thread(home):
    home.search("gutter ")
    (item,) = home.results.list.items
    assert item.subtitle(home.window.engine.roots).startswith("Anna Rossi  ·  home")
    assert item.hit.has_attachments
    home.expect(home.details.people.text, f"From {ANNA}  ·  To {BOB}")
    menu = home.context_menu(home.results.list)
    inner = {each.title(): entries(each) for each in menu.findChildren(QMenu)}
    menu.close()
    assert inner["Attachments"][0].startswith("quote.txt")
    assert [each.split("  ·  ")[1] for each in inner["Conversation"]] == ["Anna Rossi", "Bob Lee"]


def test_an_attachment_leads_to_its_message(home, launched):
    home.search("slates ")
    assert home.results.list.items[0].subtitle(home.window.engine.roots).endswith("inbox.mbox › Roof")
    choose(home.context_menu(home.results.list), "Open its message")
    assert home.until(launched)[0].endswith(".eml")


def test_an_unread_hit_says_so(home):
    home.search("brakes ")
    home.until(lambda: home.details.preview.preview)
    hit, answer = replace(home.results.model.hit(0), id=10**6, unread=True), home.results.model.answer
    assert [badge.text for badge in badges(hit, answer)] == ["not read yet"]
    home.details.preview.show_item(FileItem.of(hit), answer)
    assert home.details.preview.placeholder.detail.text().startswith("This file has not been read yet.")


@pytest.mark.parametrize(
    ("typed", "completed"),
    [("has:", "has:attachment "), ("type:f", "type:folder "), ("subj", "subject:"), ("*.do", "*.docx ")],
)
def test_filters_are_completed(home, typed, completed):
    home.search(typed)
    QTest.keyClick(home.work.field, Qt.Key.Key_Tab)
    assert home.work.field.text() == completed


def test_the_tips_cover_names_numbers_and_mail(home):
    home.work.show_tips()
    tips = home.dialog(TipsDialog).text.toPlainText()
    for example in ("from:", "to:", "subject:", "has:attachment", "type:folder", "*.docx", "3400..3500"):
        assert example in tips
