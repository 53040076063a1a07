"""A type's identity, before any facts are attached to it."""

from functools import lru_cache

from msgspec import Struct
from xxhash import xxh3_64_hexdigest

from importer.model import Role
from importer.resolve.names import Name, is_anonymous_namespace


def uid_of(key: str) -> str:
    return xxh3_64_hexdigest(key.encode(errors="replace"))


@lru_cache(maxsize=1 << 12)
def _namespace(scopes: tuple[str, ...], separator: str) -> str:
    return separator.join(scope for scope in scopes if not is_anonymous_namespace(scope))


class Subject(Struct, eq=False):
    key: str  # The name in one spelling, plus a mark where two types share it.
    name: Name
    role: Role
    separator: str = "::"
    kind: str | None = None
    refid: str | None = None
    url: str | None = None
    linked: bool = True  # False if no file links to it, so that Doxygen may know nothing but its name.
    parameters: tuple[str, ...] = ()
    aliases: set[str] = set()
    instance_of: "Subject | None" = None
    specializes: "Subject | None" = None
    uid: str = ""

    def __post_init__(self) -> None:
        self.uid = uid_of(self.key)

    def tell_apart(self, mark: str) -> None:
        self.key += mark
        self.__post_init__()

    @property
    def namespace(self) -> str:
        """An anonymous namespace counts as the scope around it. Only the key keeps it."""
        return _namespace(self.name.scopes, self.separator)

    @property
    def full_name(self) -> str:
        name = self.name
        scope = "" if self.role == "parameter" else self.namespace
        return (scope and scope + self.separator) + name.simple + name.arguments

    @property
    def is_invented(self) -> bool:
        """BUILTIN_STL_SUPPORT gives standard classes members and bases that are in no source."""
        return not self.linked and self.name.scopes[:1] == ("std",)
