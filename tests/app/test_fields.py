from decimal import Decimal

import pytest

from cofrinho import CofrinhoError
from cofrinho.app.fields import typed_amount, typed_rate, typed_signed_amount


def test_a_typed_amount_is_read_whole_or_refused():
    assert [typed_amount(text) for text in ("R$ 1.250", "6 mil", "45,90")] == [1250, 6000, Decimal("45.9")]
    with pytest.raises(CofrinhoError, match="uns 3 ou 4"):
        typed_amount("uns 3 ou 4")


def test_a_minus_sign_is_kept_only_where_a_refund_makes_sense():
    assert typed_signed_amount("-45,90") == Decimal("-45.9")
    with pytest.raises(CofrinhoError, match="-45,90"):
        typed_amount("-45,90")


def test_a_typed_rate_keeps_all_its_decimals_with_either_mark():
    assert [typed_rate(text) for text in ("0,00412", "6.2", "1.234,5")] == ["0.00412", "6.2", "1234.5"]
