def line(what, figures, target=None, holds=True):
    verdict = f"{'holds' if holds else 'MISSED'}: {target}" if target else ""
    print(f"  {what:<52}{figures:<44}{verdict}".rstrip(), flush=True)


def compare(what, large, small, unit="ms"):
    """Reports a cost that must hardly grow with the size of the data."""
    figures = f"{large:.1f} {unit} beside {small:.1f} {unit}: {large / small:.2f}×"
    line(what, figures, "at most 1.3×", large / small <= 1.3)
