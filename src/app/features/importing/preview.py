"""How an import or a sync reads, before it is stored and after."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from attrs import evolve

from ....contexts.agent.pt_br import style
from ....contexts.importing import SPENDING, Entry, Totals
from ....shared import printable
from .pt_br import KINDS, SYNC, counted, line
from .report import Heading, ImportReport

UNNAMED = "extrato"
_NOTHING_NEW = (
    "Nada de novo: tudo isso já tinha sido importado, e fica como estava. "
    "Para mudar o cartão, o mês da fatura ou quem pagou, altere aquela importação, ou desfaça-a e use --card."
)
_SHOWN = 8


def imported(name: str, totals: Totals) -> str:
    return f"Importação de {name}: {_statuses(totals)}; {totals.added} em gastos novos."


def synced(added: Iterable[str], totals: Totals) -> str:
    news = f"{_statuses(totals)}; {totals.added} em gastos novos." if totals.rows else ""
    return style.sentences(f"{SYNC}: {news}".strip(), *added)


def preview(report: ImportReport) -> str:
    return "\n".join(_preview(report))


def _preview(report: ImportReport) -> Iterator[str]:
    name, days = printable(Path(report.file).name), [outcome.entry.line.day for outcome in report.outcomes]
    if days:
        span = f"de {style.day(min(days))} a {style.day(max(days))}"
        yield f"{name}: {counted(len(days), 'lançamento')}, {span}: {_statuses(report.totals)}."
    else:
        yield f"{name}: nenhum lançamento."
    yield from dict.fromkeys(map(_heading, _worth_naming(report)))
    if days:
        yield from _sums(report.totals)
    yield from _worth_a_look(report)
    yield from _skipped(report)
    yield from (f"Atenção: {warning}" for warning in report.warnings)
    yield from _bullets("Perguntas, cujas respostas eu guardo:", [each.text for each in report.questions])
    if report.change:
        yield "Importado."
    elif days and not report.has_news:
        yield _NOTHING_NEW


def _worth_naming(report: ImportReport) -> Iterable[Heading]:
    """A connected card has a statement for each of its bills."""
    several = len(report.headings) > _SHOWN // 2
    return (evolve(heading, bill=None) if several else heading for heading in report.headings)


def _bullets(heading: str, items: list[str]) -> Iterator[str]:
    if items:
        yield style.bullets(heading, items[:_SHOWN], max(0, len(items) - _SHOWN))


def _statuses(totals: Totals) -> str:
    counts = {"novo": totals.new, "já registrado": totals.matched, "já importado": totals.duplicate}
    return style.listed(counted(count, status) for status, count in counts.items() if count) or "nenhum lançamento"


def _heading(heading: Heading) -> str:
    by_column = "quem a planilha indica; nas linhas sem nome, " * heading.names_payers
    payer = f"Quem pagou: {by_column}{heading.payer or 'o dinheiro em comum'}."
    if not heading.on_card:
        balance = "" if heading.balance is None else f" O saldo dela fica em {heading.balance}."
        return f"Extrato {f'da conta {heading.name}' if heading.name else 'de conta'}.{balance} {payer}"
    bill = f"Fatura de {style.month(heading.bill)}" if heading.bill else "Fatura"
    if heading.name:
        return f"{bill} do cartão {heading.name}. {payer}"
    return f"{bill}, sem cartão. É de algum dos de vocês? Cadastre-o, se preciso, e diga qual (--card). {payer}"


def _sums(totals: Totals) -> Iterator[str]:
    new = "" if totals.added == totals.spent else f" ({totals.added} novos)"
    yield f"Gastos, menos estornos: {totals.spent}{new}"
    yield from (f"• {name}: {amount}" for name, amount in totals.categories[:_SHOWN])
    if len(totals.categories) > _SHOWN:
        yield f"… e mais {counted(len(totals.categories) - _SHOWN, 'categoria')}."
    if totals.committed:
        yield f"Parcelas por vir: {totals.committed}"
    if totals.income:
        yield f"Entradas: {totals.income} (só são renda as que batem com a planejada, ou que vocês disserem)"
    yield f"Saldo dos lançamentos: {totals.net}"


def _worth_a_look(report: ImportReport) -> Iterator[str]:
    """The lines that add no spending: that is where a wrong judgement would go unseen."""

    def said(entries: Iterable[Entry]) -> list[str]:
        return [f"{line(e.line)} = {what}" if (what := report.stands_for.get(e.id)) else line(e.line) for e in entries]

    new = [each.entry for each in report.outcomes if each.status == "new"]
    removed = (each.entry for each in report.outcomes if each.entry.kind in SPENDING and not each.category)
    yield from _bullets("Transferências, que não são gasto nem renda:", said(e for e in new if e.kind == "transfer"))
    yield from _bullets("Renda recebida:", said(each for each in new if each.kind == "income" and each.record_id))
    matched = (each.entry for each in report.outcomes if each.status == "matched")
    yield from _bullets("Já registrados, que não contam de novo:", said(matched))
    yield from _bullets("Apagados por vocês, que continuam de fora:", said(removed))
    revised = [f"{line(each.line)}: agora é {KINDS[each.kind]}" for each in report.revised]
    yield from _bullets("Linhas de antes que mudam com estas:", revised)


def _skipped(report: ImportReport) -> Iterator[str]:
    doubtful = [f"linha {each.line}: {each.reason}" for each in report.skipped if not each.harmless]
    yield from _bullets("Atenção, ficaram de fora:", doubtful)
    if harmless := len(report.skipped) - len(doubtful):
        yield f"Sem lançamento (saldos, totais, títulos): {counted(harmless, 'linha')}."
