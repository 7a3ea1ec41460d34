"""Who owes whom, the Pix that settles it, and the settlements made."""

from fastapi import APIRouter, Request, Response

from ....app.features.settling.schemas import Settlement
from ....app.features.settling.tools import with_bills_covered
from ....app.repositories.budget import CARD_PAYMENTS
from ..guard import SignedIn
from ..rendering import made_by, page

router = APIRouter()

_SHOWN = 20


@router.get("/acerto")
def settling(request: Request, visitor: SignedIn) -> Response:
    with visitor.reading() as uow:
        every = uow.household.settlements
        cards = {each.id: uow.budget.card_with_id(each.card_id).name for each in uow.repository(CARD_PAYMENTS).all()}
        latest = sorted(with_bills_covered(uow).settlements, key=lambda each: (each.on, each.id), reverse=True)[:_SHOWN]
        tools = made_by(uow, (each.id for each in latest))
    return page(
        request,
        visitor,
        "settling.html",
        here="acerto",
        owing=visitor.read("settlement", Settlement),
        settled=sum(each.amount.minor for each in every),
        entries=latest,
        card_paid_by=cards,
        made_by=tools,
    )
