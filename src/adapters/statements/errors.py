"""Why a file is refused, in Portuguese."""

from ...app.ports.statements import MAX_BYTES, MAX_ROWS
from ...shared import Ambiguous, CofrinhoError, OutsideError

NOT_JSON = "não é JSON, ou está incompleto"
NOT_OURS = 'esperava o que "cofrinho export --format json" escreve'
_ASK_THE_BANK = 'No aplicativo ou no site do banco, procure "exportar" e peça OFX, CSV ou Excel.'


class BadFile(CofrinhoError):
    code = "bad_file"


class EmptyFile(BadFile):
    template = "O arquivo está vazio. Baixe-o do banco de novo."


class NoStatement(BadFile):
    template = (
        "Não reconheci um extrato neste arquivo. Ele deve ser OFX, uma fatura em PDF, ou uma tabela (CSV, TXT, XLS, "
        "XLSX) com colunas de data, descrição e valor."
    )


class BadPdf(BadFile):
    template = f"Não consegui abrir o PDF: ele está incompleto ou danificado. Baixe-o de novo. {_ASK_THE_BANK}"


class NoText(BadFile):
    template = f"Este PDF é só uma imagem, ou tem letras que não viram texto, e não dá para lê-lo. {_ASK_THE_BANK}"


class UnknownBill(BadFile):
    template = f"Não reconheci neste PDF uma fatura de cartão que eu saiba ler ({{banks}}). {_ASK_THE_BANK}"


class MissingPage(BadFile):
    template = "Falta a página {page} da fatura, então os lançamentos podem não somar o total. Baixe-a de novo."


class NoDueDate(BadFile):
    template = f"Não achei o vencimento desta fatura {{bank}}: pode faltar a primeira página. {_ASK_THE_BANK}"


class NoTotal(BadFile):
    template = f"Não achei o total desta fatura {{bank}} para conferir: pode faltar uma página. {_ASK_THE_BANK}"


class OddAmount(BadFile):
    template = f'Não entendi o valor "{{text:.40}}" na fatura, e nada foi importado. {_ASK_THE_BANK}'


class DoesNotAddUp(BadFile):
    template = (
        "Os lançamentos que li nesta fatura {bank} somam {read}, e o total impresso é {printed}: pode faltar uma "
        f"página. Nada foi importado. {_ASK_THE_BANK}"
    )


class PdfTooLarge(CofrinhoError):
    code = "too_large"
    template = (
        "O PDF passa do limite de uma fatura: {megabytes} MB, {pages} páginas, {words} mil palavras e {seconds} "
        "segundos de leitura."
    )


class NoPdfReader(CofrinhoError):
    template = f"Para ler PDF, instale o extra: pip install 'cofrinho[pdf]'. {_ASK_THE_BANK}"


class NoPython(OutsideError):
    template = "Para ler Excel ou PDF preciso do programa do Python, e não o achei em {prefix}. Use OFX ou CSV."


class NoSuchColumn(BadFile):
    template = 'O arquivo não tem a coluna "{name:.80}". As dele são: {names:.400}.'


class NothingReadable(BadFile):
    template = "Não consegui ler nenhum lançamento. Na linha {line}, por exemplo: {reason}."


class Truncated(BadFile):
    template = "O arquivo está incompleto: ele acaba no meio. Nada foi importado; baixe-o do banco de novo."


class CutLine(BadFile):
    template = (
        "O arquivo parece incompleto: ele acaba no meio da linha {line}. Baixe-o do banco de novo ou, "
        "se essa linha está inteira, termine-a com Enter."
    )


class BrokenQuotes(BadFile):
    template = "As aspas abertas na linha {line} não fecham: o arquivo está incompleto ou danificado. Baixe-o de novo."


class BadWorkbook(BadFile):
    template = (
        "Não consegui abrir a planilha: ela está incompleta, danificada ou protegida por senha, ou é um ZIP de "
        "outra coisa. Baixe-a de novo, ou salve-a como CSV."
    )


class TooManyRows(CofrinhoError):
    code = "too_large"
    template = f"O arquivo passa do limite de {MAX_ROWS:_} linhas. Exporte um período menor.".replace("_", ".")


class TooManyStatements(CofrinhoError):
    code = "too_large"
    template = "O arquivo passa do limite de {limit} extratos ou abas. Exporte menos contas de cada vez."


class UnpacksTooLarge(CofrinhoError):
    code = "too_large"
    template = f"Descompactada, a planilha passa do limite de {MAX_BYTES // 2**20} MB. Exporte um período menor."


class WhichSign(Ambiguous):
    template = (
        "Não dá para saber se os gastos deste arquivo são os valores positivos ou os negativos. "
        "Diga com --spending positive ou --spending negative; se for uma fatura, basta --card."
    )


class WhichYear(Ambiguous):
    template = (
        'As datas não têm ano ("{text:.40}", na linha {line}). Diga o ano do último lançamento com --year '
        "ou, se for uma fatura, o mês do vencimento com --bill-month."
    )


class WhichDecimalMark(Ambiguous):
    template = (
        'Na linha {line}, "{text:.40}" pode ter milhares ou três casas decimais. '
        "Escreva o valor com os centavos, como 1.234,00, e importe de novo."
    )


class MixedDateOrders(Ambiguous):
    template = (
        'Há datas com o dia primeiro ("{day_first:.40}") e com o mês primeiro ("{month_first:.40}"). '
        "Escreva todas como DD/MM/AAAA e importe de novo."
    )


class NewerExport(CofrinhoError):
    code = "newer_format"
    template = "Esta exportação é de um Cofrinho mais novo (formato {format}). Atualize-o; nada foi restaurado."
