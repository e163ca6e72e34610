"""Laying out the options of a search."""

from PySide6.QtWidgets import QFormLayout, QWidget


def lay_out_options(search: QWidget, *rows: tuple[str, QWidget] | QWidget) -> QFormLayout:
    """A row is a label with its field, or one widget across both."""
    form = QFormLayout(search, verticalSpacing=4, rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
    form.setContentsMargins(0, 0, 0, 0)
    for row in rows:
        form.addRow(*row) if isinstance(row, tuple) else form.addRow(row)
    return form
