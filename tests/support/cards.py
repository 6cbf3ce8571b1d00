"""Finding what plain data cites."""


def values_of(key, data):
    if isinstance(data, dict):
        yield from [data[key]] if data.get(key) else []
        data = list(data.values())
    if isinstance(data, list | tuple):
        for part in data:
            yield from values_of(key, part)


def cited_rules(data):
    return values_of("rule", data)
