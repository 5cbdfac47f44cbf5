"""Downloading a board in a format of its toy's export table."""

import io
import zipfile
from typing import Any

from gridarium.core.work import Work
from gridarium.toys.common.actions import Action, Export, Task
from gridarium.toys.common.fonts import with_fonts
from gridarium.toys.common.view import View


def export_task(view: View[Any], export: Export) -> Task:
    """A format that needs other files beside it comes as a zip."""
    form, page = view.formats[export.form], view.page

    def exporting() -> Work[Action]:
        stem, subject = yield from view.exporting(export.form)
        name = f"{stem}.{form.suffix}"
        content = yield from with_fonts(page, lambda: form.write(subject, page.png))
        if form.beside:
            with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr(name, content)
                for other, make in form.beside.items():
                    archive.writestr(other, (yield from make(page.png)))
            name, content = f"{stem}-{export.form}.zip", buffer.getvalue()
        page.download(name, content)
        return export.then

    return Task(f"Making the {form.label}", exporting(), gives_way=False)
