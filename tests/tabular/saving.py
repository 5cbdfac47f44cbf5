"""Rows, as various programs save them."""

import csv
import io

from openpyxl import Workbook


def saved(rows, **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue()


def markdown(rows):
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join(["Some words first.", "", head, "|:--" * len(rows[0]) + "|", *body])


def workbook(sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()
