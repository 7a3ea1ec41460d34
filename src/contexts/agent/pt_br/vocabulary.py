"""The words that the agent itself listens for, without case or accents."""


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


YES = _set("""
    sim s ss simm simmm siim sin yes yep claro confirmo confirma confirme confirmar confirmado pode ok okay isso certo
    certinho correto exato exatamente beleza blz positivo fechado fechou perfeito manda bora aham uhum autorizo aprovado
    salva salvar grava gravar anota anotar anote registra registrar registre lanca lancar
""")
NO = _set("""
    nao n nn naum nope negativo cancela cancelar cancele cancelado descarta descartar desisto esquece esqueca deixa nada
""")
BESIDE_NO = _set("""
    precisa pra la quieto melhor quero agora pode salva salvar grava gravar anota anotar registra registrar lanca lancar
""")
FILLERS = _set("""
    por favor pf pfv ta esta tudo mesmo ai ver bala com certeza valeu vlw obg obrigado obrigada e ja entao ser show
    os as dois duas tres todos todas fazer mandar seguir
""")
SIGNS = {"👍": "sim", "✅": "sim", "👌": "sim", "✔": "sim", "👎": "nao", "❌": "nao"}

CORRECTING = (
    "opa", "ops", "oops", "errei", "errado", "nao", "na verdade", "na real", "alias", "corrige", "corrigindo",
    "quis dizer", "digo", "mas", "esqueci de falar", "esqueci de dizer", "muda", "troca",
)  # fmt: skip
ANOTHER = ("outro", "outra", "mais um", "mais uma", "de novo", "tambem")

COMMON_WORDS = _set("""
    a ao aos as com como da das de do dos e em esse essa eu foi gente isso ja lembra mais me meu meus mim minha minhas
    na nas no nos o os ou para pela pelo por pra pro qual que sabe se sobre sou tem um uma vc voce
""")
"""Too common to tell one memory from another."""

A_GOAL, A_CARD = "meta", "cartão"
"""Naming one of the household's goals or cards counts as saying this cue."""
