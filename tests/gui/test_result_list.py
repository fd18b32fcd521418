import pytest

from desktop_search.gui.results.model import PAGE
from tests.gui.driver import write_files


@pytest.fixture
def herd(tmp_path):
    """The lower a file's number, the shorter it is and the higher it ranks."""
    files = {f"{number:03}.txt": "goat " + "hay " * (number + 5) for number in range(150)}
    return write_files(tmp_path / "herd", {**files, "none.txt": "straw"})


def top_of(app, row):
    return app.results.list.visualRect(app.results.model.index(row)).top()


def test_pages_arrive_as_they_scroll_into_view(launch, herd):
    app = launch(herd)
    app.search("goat ")
    assert app.results.count.text() == "150 results"
    assert len(app.names()) == PAGE
    app.press("Down")
    app.press("End")
    app.expect(app.selected, ["149.txt"])
    assert app.results.model.hit(70) is None


@pytest.mark.parametrize("arrivals", [1, 3 * PAGE])
def test_selection_and_position_survive_a_change_of_the_index(launch, herd, arrivals):
    app = launch(herd)
    app.search("goat ")
    app.click_row(app.results.list, 50)
    app.expect(app.selected, ["050.txt"])
    before = top_of(app, 50)

    write_files(herd, {f"new{number}.txt": f"goat kid{number}" for number in range(arrivals)})
    app.expect(app.results.list.selected_rows, [50 + arrivals])
    assert app.selected() == ["050.txt"]
    app.expect(lambda: top_of(app, 50 + arrivals), before)


def test_the_next_file_is_selected_when_the_selected_one_goes(launch, herd):
    app = launch(herd)
    app.search("goat ")
    app.click_row(app.results.list, 2)
    (herd / "002.txt").unlink()
    app.expect(app.selected, ["003.txt"])


def test_the_models_keep_qts_rules(app, farm, qtmodeltester):
    app.search("cow ")
    app.until(lambda: len(app.work.sidebar.list.rows) > 2)
    qtmodeltester.check(app.work.sidebar.list.model())
    qtmodeltester.check(app.results.model)
    (farm / "calf.txt").write_text("a young cow")
    app.expect(app.results.model.rowCount, 4)
    (farm / "cows.txt").unlink()
    app.expect(app.results.model.rowCount, 3)
    app.search("horse ")
    assert app.names() == ["horses.txt"]
