"""What can go wrong with a database, in Portuguese. No message repeats a stored value or a password."""

from ....shared import CofrinhoError, OutsideError, printable


class BadDatabaseUrl(CofrinhoError):
    template = "O banco de dados deve ser o caminho de um arquivo ou um endereço sqlite:/// ou postgresql://."


class ForeignDatabase(CofrinhoError):
    code = "foreign_database"
    template = "{database} não é um banco de dados do Cofrinho. Nada foi alterado."


class NewerFormat(CofrinhoError):
    code = "newer_format"
    template = "{database} foi gravado por um Cofrinho mais novo (formato {format}). Atualize-o; nada foi alterado."


class Damaged(OutsideError):
    code = "damaged"
    template = "{database} está danificado ou incompleto. Nada foi alterado; use uma cópia de segurança."


class DiskFull(OutsideError):
    code = "disk_full"
    template = "Não há espaço em disco para gravar em {database}. Nada foi alterado; libere espaço e repita."


class Busy(OutsideError):
    template = "Outro programa está usando {database} há tempo demais. Nada foi alterado; tente de novo."


class Unreachable(OutsideError):
    template = "Não consegui abrir ou gravar {database}. Confira o endereço e as permissões; nada foi alterado."


class TooManyConnections(OutsideError):
    template = (
        "{database} não aceita mais conexões. Para muitas casas, abra todas de um só Database; nada foi alterado."
    )


class OptionsRefused(OutsideError):
    template = "{database} recusou um parâmetro do endereço. Com o PgBouncer, deixe em options só o search_path."


class StorageFailed(OutsideError):
    template = 'O banco de dados {database} falhou ({cause}). Nada foi alterado; "cofrinho check" pode dizer mais.'


class OutcomeUnknown(OutsideError):
    code = "outcome_unknown"
    template = (
        "A conexão com {database} caiu no fim da gravação, que foi feita por inteiro ou não foi feita. "
        'Veja em "cofrinho history" antes de repetir.'
    )


class BackupFailed(OutsideError):
    template = (
        "Antes de atualizar o formato de {database}, preciso gravar a cópia {copy}, e não consegui. "
        "Confira o espaço e as permissões da pasta; nada foi alterado."
    )


class FaultyCopy(OutsideError):
    template = (
        "A cópia de segurança tem falhas. Guardei-a à parte, em {copy}, e as anteriores continuam valendo:\n{problems}"
    )


class OverTheDatabase(CofrinhoError):
    template = "{file} é o próprio banco de dados. Dê outro nome à cópia."


class Gone(OutsideError):
    template = '{database} sumiu enquanto estava em uso. Nada foi alterado; traga-o de volta com "cofrinho restore".'


def broken_file(detail: str) -> str:
    return f"O arquivo está danificado (SQLite: {printable(detail)})."


def missing(name: str) -> str:
    return f"Falta {name} na estrutura do banco de dados."
