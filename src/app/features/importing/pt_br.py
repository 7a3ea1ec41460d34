"""How an import reads."""

from collections.abc import Iterator
from pathlib import Path

from ....contexts.agent.pt_br import style
from ....contexts.budget import Expense
from ....contexts.importing import SPENDING, Entry, Kind, Line, Outcome, Totals
from ....shared import printable
from .report import Heading, ImportReport
from .schemas import ImportedLine, ImportedLines

UNNAMED = "extrato"
KINDS: dict[Kind, str] = {"expense": "gasto", "refund": "estorno", "income": "entrada", "transfer": "transferência"}
_NOTHING_NEW = (
    "Nada de novo: tudo isso já tinha sido importado, e fica como estava. "
    "Para mudar o cartão, o mês da fatura ou quem pagou, desfaça aquela importação e importe de novo."
)
_SHOWN = 8


def whole(count: int) -> str:
    return f"{count:,}".replace(",", ".")


def imported(name: str, totals: Totals) -> str:
    return f"Importação de {name}: {_statuses(totals)}; {totals.added} em gastos novos."


def line(row: Line) -> str:
    installment = " (parcela {}/{})".format(*row.installment) if row.installment else ""
    return f"{style.day(row.day)} {row.description}{installment}, {row.amount}"


def listed(_: object, result: ImportedLines) -> str:
    if not result.lines:
        return "Não encontrei nenhuma linha importada assim."
    count = _counted(result.count, "linha importada", "linhas importadas")
    heading = f"{count}, somando {style.listed(map(str, result.totals))}:"
    return style.bullets(heading, map(_listed, result.lines), result.omitted)


def _listed(row: ImportedLine) -> str:
    where = f" em {row.category}" if row.category else " apagado" if row.kind in SPENDING else ""
    return f"{style.day(row.date)} {row.description}, {row.amount} ({KINDS[row.kind]}{where})"


def corrected(old: Entry, new: Entry, before: Expense | None, after: Expense | None) -> str:
    now = KINDS[new.kind] + (f" em {after.category}" if after else "")
    was = KINDS[old.kind] + (f" em {before.category}" if before else " já registrado" if old.joined else "")
    return style.sentences(
        f"Correção de linha importada: {line(new.line)}, fica como {now}. Antes: {was}.",
        before and not after and before.installments > 1 and "Todas as parcelas dessa compra deixam de contar.",
        new.always and "Vale também para as próximas com esse texto.",
    )


def preview(report: ImportReport) -> str:
    name, days = printable(Path(report.file).name), [outcome.entry.line.day for outcome in report.outcomes]
    if not days:
        return "\n".join([f"{name}: nenhum lançamento.", *_skipped(report)])
    span = f"de {style.day(min(days))} a {style.day(max(days))}"
    return "\n".join(
        [
            f"{name}: {_counted(len(days), 'lançamento')}, {span}: {_statuses(report.totals)}.",
            *dict.fromkeys(map(_heading, report.headings)),
            *_sums(report.totals),
            *_worth_a_look(report),
            *_skipped(report),
            *_lookalikes(report.totals),
            *(["Importado."] if report.change else []),
            *([] if report.has_news else [_NOTHING_NEW]),
        ]
    )


def _counted(count: int, one: str, many: str | None = None) -> str:
    return f"{whole(count)} {one if count == 1 else many or one + 's'}"


def _statuses(totals: Totals) -> str:
    counts = {"novo": totals.new, "já registrado": totals.matched, "já importado": totals.duplicate}
    return style.listed(_counted(count, status) for status, count in counts.items() if count)


def _heading(heading: Heading) -> str:
    by_column = "quem a planilha indica; nas linhas sem nome, " * heading.names_payers
    payer = f"Quem pagou: {by_column}{heading.payer or 'o dinheiro em comum'}."
    if not heading.on_card:
        return f"Extrato {f'da conta {heading.name}' if heading.name else 'de conta'}. {payer}"
    bill = f"Fatura de {style.month(heading.bill)}" if heading.bill else "Fatura"
    if heading.name:
        return f"{bill} do cartão {heading.name}. {payer}"
    return f"{bill}, sem cartão: para ligá-la a um, cadastre-o antes de importar e diga qual é (--card). {payer}"


def _sums(totals: Totals) -> Iterator[str]:
    new = "" if totals.added == totals.spent else f" ({totals.added} novos)"
    yield f"Gastos, menos estornos: {totals.spent}{new}"
    yield from (f"• {name}: {amount}" for name, amount in totals.categories[:_SHOWN])
    if len(totals.categories) > _SHOWN:
        yield f"… e mais {_counted(len(totals.categories) - _SHOWN, 'categoria')}."
    if totals.committed:
        yield f"Parcelas por vir: {totals.committed}"
    if totals.income:
        yield f"Entradas: {totals.income} (ficam guardadas, mas não se somam à renda planejada)"
    yield f"Saldo dos lançamentos: {totals.net}"


def _worth_a_look(report: ImportReport) -> Iterator[str]:
    """The lines that add no spending: that is where a wrong judgement would go unseen."""
    groups: dict[str, list[Outcome]] = {
        "Transferências, que não são gasto nem renda:": [
            each for each in report.outcomes if each.status == "new" and each.entry.kind == "transfer"
        ],
        "Já registrados, que não contam de novo:": [each for each in report.outcomes if each.status == "matched"],
        "Apagados por vocês, que continuam de fora:": [
            each for each in report.outcomes if each.entry.kind in SPENDING and not each.category
        ],
    }
    for heading, found in groups.items():
        if found:
            yield style.bullets(
                heading, (line(each.entry.line) for each in found[:_SHOWN]), max(0, len(found) - _SHOWN)
            )


def _lookalikes(totals: Totals) -> Iterator[str]:
    if totals.lookalikes * 2 > totals.new:
        yield (
            f"Atenção: {whole(totals.lookalikes)} dos novos têm o dia e o valor de linhas já importadas. "
            "Se este é o mesmo extrato em outro formato, eles contam duas vezes."
        )


def _skipped(report: ImportReport) -> Iterator[str]:
    doubtful = [each for each in report.skipped if not each.harmless]
    if doubtful:
        shown = (f"linha {each.line}: {each.reason}" for each in doubtful[:_SHOWN])
        yield style.bullets("Atenção, ficaram de fora:", shown, max(0, len(doubtful) - _SHOWN))
    if harmless := len(report.skipped) - len(doubtful):
        yield f"Sem lançamento (saldos, totais, títulos): {_counted(harmless, 'linha')}."
