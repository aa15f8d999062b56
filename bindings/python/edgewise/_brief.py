"""How records print."""

from dataclasses import MISSING, dataclass, fields


@dataclass(frozen=True, repr=False)
class Brief:
    """Prints without the fields that hold their defaults."""

    def __repr__(self) -> str:
        shown = []
        for each in fields(self):
            usual = each.default if each.default_factory is MISSING else each.default_factory()
            if getattr(self, each.name) != usual:
                shown.append(f"{each.name}={getattr(self, each.name)!r}")
        return f"{type(self).__name__}({', '.join(shown)})"
