"""What importing, exporting and restoring refuse, in Portuguese."""

from ....shared import CofrinhoError, NotFound


class FileTooLarge(CofrinhoError):
    code = "too_large"
    template = "O arquivo passa do limite de {megabytes} MB. Exporte um período menor de cada vez."


class TooManyInstallments(CofrinhoError):
    code = "too_large"
    template = "Contando as parcelas por vir, o arquivo passa de {limit} lançamentos. Exporte um período menor."


class CardOrAccount(CofrinhoError):
    template = "Um arquivo é de um cartão ou de uma conta: --account não combina com --card nem com --bill-month."


class BadSign(CofrinhoError):
    template = 'O sinal dos gastos (--spending) deve ser "positive" ou "negative", e veio "{value}".'


class BadYear(CofrinhoError):
    template = 'O ano (--year) deve ir de {first} a {last}, e veio "{value}".'


class UnknownEntry(NotFound):
    template = 'Não há uma linha importada com o id "{id}". Os ids estão em listImported.'


class CardOrNone(CofrinhoError):
    template = "Uma fatura é de um cartão (--card) ou de nenhum (--no-card), e vieram os dois."


class BadColumn(CofrinhoError):
    template = 'Não entendi a coluna "{given:.80}". Diga PAPEL=NOME, como date=Ocorrido; os papéis são {roles}.'


class BadAnswer(NotFound):
    template = (
        'Não há uma pergunta "{question!s:.120}" que se responda com sim ou não. Veja-as na prévia da importação.'
    )


class UnknownImport(NotFound):
    template = 'Não há uma importação com o id "{id}". Veja a lista de importações.'


class SomebodysPrivate(CofrinhoError):
    template = "Isso mexe em um gasto particular, que só quem o fez pode alterar."


class NotOfThatKind(CofrinhoError):
    template = "Essa importação não tem {what}. Se o arquivo foi mal lido, apague-a e importe-o dizendo o que ele é."


class SeveralAccounts(CofrinhoError):
    template = "Essa importação tem mais de um cartão ou conta, então não dá para pôr tudo em um só."


class OneOrTheOther(CofrinhoError):
    template = "Diga só um: {one} ou {other}."


class WhoseIncome(CofrinhoError):
    template = "Essa linha é de dinheiro em comum. Diga de quem é a renda."


class BadConnection(CofrinhoError):
    template = "Para conectar, faltam o Client ID, o Client Secret e de 1 a {limit} Item IDs, um para cada banco."


class NotConnected(NotFound):
    template = "{member} não tem bancos conectados."


class NothingToSync(CofrinhoError):
    template = (
        'Não há o que sincronizar. Conecte um banco com "cofrinho connect pluggy", ou ligue as cotações do Banco '
        "Central com COFRINHO_RATES=bcb."
    )
