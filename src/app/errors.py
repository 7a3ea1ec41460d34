"""What the application refuses, in Portuguese."""

from ..shared import Ambiguous, CofrinhoError, Conflict, NotFound, OutsideError


class NoHousehold(NotFound):
    template = (
        'Ainda não há uma casa em {database}. Crie a sua com "cofrinho init", traga-a de uma cópia com '
        '"cofrinho restore ARQUIVO", ou veja um exemplo com "cofrinho demo".'
    )


class WhichHousehold(Ambiguous):
    template = "Este banco de dados tem {count} casas. Diga qual com --household ou COFRINHO_HOUSEHOLD."


class UnknownHousehold(NotFound):
    template = 'Não há uma casa chamada "{name}" neste banco de dados.'


class BadPool(CofrinhoError):
    template = "O pool deve ser um número inteiro de conexões, ao menos 1, e veio {pool!r:.40}."


class HouseholdExists(Conflict):
    """A household of that name is already in the store."""

    template = 'A casa "{name}" já existe neste banco de dados, e nada foi alterado.'


class UnknownTimezone(CofrinhoError):
    template = 'Não conheço o fuso horário "{name}". Use um nome como America/Sao_Paulo.'


class MissingExtra(CofrinhoError):
    code = "missing_extra"
    template = 'Falta instalar o extra "{extra}". Na pasta do Cofrinho, rode: pip install ".[{extra}]"'


class BadSettings(CofrinhoError):
    template = "Não consegui ler as configurações em {path}: {cause}."


class UnknownSetting(CofrinhoError):
    template = 'Em {path}, "{key}" não é uma configuração. As que existem: {known}.'


class BadPermissionsFile(CofrinhoError):
    template = 'O arquivo de permissões {path} deve existir e ter um objeto JSON como {{"undo": "deny"}}.'


class BadMessage(CofrinhoError):
    template = "Uma mensagem deve ter de 1 a {limit} caracteres, e esta tem {length}."


class BadChatId(CofrinhoError):
    template = "O id de uma conversa ou de uma mensagem deve ter de 1 a {limit} caracteres visíveis."


class AlreadyDone(Conflict):
    template = "Isso já tinha sido feito, e não repeti."


class BackwardSpan(CofrinhoError):
    template = "O período termina ({until:%d/%m/%Y}) antes de começar ({since:%d/%m/%Y})."


class UnknownExpense(NotFound):
    template = 'Não há um gasto com o id "{id}". Os ids estão em listExpenses.'


class NothingToChange(CofrinhoError):
    template = "Diga o que mudar: só veio qual é o item."


class NothingSupposed(CofrinhoError):
    template = "Diga o que simular: uma cotação, um prazo, uma mudança mensal ou uma compra."


class UnknownChange(NotFound):
    template = 'Não há uma alteração com o id "{id}". Os ids estão em "cofrinho history".'


class NothingToUndo(NotFound):
    template = "Não há nenhuma alteração sua para desfazer."


class AlreadyUndone(Conflict):
    template = "A alteração {id} já foi desfeita pela {by}."


class Irreversible(Conflict):
    template = "A alteração {id} não pode ser desfeita: o histórico não guarda o conteúdo dela."


class LaterChangeInTheWay(Conflict):
    template = (
        "Não dá para desfazer isso agora: uma alteração posterior está no caminho, a {id} ({summary}). Desfaça-a antes."
    )


class NoLongerAsItWas(Conflict):
    template = "Não dá para desfazer a alteração {id}: os dados dela já não estão como ela os deixou."


class Unsound(OutsideError):
    code = "damaged"
    template = "A verificação encontrou problemas, e nada foi alterado:\n{problems}"


class UnknownChat(NotFound):
    template = 'Você não tem uma conversa chamada "{id}".'


class BadContextTokens(CofrinhoError):
    template = 'O tamanho do contexto deve ser um número de tokens a partir de {least}, e veio "{value}".'


class BadRateSource(CofrinhoError):
    template = 'As cotações (COFRINHO_RATES) só podem vir de "bcb", o Banco Central, e veio "{value:.40}".'


class BadSwitch(CofrinhoError):
    template = 'Para ligar ou desligar uma configuração, use true ou false, e não "{value}".'


class StaleConfirmation(Conflict):
    template = "O que esperava confirmação mudou, e nada foi feito. Veja a lista atual e responda de novo."


class NotAnAmount(CofrinhoError):
    template = 'Não entendi o valor "{text}". Escreva como 1.250,00 ou 6 mil.'


class Unreadable(OutsideError):
    """The database works, but a record in it makes no sense."""

    code = "damaged"
    template = (
        "Há um registro danificado no banco de dados ({kind}), e nada foi alterado. "
        'Veja os detalhes com "cofrinho check", e volte a uma cópia de segurança.'
    )

    def __init__(self, *, kind: str) -> None:
        super().__init__(kind=kind)
        self.kind = kind


class UnreadableFile(CofrinhoError):
    template = 'Não consegui abrir o arquivo "{path}". Confira o caminho e as permissões.'


class UnwritableFile(OutsideError):
    template = (
        'Não consegui gravar "{path}" ({error.strerror}), e o que havia lá continua como estava. '
        "Confira o caminho, o espaço e as permissões."
    )


class NotLasting(CofrinhoError):
    template = 'Com ":memory:" tudo se perderia ao fim do comando. Use o caminho de um arquivo.'


class OneOf(CofrinhoError):
    template = "Diga {one} ou {other}: um dos dois, e só um."


class NotYours(CofrinhoError):
    code = "denied"
    template = "Só quem registrou um gasto particular pode mexer nele, e só em uma conversa privada."


class SpanTooLong(CofrinhoError):
    template = "O período pode ter até {limit} meses."


class UnknownNotice(NotFound):
    template = 'Não há um aviso com o id "{id}". Ele pode já ter sido dispensado.'


class BackwardAmounts(CofrinhoError):
    template = "O valor mínimo ({least}) é maior que o máximo ({most})."


class BadHorizon(CofrinhoError):
    template = "A previsão vai de hoje até {limit} dias à frente, e veio {until:%d/%m/%Y}."


class BadRequestKey(CofrinhoError):
    template = "A chave de um pedido (Idempotency-Key) deve ter de 1 a {limit} caracteres visíveis."


class KeyReused(Conflict):
    code = "key_reused"
    template = "Essa chave (Idempotency-Key) já serviu a outro pedido, e nada foi feito. Use uma nova."


class AlreadyReceived(Conflict):
    template = "Esse pedido já tinha chegado, e não o repeti. Não tenho a resposta dele: confira o que ficou salvo."


class NoAccess(CofrinhoError):
    code = "unauthorized"
    template = "Este acesso não existe. Confira o link, ou peça um novo convite."


class AccessRevoked(NoAccess):
    template = "Este acesso foi encerrado. Para entrar de novo, peça um novo convite."


class AccessExpired(NoAccess):
    template = "Este aparelho passou {days} dias sem abrir o Cofrinho, e o acesso venceu. Peça um novo convite."


class InvitationSpent(NoAccess):
    template = "Este convite já foi usado, foi cancelado ou venceu. Peça outro."


class InvitesThemselves(CofrinhoError):
    code = "denied"
    template = "{member} já usa o Cofrinho, e um convite abriria o que é só de {member}. Só essa pessoa pode criá-lo."
