def line(what, figures, target=None, holds=True):
    verdict = f"{'holds' if holds else 'MISSED'}: {target}" if target else ""
    print(f"  {what:<52}{figures:<44}{verdict}".rstrip(), flush=True)
