"""Words too common to tell one memory from another."""

COMMON_WORDS = frozenset(
    """
    a ao aos as com como da das de do dos e em esse essa eu foi gente isso ja lembra mais me meu meus mim minha minhas
    na nas no nos o os ou para pela pelo por pra pro qual que sabe se sobre sou tem um uma vc voce
    """.split()  # noqa: SIM905
)
