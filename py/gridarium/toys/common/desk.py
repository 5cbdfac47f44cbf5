"""The Code panel. It shows and keeps a visitor's code, but never runs it: toys/sandbox does."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

from gridarium.core.errors import InputError
from gridarium.toys.common.controls import AnyToy
from gridarium.toys.common.listing import file_name, mark, source_of, yielded_line
from gridarium.toys.common.manuscript import Manuscript
from gridarium.toys.common.snapshot import LONGEST_LINK, Snapshot, pack, unpack
from gridarium.toys.common.widgets import (
    Button,
    Field,
    FilePicker,
    Note,
    Row,
    Widget,
    describe,
    operate,
)
from gridarium.workshop.program import LONGEST_SOURCE, checked_length, source_text

WARNING = (
    "This code came in a link, and anyone may have written it. Nothing runs until you press Run. "
    "It cannot reach the network or your saved work, but it can show you anything, so read it "
    "first, and type nothing private while it runs."
)


class Desk:
    def __init__(self, toy: AnyToy) -> None:
        self._toy = toy
        self._open = False
        self._reading = ""  # A module that is shown in the algorithm's place, to read only.
        self._manuscripts: dict[str, Manuscript] = {}
        self._arriving: str | None = None  # A link's code, until its toy has been set up.
        self._running = False
        self._settings_tried: Snapshot | None = None  # As changed while the code was running.
        self._settings_before: Snapshot | None = None  # The toy's own, at that time.
        self._message = ""
        self._shown: object = None

    # Links. `code` holds the packed source; left empty, it only opens the panel.

    def take_code_from(self, query: str) -> str:
        """Return the rest of the query."""
        self._running, self._settings_tried = False, None
        pairs = dict(parse_qsl(query, keep_blank_values=True))
        if "code" not in pairs:
            self._open &= not query
            return query
        self._open, self._reading, self._message = True, "", ""
        if packed := pairs.pop("code"):
            try:
                self._arriving = checked_length(unpack(packed, 4 * LONGEST_SOURCE))
            except InputError as error:
                self._message = str(error)
        return urlencode(pairs)

    def link_suffix(self) -> str:
        """What the address needs for a reload to show the same code, and again not to run it."""
        if not self._open:
            return ""
        return f"&code={pack(self._script.text) if self._script.borrowed else ''}"

    def _copy_link(self) -> None:
        toy = self._toy
        query = f"{self._settings().query()}&code={pack(self._script.text)}"
        if len(query) <= LONGEST_LINK:
            toy.page.copy(f"{toy.page.address}#/{toy.name}?{query}", "Link copied, with the code.")
        else:
            self._download()
            toy.page.tell("This code is too long for a link, so here it is as a file.")

    # Events.

    def handle(self, name: str, value: Any) -> None:
        try:
            self._handle(name, value)
        except InputError as error:
            self._message = str(error)

    def _handle(self, name: str, value: Any) -> None:
        match name:
            case "open-code":
                self._open = self._toy.unsaved = True
            case "edit":
                self._message = ""
                self._script.edit(value["edition"], value["text"])
                self._toy.unsaved |= self._script.borrowed
            # These three come from the sandbox, so they are trusted no more than a link.
            case "ended":
                self._running, self._message = False, str(value or "")
            case "settings":
                with suppress(InputError):
                    self._settings_tried = Snapshot.parse(str(value))
                    self._settings_before = self._toy.settings_snapshot()
            case "result":
                self._toy.adopt(str(value))
                self._toy.unsaved = True
            case _ if self._open:
                self._message, self._toy.unsaved = "", True
                operate([*self._above(), *self._below()], name, value)

    def _run(self) -> None:
        toy, script = self._toy, self._script
        toy.stop()
        self._running = True
        order = {"toy": toy.name, "query": self._settings().query(), "source": script.text}
        toy.page.effects.append({"service": "run", "name": file_name(script.module), **order})

    def _halt(self) -> None:
        self._running = False
        self._toy.page.effects.append({"service": "halt"})

    def _close(self) -> None:
        self._halt()
        self._open, self._settings_tried = False, None

    def _halting(self, act: Callable[[], None]) -> Callable[[], None]:
        def halt_and_act() -> None:
            self._halt()
            act()

        return halt_and_act

    def _download(self) -> None:
        self._toy.page.download(file_name(self._script.module), self._script.text)

    def _open_file(self, _name: str, content: bytes) -> None:
        self._script.borrow(source_text(content), warn=False)

    def _read(self, module: str) -> None:
        self._reading = module

    def _settings(self) -> Snapshot:
        """Those that were changed last, in a run or in the toy itself."""
        own = self._toy.settings_snapshot()
        if own != self._settings_before:
            self._settings_tried = None
        return self._settings_tried or own

    @property
    def _script(self) -> Manuscript:
        module = self._toy.listing().algorithm
        if module not in self._manuscripts:
            self._manuscripts[module] = Manuscript(self._toy.page, module)
        return self._manuscripts[module]

    # What is shown.

    def frame(self, epoch: int) -> dict[str, Any]:
        """`desk` is left out if it has not changed, and is None if the panel is closed."""
        if self._arriving is not None:
            self._script.borrow(self._arriving, warn=True)
            self._arriving, self._toy.unsaved = None, True
        if not self._open:
            return self._if_changed((epoch,), lambda: None)
        listing, script = self._toy.listing(), self._script
        script.refresh()
        reading = self._reading if self._reading in listing.others else ""
        module, above, below = reading or script.module, self._above(), self._below()
        edition = reading or script.edition

        def desk() -> object:
            text = source_of(reading) if reading else script.text
            return {
                "editor": {
                    "edition": edition,
                    "file": module,
                    "text": text,
                    "fixed": bool(reading),
                },
                "above": list(map(describe, above)),
                "below": list(map(describe, below)),
            }

        marks = mark("step", yielded_line(listing.steps, module), source_of(module))
        return self._if_changed((epoch, edition, above, below), desk) | {"marks": marks}

    def _if_changed(self, look: object, desk: Callable[[], object]) -> dict[str, Any]:
        changed, self._shown = look != self._shown, look
        return {"desk": desk()} if changed else {}

    def _above(self) -> Sequence[Widget]:
        listing, script = self._toy.listing(), self._script
        reading = self._reading in listing.others
        files = [(script.module, f"{file_name(script.module)}{script.standing}")]
        files += [(module, f"{file_name(module)} (to read)") for module in listing.others]
        shown = self._reading if reading else script.module
        bar = [
            Field("code-file", "File", shown, self._read, style="select", choices=files),
            Button("run-code", "Run", self._run, icon="play", primary=True, enabled=not reading),
            Button("stop-code", "Stop", self._halt, icon="stop", enabled=self._running),
            Button("close-code", "Close the code", self._close, icon="close", compact=True),
        ]
        widgets: list[Widget] = [Row("code-bar", bar)]
        if script.warn and not reading:
            widgets.append(Note("code-warning", WARNING, "strong"))
        return widgets

    def _below(self) -> Sequence[Widget]:
        script = self._script
        if script.borrowed:
            keep = "Replace my draft with this" if script.draft else "Keep as my draft"
            versions = [
                Button("keep-code", keep, script.keep),
                Button("discard-code", "Discard", self._halting(script.discard), icon="trash"),
            ]
        elif script.discarded and not script.draft:
            versions = [Button("unrestore", "Bring my draft back", script.unrestore, icon="undo")]
        else:
            restore, changed = self._halting(script.restore), bool(script.draft)
            label = "Restore the original"
            versions = [Button("restore-code", label, restore, icon="reset", enabled=changed)]
        files = [
            FilePicker("open-code-file", "Open", self._open_file, ".py"),
            Button("download-code", "Download", self._download, icon="download"),
            Button("link-code", "Copy link", self._copy_link, icon="link"),
        ]
        problem = [Note("code-problem", self._message, "strong")] if self._message else []
        mine = self._reading not in self._toy.listing().others
        return [*problem, Row("code-buttons", [*versions, *files])] if mine else problem
