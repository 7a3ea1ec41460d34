"""The members."""

from fastapi import APIRouter, Request, Response

from ..guard import SignedIn
from ..rendering import page

router = APIRouter()


@router.get("/casa")
def household(request: Request, visitor: SignedIn) -> Response:
    return page(request, visitor, "household.html", here="casa")
