"""What a store raises when the database works but a record in it makes no sense."""

from ...shared import OutsideError


class Unreadable(OutsideError):
    code = "damaged"
    template = (
        "Há um registro danificado no banco de dados ({kind}), e nada foi alterado. "
        'Veja os detalhes com "cofrinho check", e volte a uma cópia de segurança.'
    )

    def __init__(self, *, kind: str) -> None:
        super().__init__(kind=kind)
        self.kind = kind
