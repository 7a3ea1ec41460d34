"""What exporting and restoring refuse, in Portuguese."""

from ....shared import CofrinhoError, Conflict, OutsideError


class UnknownExportFormat(CofrinhoError):
    template = 'Não sei exportar em "{format}". Os formatos são {known}.'


class BadExport(CofrinhoError):
    code = "bad_export"
    template = "O arquivo não é uma exportação íntegra do Cofrinho ({cause}). Nada foi restaurado."


class Faulty(BadExport):
    template = "O arquivo tem falhas ({cause}). Nada foi restaurado. Para restaurar assim mesmo: restore --force."


class WouldNotRestore(OutsideError):
    template = (
        'Atenção: a exportação foi escrita, mas tem falhas, e só "cofrinho restore --force" a aceita:\n{problems}'
    )


class NotEmpty(Conflict):
    template = "Já existe uma casa em {database}, e nada foi restaurado. Indique um banco de dados novo com --db."


class ExportTooLarge(CofrinhoError):
    code = "too_large"
    template = "A exportação passa do limite de {megabytes} MB. Nada foi restaurado."
