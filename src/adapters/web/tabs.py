"""The five tabs, and which pages belong to each."""

from attrs import Factory, frozen


@frozen
class Tab:
    name: str
    path: str
    icon: str
    sections: dict[str, str] = Factory(dict)
    """The pages that stand side by side under it, with their names."""
    details: tuple[str, ...] = ()
    """The pages that are reached from those."""

    def holds(self, path: str) -> bool:
        return path in (self.path, *self.sections, *self.details)


TABS = (
    Tab("Hoje", "", "today"),
    Tab("Mês", "mes", "month", {"mes": "Resumo", "gastos": "Gastos", "acerto": "Acerto"}, ("gasto", "categoria")),
    Tab("Conversa", "conversa", "chat"),
    Tab("Plano", "plano", "plan", {"plano": "Orçamento", "metas": "Metas", "assinaturas": "Assinaturas"}, ("meta",)),
    Tab(
        "Contas",
        "contas",
        "wallet",
        {"contas": "Saldos", "extrato": "Extrato", "emprestimos": "Empréstimos"},
        ("cartao", "linhas"),
    ),
)
