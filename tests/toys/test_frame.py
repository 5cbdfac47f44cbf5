"""Find and Share, which are made from each toy's own widgets and export table."""

import pytest

from gridarium.toys.common.panel import MOST_TABS
from gridarium.toys.common.widgets import Button, Card, Field, Figure, FilePicker, Match
from tests.toys.player import SCREEN, Player

SCREENS = [
    ("cat", "size=5&seed=1"),
    ("cat", "puzzle=2"),
    ("life", "pattern=glider&generations=0"),
    ("maze", "rows=5&columns=5&seed=1&grown=true"),
    ("maze", "stage=1&seed=1"),
    *(("dungeon", f"rooms=5&seed=1&mode={mode}") for mode in ("read", "edit", "play", "explore")),
]


def found(player, text):
    player.send({"type": "find", "text": text})
    return [each for name, each in player.widgets().items() if name.startswith("found-")]


def previewed(player, form):
    player.act("share")
    player.act(f"share-{form}")
    player.work()
    return player.widgets().get("share-preview")


@pytest.mark.parametrize(("toy", "link"), SCREENS)
def test_find_reaches_every_control_by_its_label(toy, link):
    player = Player(toy, link)
    player.rest()
    panel = player.exchange.panel()
    assert 0 < len(panel.tabs) <= MOST_TABS
    kinds = Button | Card | Field | FilePicker
    usable = [it for it in panel.widgets() if isinstance(it, kinds) and getattr(it, "enabled", 1)]
    assert len(usable) > 10
    for control in usable:
        assert any(it.label.startswith(control.label) for it in found(player, control.label))


@pytest.mark.parametrize(("toy", "link"), SCREENS)
def test_a_touch_screen_hears_nothing_of_keys(monkeypatch, toy, link):
    monkeypatch.setitem(SCREEN, "touch", True)
    player = Player(toy, link)
    player.rest()
    words = [
        player.frame["headline"],
        *(getattr(it, "text", "") for it in player.widgets().values()),
    ]
    assert not any(key in " ".join(words) for key in ("arrow key", "Shift", "Ctrl", "Click "))
    assert "keys" not in player.widgets()
    assert not any(it.key for it in found(player, "") if isinstance(it, Match))


def test_find_shows_the_key_of_a_card_and_tells_a_tab_from_a_button_of_its_name():
    assert [(it.label, it.key) for it in found(Player("cat", "seed=1"), "daily")] == [
        ("Daily", "d")
    ]
    solve = found(Player(*SCREENS[3]), "solve")
    assert [it.place for it in solve if it.label == "Solve"] == ["", "Tab"]


@pytest.mark.parametrize("mode", ["read", "play", "explore"])
def test_find_takes_a_tool_of_another_mode(mode):
    player = Player("dungeon", f"rooms=5&seed=1&mode={mode}")
    player.act(found(player, "dig")[0].name)
    assert (player.view.mode, player.widget("tool-dig").pressed) == ("edit", True)


def test_find_opens_the_print_dialog_for_one_of_its_settings():
    player = Player(*SCREENS[3])
    player.act(found(player, "class list")[0].name)
    assert player.widget("print-as").value == "class"


def test_find_picks_a_choice_and_opens_the_tab_of_a_field():
    player = Player("dungeon", "rooms=5&seed=1&mode=edit")
    assert found(player, "party")[0].label == "Party level…"
    assert not any(it.label.startswith("Party level: ") for it in found(player, "party"))
    player.act(found(player, "level 7")[0].name)
    assert player.board.settings.party_level == 7
    player.act(found(player, "seed")[0].name)
    assert (player.view.mode, player.frame["focus"]) == ("read", "seed")
    assert found(player, "(((")[0].text == "Nothing here has that name."


@pytest.mark.parametrize(("toy", "link"), [SCREENS[2], SCREENS[3], SCREENS[5]])
def test_every_format_has_a_preview_that_is_true_to_its_file(toy, link):
    player = Player(toy, link)
    share = player.exchange.panel().share
    for form in player.view.formats.keys() - share.elsewhere.keys():
        preview = previewed(player, form)
        if isinstance(preview, Figure):
            assert preview.svg.startswith("<svg")
        elif not player.view.formats[form].beside:
            player.do(share.prefix + form)
            first = preview.text.partition("\n")[0]
            assert first.strip()
            assert player.last("download")["data"].decode("utf-8-sig").startswith(first), form


def test_a_preview_follows_its_options_and_play_waits_for_the_dialog():
    dungeon = Player("dungeon", "rooms=5&seed=1")
    masters = previewed(dungeon, "svg").svg
    dungeon.do("export-view", "player")
    dungeon.do("svg")
    assert (
        masters != dungeon.widget("share-preview").svg == dungeon.last("download")["data"].decode()
    )

    life = Player("life", "pattern=glider&generations=0&playing=true")
    life.do("share")
    life.act("play")
    life.send(elapsed=0.1)
    assert life.widget("generation").value == "0"
    life.act("share-dialog")
    life.send(elapsed=0.1)
    assert life.widget("generation").value != "0"
