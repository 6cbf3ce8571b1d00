"""Finding the rule cards that plain data cites."""


def cited_rules(data):
    if isinstance(data, dict):
        yield from [data["rule"]] if data.get("rule") else []
        data = list(data.values())
    if isinstance(data, list | tuple):
        for part in data:
            yield from cited_rules(part)
