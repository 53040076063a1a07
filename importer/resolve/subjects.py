"""A type's identity, before any facts are attached to it."""

from msgspec import Struct
from xxhash import xxh3_64_hexdigest

from importer.model import Role
from importer.resolve.names import Name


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
        self.uid = xxh3_64_hexdigest(self.key.encode(errors="replace"))

    def tell_apart(self, mark: str) -> None:
        self.key += mark
        self.__post_init__()

    @property
    def namespace(self) -> str:
        return self.separator.join(self.name.scopes)

    @property
    def full_name(self) -> str:
        name = self.name
        if self.role == "parameter":
            return name.simple + name.arguments
        return self.separator.join((*name.scopes, name.simple)) + name.arguments

    @property
    def is_invented(self) -> bool:
        """BUILTIN_STL_SUPPORT gives standard classes members and bases that are in no source."""
        return not self.linked and self.name.scopes[:1] == ("std",)
