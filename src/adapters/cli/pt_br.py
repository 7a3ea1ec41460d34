"""What `init` asks and says."""

from shlex import quote

WELCOME = "Vamos montar a casa de vocês. Para pular uma pergunta, tecle Enter."
WHO_LIVES_HERE = ("Qual é o seu nome?", "E o de quem divide as contas com você?")
USUAL_CATEGORIES = ("Aluguel", "Mercado", "Transporte", "Restaurante", "Saúde", "Lazer")
CREATED = "Casa criada."
REPEAT_THE_DB = "Repita o --db em cada comando, ou guarde-o na variável COFRINHO_DB."
NO_MEMBERS = """Inclua cada pessoa com: cofrinho call addMember '{"name": "Ana"}'"""
_FIRST_MESSAGES = ("ganho 6 mil por mês", "coloca mercado no orçamento, 1.200 por mês", "sim")
_MESSAGES_AFTER_GUIDE = ("quanto ainda dá pra gastar?", "gastei 45,90 no mercado", "sim")


def income_of(member: str) -> str:
    return f"Quanto {member} recebe por mês?"


def planned_for(category: str) -> str:
    return f"Quanto vocês planejam por mês para {category}?"


def among_others(name: str) -> str:
    return f"Como há outras casas neste banco de dados, use --household {quote(name)} em cada comando."


def next_steps(speaker: str, *, guided: bool) -> str:
    messages = _MESSAGES_AFTER_GUIDE if guided else _FIRST_MESSAGES
    return "\n".join(
        [
            'Agora é só conversar, com "cofrinho chat" ou uma mensagem de cada vez:',
            *(f'  cofrinho ask --as {quote(speaker)} "{text}"' for text in messages),
            "Para trazer um extrato ou uma fatura: cofrinho import ARQUIVO",
        ]
    )
