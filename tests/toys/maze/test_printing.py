"""The Print dialog, through the page's protocol."""

import io

from pypdf import PdfReader

from tests.toys.player import Player


def printing(*clicks):
    player = Player("maze", "rows=4&columns=4&seed=1")
    for click in [("print",), *clicks]:
        player.do(*click)
    return player


def downloaded(player):
    player.do("pdf")
    pages = PdfReader(io.BytesIO(player.last("download")["data"])).pages
    return [page.extract_text() for page in pages]


def test_a_book_is_leafed_through_before_it_is_downloaded():
    player = printing(
        ("print-as", "book"), ("who", "age-4"), ("last-level", "age-6"), ("count", "7")
    )
    seen = []
    for button in ("later-pages", "last-pages", "earlier-pages", "first-pages"):
        player.do(button)
        seen.append(player.widget("about-print").text.partition(".")[0])
    assert seen == ["Pages 4–5", "Pages 10–11 of 11", "Pages 8–9 of 11", "Pages 1–3 of 11"]
    assert ">Age 4 – Age 6<" in player.widget("preview").svg
    assert len(downloaded(player)) == 11


def test_stop_ends_a_book_and_the_next_try_makes_it_whole(monkeypatch):
    player = printing(
        ("print-as", "book"), ("who", "age-4"), ("last-level", "age-4"), ("count", "6")
    )
    with monkeypatch.context() as slow:
        slow.setattr("gridarium.toys.common.jobs.SLICE", 0)
        slow.setattr("gridarium.toys.common.jobs.QUICK", 0)
        player.act("pdf")
        while not player.widget("printing").share:
            player.send()
        player.do("stop-printing")
    assert "download" not in [effect["service"] for effect in player.effects]
    assert len(downloaded(player)) == 2 + 6 + 1


def test_names_and_words_outlast_a_reload_and_stay_out_of_the_link():
    player = printing(("print-as", "class"), ("names", "Emma\nЮра"))
    for word, text in ("word-name", "Имя"), ("word-start", ""):
        player.do(word, text)
    assert "Emma" not in player.link
    player = player.reloaded()
    player.do("print")
    player.do("print-as", "class")
    first, second, _answers = downloaded(player)
    assert ("Emma" in first, "Юра" in second, "Имя" in first) == (True, True, True)
    assert ("Start" in first, "Finish" in first) == (False, True)


def test_no_control_of_the_dialog_shares_its_name_with_another():
    player = printing()
    for kind in ("sheets", "class", "book"):
        player.do("print-as", kind)
        names = [widget.name for widget in player.exchange.panel().widgets()]
        assert sorted(names) == sorted(set(names))


def test_an_empty_class_list_is_refused_beside_its_field():
    player = printing(("print-as", "class"))
    assert player.problem == ""
    player.do("pdf")
    assert player.frame["problem"]["field"] == "names"


def test_a_link_to_another_maze_closes_the_dialog():
    player = printing()
    player.follow("shape=circle&rows=3&seed=2")
    assert "print-dialog" not in [widget.name for widget in player.exchange.panel().widgets()]
