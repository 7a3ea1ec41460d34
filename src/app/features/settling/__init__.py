"""How shared spending is divided, and who owes whom."""
