NESTING = (list, dict)


def is_deeper_than(levels: int, parsed: object) -> bool:
    """Says whether parsed JSON nests its lists and objects more than `levels` deep."""
    level = [parsed] if isinstance(parsed, NESTING) else []
    while level and levels:
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, NESTING)
        ]
        levels -= 1
    return bool(level)
