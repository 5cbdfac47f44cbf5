"""The Share dialog: a link, and each format of the toy's export table with a preview."""

from functools import partial
from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.draw.palette import PRINT
from gridarium.draw.svg import to_svg
from gridarium.toys.common.actions import Action, Command, Export, OpenBoard, Status, Task
from gridarium.toys.common.fonts import with_fonts
from gridarium.toys.common.panel import Share
from gridarium.toys.common.view import LINK, View
from gridarium.toys.common.widgets import (
    Button,
    Card,
    Dialog,
    Figure,
    FilePicker,
    Note,
    Progress,
    Row,
    Verbatim,
    Widget,
)

PICTURES = ("svg", "png", "gif", "pdf", "dd2vtt")  # The table's SVG is the preview of these.
LONGEST_PICTURE, MOST_LINES, LONGEST_LINE = 4_000_000, 80, 200
_WAIT = Note("share-preview", "Making a preview…", "quiet")
_ABOUT_LINK = "The link holds the whole board, so whoever opens it sees what you see."


class Sharing:
    """The Share dialog. The view's `sharing` names the page of it that is open."""

    def __init__(self, view: View[Any]) -> None:
        self._view = view
        self._preview: Widget = _WAIT
        self._files = 1  # How many files the chosen format makes.
        self._previewed: tuple[object, ...] = ()

    def findable(self, share: Share) -> list[Widget]:
        """All that the dialog can do, for Find to do without it."""
        forms = (form for form in self._view.formats if form not in share.elsewhere)
        return [
            Button("share", "Share", self._view.share, icon="share"),
            *self._link_buttons(share),
            *(self._download(share, form) for form in forms),
        ]

    def dialog(self, share: Share, status: Status) -> Dialog:
        view, chosen = self._view, self._view.sharing
        pages = {LINK: ("Link", "To send, or to keep")} if not view.own_code else {}
        pages |= {name: (form.label, form.about) for name, form in view.formats.items()}
        cards = [
            Card(f"share-{name}", label, self._turn(share, name), about, pressed=name == chosen)
            for name, (label, about) in pages.items()
        ]
        for card in cards:
            card.focused = bool(card.pressed)
        page = self._file(share, chosen, status) if chosen in view.formats else self._link(share)
        halves = [Row("share-formats", cards, "stack")] * (len(cards) > 1)
        halves.append(Row("share-page", page, "stack"))
        return Dialog("share-dialog", "Share", self._close, [Row("sharing", halves, "split")])

    def keep_up(self, share: Share) -> Task | None:
        """The work of a new preview, if the format, its options or the board have changed."""
        view, form = self._view, self._view.sharing
        subject = form, view.board, self._options(share, form)
        if form not in view.formats or subject == self._previewed:
            return None
        if (form,) != self._previewed[:1]:
            self._preview, self._files = _WAIT, 1
        self._previewed = subject
        return Task("Making a preview", self._previewing(form), pauses=False)

    def _turn(self, share: Share, page: str) -> Action:
        if page in share.elsewhere:
            return [self._close, share.elsewhere[page]]
        return partial(self._view.share, page)

    def _close(self) -> None:
        self._view.sharing, self._previewed = "", ()

    def _link_buttons(self, share: Share) -> list[Widget]:
        """The buttons for the board's link and file, or none while a visitor's code is running.

        Only the Code panel's link can carry a visitor's code.
        """
        if self._view.own_code:
            return []
        return [
            Button("link", "Copy link", share.link, icon="link", primary=True),
            *share.copies,
            Button("save-board", "Save as a board file", Command.SAVE_BOARD, icon="download"),
            FilePicker("open-board", "Open a board file", lambda _name, data: OpenBoard(data)),
        ]

    def _link(self, share: Share) -> list[Widget]:
        if not (buttons := self._link_buttons(share)):
            return [Note("share-about", "Copy link, under the code, shares your code.")]
        return [
            Row("share-frame", [Figure("share-preview", "", "The board")]),
            Note("share-about", _ABOUT_LINK, "quiet"),
            Row("share-buttons", buttons),
        ]

    def _download(self, share: Share, form: str) -> Button:
        label = f"Download {self._view.formats[form].label}"
        return Button(share.prefix + form, label, Export(form), icon="download", primary=True)

    def _options(self, share: Share, form: str) -> list[Widget]:
        flags = self._view.formats[form].options if form in self._view.formats else ()
        return [widget for flag, widget in share.options.items() if flag in flags]

    def _file(self, share: Share, form: str, status: Status) -> list[Widget]:
        buttons: list[Widget] = [download := self._download(share, form)]
        if self._files > 1:
            download.label += f": {self._files} files in a zip"
        if status.progress:
            stop = Button("stop-sharing", "Stop", Command.STOP, icon="stop")
            buttons += [Progress("exporting", *status.progress), stop]
        return [
            Row("share-frame", [self._preview]),
            Row("share-options", self._options(share, form)),
            Row("share-buttons", buttons),
        ]

    def _previewing(self, form: str) -> Work[None]:
        preview: Widget = Note("share-preview", "The preview was stopped.", "quiet")
        try:
            preview = yield from with_fonts(self._view.page, partial(self._drawing, form))
        except InputError as refusal:
            preview = Note("share-preview", str(refusal))
        finally:
            if self._view.sharing == form:
                self._preview = preview

    def _drawing(self, name: str) -> Work[Widget]:
        """The first file, as a picture or as its first lines."""
        view, form = self._view, self._view.formats[name]
        _, subject = yield from view.exporting(name)
        (first, *others), label = form.split(subject).values(), f"A preview of the {form.label}"
        self._files = 1 + len(others) + len(form.beside)
        if form.preview:
            text = to_svg((yield from form.preview(first)), 1, PRINT)
        else:
            writer = view.formats["svg"] if form.suffix in PICTURES else form
            text = str((yield from writer.write(first, view.page.png)))
        if form.suffix not in PICTURES:
            lines = (line[:LONGEST_LINE] for line in text.split("\n", MOST_LINES)[:MOST_LINES])
            return Verbatim("share-preview", "\n".join(lines), label, size=10)
        if len(text) > LONGEST_PICTURE:
            return Note("share-preview", "This is too large for a preview.", "quiet")
        return Figure("share-preview", text, label)
