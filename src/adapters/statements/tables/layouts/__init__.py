"""The exports that column names alone would misread. Any other table needs no module here."""

from . import splitwise, wise, ynab

LAYOUTS = (splitwise.LAYOUT, wise.HISTORY, wise.STATEMENT, ynab.LAYOUT)
