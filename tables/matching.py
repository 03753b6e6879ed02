"""Which waiting lobby suits someone who asks for a game."""

from tables.model import Table, Terms


def suits(table: Table, asked: Terms) -> bool:
    """What was not asked for may be as in the standard game or as in the quick one."""
    terms, rules = table.terms, asked.rules
    if table.status != "lobby" or table.invited:
        return False
    if (terms.game, terms.pace, terms.rated) != (asked.game, asked.pace, asked.rated):
        return False
    if asked.size is not None and asked.size != terms.size:
        return False
    for option in rules.declared_options:
        standing = terms.options.get(option.name, option.default)
        usual = (option.default, rules.quick_options.get(option.name, option.default))
        if standing not in (
            [asked.options[option.name]] if option.name in asked.options else usual
        ):
            return False
    return True
