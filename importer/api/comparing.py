from importer.api.connection import Connection


class Comparing(Connection):
    pass
