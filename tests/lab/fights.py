from tabletop import fighter


def duel(rules="srd5", **keys):
    """Ana against Bo, side by side, with Ana first. Both have `keys`."""
    creatures = {"ana": fighter("red", (0, 0), **keys), "bo": fighter("blue", (1, 0), **keys)}
    return {"rules": rules, "map": ["...", "..."], "order": ["ana", "bo"], "creatures": creatures}
