"""What this feature's tools say to the couple. An import's own preview is in `preview.py`."""

from collections.abc import Sequence
from datetime import date

from ....contexts.account import AccountTransfer, LoanEntry
from ....contexts.agent.pt_br import style
from ....contexts.budget import CardPayment, Charge, Expense
from ....contexts.household import Receipt, Settlement
from ....contexts.importing import (
    SPENDING,
    Connection,
    Doubt,
    Entry,
    Kind,
    Line,
    Question,
    Reason,
    Record,
    Source,
    Trouble,
)
from ....shared import Cdi, ExchangeRate, Money, Month
from ...unit_of_work import UnitOfWork
from .schemas import Import, ImportedLine, ImportedLines, Imports

KINDS: dict[Kind, str] = {"expense": "gasto", "refund": "estorno", "income": "entrada", "transfer": "transferência"}
A_BILL, AN_ACCOUNT = "fatura de cartão", "extrato de conta"
PAYER, JOINT, MEMBER, CARD, ACCOUNT = "quem pagou", "dinheiro em comum", "a pessoa", "o cartão", "a conta"
NO_LONGER_HIDDEN = "Essa linha deixa de ser a do gasto particular, e o texto dela fica à vista de todos."
SYNC = "Sincronização"
_TROUBLES: dict[Trouble, str] = {
    "refused": "A Pluggy recusa a conexão de {member} com {bank}. É preciso conectar de novo.",
    "expired": "A autorização de {member} para ler {bank} venceu em {until}. Renove-a em meu.pluggy.ai e reconecte.",
    "login": "{member} precisa autorizar de novo a leitura de {bank}, em meu.pluggy.ai. A última foi em {read}.",
    "silent": "Não chega nada de {bank}, de {member}, desde {read}. Confira a conexão em meu.pluggy.ai.",
    "expiring": "A autorização de {member} para ler {bank} vence em {until}. Renove-a em meu.pluggy.ai.",
}
NO_ACCOUNT = "não sei de qual conta de vocês é este extrato, e por isso nenhum saldo muda. Diga qual é (--account)."
_DOUBTS: dict[Reason, str] = {
    "may_repeat": "pode ser uma conta que vocês já anotaram como paga: {}. Se for, apague o pagamento anotado.",
    "other_shop": "pelo valor e pelo dia, juntei o que parece ser de lojas diferentes: {}. Se errei, separe a linha.",
    "unknown_bill": "não tenho todas as compras da fatura paga em {}. Importe-a, ou elas ficam fora dos gastos.",
    "earlier_bill": "sem a fatura anterior, não sei quanto falta pagar desta, por causa de {}. Importe-a também.",
    "to_a_member": "parece Pix no crédito entre vocês, e conta inteiro como gasto: {}. Se for, deixe nele só a tarifa.",
    "cash": "conto como gasto {}, e também o anotado em dinheiro. Para não dobrar, corrija para transferência.",
}
_NAMED = 3


def whole(count: int) -> str:
    return f"{count:,}".replace(",", ".")


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{whole(count)} {one if count == 1 else many or one + 's'}"


def line(row: Line) -> str:
    installment = " (parcela {}/{})".format(*row.installment) if row.installment else ""
    return f"{style.day(row.day)} {row.description}{installment}, {row.amount}"


def an_expense(expense: Expense) -> str:
    return f"{expense.description}, de {style.day(expense.date)}"


def a_record(record: Record, uow: UnitOfWork) -> str:
    match record:
        case Settlement():
            return f"acerto de {uow.member_name(record.payer_id)} para {uow.member_name(record.payee_id)}"
        case CardPayment():
            return (
                f"pagamento da fatura de {style.month(record.bill)} do {uow.budget.card_with_id(record.card_id).name}"
            )
        case Receipt():
            return f"{record.name or 'renda'} de {uow.member_name(record.member_id)}, de {style.month(record.month)}"
        case LoanEntry():
            return f"empréstimo com {record.person}"
        case AccountTransfer():
            return f"transferência de {uow.account_name(record.from_id)} para {uow.account_name(record.to_id)}"
        case _:
            return f"dinheiro de uma meta, de {style.day(record.on)}"


def question(asked: Question, entries: Sequence[Entry], member: str | None) -> str:
    more = f", e mais {counted(len(entries) - 1, 'linha')}" if len(entries) > 1 else ""
    texts = {
        "person": f'"{asked.name}" é {member}? Se for, não é gasto nem renda',
        "pair": "Este dinheiro foi para a outra conta de vocês, que recebeu o mesmo valor? Por ora, considero que sim",
        "bill": f'O pagamento a "{asked.name}" é de uma fatura de cartão? Se for, os gastos são as compras dela',
        "income": f'O que vem de "{asked.name}" é renda? Por ora, não conta',
    }
    return f"{texts[asked.topic]} ({line(entries[0].line)}{more})."


def gap(source: Source, amount: Money) -> str:
    way = "maior" if amount.minor > 0 else "menor"
    return f"o saldo final de {source.file} é {abs(amount)} {way} do que os lançamentos explicam. Pode faltar algum."


def vanished(entry: Entry) -> str:
    return f"o banco não mostra mais {line(entry.line)}. Se não aconteceu, apague-o; por ora, continua contando."


def doubted(doubts: Sequence[Doubt]) -> str:
    said = [line(each.entry.line) + (f" ({an_expense(each.typed)})" if each.typed else "") for each in doubts]
    return _DOUBTS[doubts[0].reason].format(_some(said))


def missing(charges: Sequence[Charge]) -> str:
    said = [f"{style.day(each.on)} {each.expense.description}, {each.amount}" for each in charges]
    return (
        f"esta fatura não traz o que outra importação pôs nela: {_some(said)}. "
        "Se foi cancelado ou veio com outro nome ou valor, apague o gasto antigo; por ora, continua contando."
    )


def already_imported(entry: Entry, record: str, *, joined: bool) -> str:
    if not joined:
        return f"Atenção, pode ser repetido: o extrato tem {line(entry.line)}, que já conta como {record}."
    return f"Atenção, isso já veio no extrato ({line(entry.line)}): conta uma vez só, como {record}."


def counts_apart(entry: Entry) -> str:
    return (
        f"Atenção, isso deixou de bater com o extrato ({line(entry.line)}), e agora os dois contam. "
        "Se são a mesma coisa, volte ao valor e ao dia do banco."
    )


def _some(said: Sequence[str]) -> str:
    return "; ".join(said[:_NAMED]) + (f"; e mais {whole(len(said) - _NAMED)}" if len(said) > _NAMED else "")


def ownerless(account: str, payer: str | None) -> str:
    if payer:
        return f"a conta {account} não tem titular, e contei tudo como pago por {payer}. Se é conjunta, use --joint."
    return f"a conta {account} não tem titular, e contei tudo como dinheiro em comum. Se é de alguém, use --paid-by."


def lookalikes(count: int) -> str:
    return (
        f"há {counted(count, 'lançamento novo', 'lançamentos novos')} com o dia e o valor de linhas já importadas. "
        "Se este é o mesmo extrato em outro formato, isso conta duas vezes: dê aos dois arquivos a mesma conta ou o "
        "mesmo cartão."
    )


def listed(_: object, result: ImportedLines) -> str:
    if not result.lines:
        return "Não encontrei nenhuma linha importada assim."
    count = counted(result.count, "linha importada", "linhas importadas")
    heading = f"{count}, somando {style.listed(map(str, result.totals))}:"
    return style.bullets(heading, map(_listed, result.lines), result.omitted)


def _listed(row: ImportedLine) -> str:
    where = f" em {row.category}" if row.category else " apagado" if row.kind in SPENDING else ""
    return f"{style.day(row.date)} {row.description}, {row.amount} ({KINDS[row.kind]}{where})"


def corrected(old: Entry, new: Entry, before: Expense | None, after: Expense | None, stands_for: str | None) -> str:
    now = stands_for if stands_for and not after else KINDS[new.kind] + (f" em {after.category}" if after else "")
    was = KINDS[old.kind] + (f" em {before.category}" if before else " já registrado" if old.joined else "")
    return style.sentences(
        f"Correção de linha importada: {line(new.line)}, fica como {now}. Antes: {was}.",
        before and not after and before.installments > 1 and "Todas as parcelas dessa compra deixam de contar.",
        new.always and "Vale também para as próximas com esse texto.",
    )


def same_shop(count: int, *, moved: bool) -> str:
    others = counted(count, "outro gasto importado", "outros gastos importados")
    if moved:
        return f"Vale também para {others} dessa loja."
    return f"Há {others} dessa loja em outra categoria. Quer mudar também?"


def imports(_: object, result: Imports) -> str:
    listing = style.bullets("Importações:", map(_import, result.imports), result.omitted)
    asked = style.bullets("Perguntas em aberto:", (each.text for each in result.questions), 0)
    troubles = (each.trouble for each in result.connections if each.trouble)
    return "\n".join(
        [listing if result.imports else "Nada foi importado ainda.", *[asked] * bool(result.questions), *troubles]
    )


def _import(each: Import) -> str:
    where = placed(each.card, each.account, each.paid_by)
    return f"{each.file}, em {style.day(each.date)}: {counted(each.rows, 'linha')}, {where}"


def placed(card: str | None, account: str | None, payer: str | None, bill: Month | None = None) -> str:
    where = f"no cartão {card}" if card else f"na conta {account}" if account else "sem cartão nem conta"
    month = f", na fatura de {style.month(bill)}" if bill else ""
    return f"{where}{month}, {f'com os gastos pagos por {payer}' if payer else 'com os gastos do dinheiro em comum'}"


def import_updated(file: str, now: str, was: str) -> str:
    return f"A importação de {file} fica {now}. Antes: {was}."


def import_removed(file: str, rows: int, spending: Money) -> str:
    return (
        f"Apagar a importação de {file}: {'sai' if rows == 1 else 'saem'} {counted(rows, 'linha')}, "
        f"e os gastos caem {spending}. O que vocês anotaram fica."
    )


def answered(text: str | None, yes: bool, lines: int) -> str:
    """Of a question's text, only the asking: what follows tells what held until now."""
    asked = f"{text.partition('? ')[0]}? Resposta" if text else "Resposta a uma pergunta de antes"
    return f"{asked}: {'sim' if yes else 'não'}. Muda {counted(lines, 'linha')}, e vale para as próximas."


def trouble(connection: Connection, member: str) -> str | None:
    if connection.trouble is None:
        return None
    read, until = (style.day(day) if day else "?" for day in (connection.read_on, connection.consent_until))
    return _TROUBLES[connection.trouble].format(
        member=member, bank=connection.bank or "um banco", read=read, until=until
    )


def not_looked_up(what: str, last: date | None) -> str:
    still = f"Continua valendo a de {style.day(last)}." if last else "Ainda não há nenhuma."
    return f"não consegui a cotação de {what} no Banco Central. {still}"


def rate_found(rate: ExchangeRate) -> str:
    value = f"{rate.value:f}".replace(".", ",")
    return f"Cotação do Banco Central: 1 {rate.source} = R$ {value}, em {style.day(rate.on or date.min)}."


def cdi_found(cdi: Cdi) -> str:
    return f"CDI: {f'{cdi.yearly:f}'.replace('.', ',')}% ao ano, em {style.day(cdi.on)}."


def place_added(name: str, *, is_card: bool) -> str:
    return f"{'Cartão novo' if is_card else 'Conta nova'}: {name}."
