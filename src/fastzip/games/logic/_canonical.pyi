from fastzip.budget import Budget
from fastzip.games.logic._solver import Solver

def canonical_form(solver: Solver, budget: Budget) -> bytes: ...
