from importer.api.connection import Connection


class Pictures(Connection):
    pass
