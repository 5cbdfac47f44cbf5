"""Downloading a board in a format of its toy's export table."""

import io
import zipfile
from functools import partial
from typing import Any

from gridarium.core.work import Work
from gridarium.toys.common.actions import Action, Export, Task
from gridarium.toys.common.fonts import with_fonts
from gridarium.toys.common.view import View


def export_task(view: View[Any], export: Export) -> Task:
    """The task that writes and downloads an export. Several files come as a zip."""
    source, page = export.source or view, view.page
    form = source.formats[export.form]

    def exporting() -> Work[Action]:
        stem, subject = yield from source.exporting(export.form)
        files: dict[str, str | bytes] = {}
        for ending, part in form.split(subject).items():
            write = partial(form.write, part, page.png)
            files[f"{stem}{ending}.{form.suffix}"] = yield from with_fonts(page, write)
        for name, make in form.beside.items():
            files[name] = yield from make(page.png)
        if len(files) == 1:
            page.download(*files.popitem())
        else:
            page.download(f"{stem}-{export.form}.zip", _zipped(files))
        return export.then

    return Task(f"Making the {form.label}", exporting(), gives_way=False)


def _zipped(files: dict[str, str | bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
