"""Bank statements in, and everything out."""

from .exporting import EXPORT_FORMATS, export, restore
from .importing import import_statement
from .options import ImportOptions
from .report import ImportReport

__all__ = ["EXPORT_FORMATS", "ImportOptions", "ImportReport", "export", "import_statement", "restore"]
