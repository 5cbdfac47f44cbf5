from hashlib import sha256

from gridarium.life import LifeSettings, new_pattern, write_pattern

RULES = ("B36/S23", "B2-a/S12", "B2/S34H", "B13/S012V", "B0123478/S34678", "B017/S1", "345/2/4")


def results():
    cases = {"classic": LifeSettings(), "acorn": LifeSettings("acorn", engine="hashlife")}
    for edges in ("none", "dead", "wrap"):
        cases[edges] = LifeSettings("soup", columns=70, rows=45, edges=edges, seed=1)
    cases |= {rule: LifeSettings("soup", rule, 40, density=0.3, seed=2) for rule in RULES}
    patterns = {name: new_pattern(each).after(101, each.engine) for name, each in cases.items()}
    return {
        name: sha256(write_pattern(pattern).encode()).hexdigest()[:12]
        for name, pattern in patterns.items()
    }
