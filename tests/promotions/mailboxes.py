def spellings(name):
    """Twenty ways to write one Gmail mailbox."""
    names = [name, name.upper(), f"{name}+win", ".".join(name), f"{name[:2]}.{name[2:]}+A+b"]
    domains = ["gmail.com", "googlemail.com", "GMail.COM", "ｇｍａｉｌ．ｃｏｍ"]
    return [f"{each}@{domain}" for each in names for domain in domains]
