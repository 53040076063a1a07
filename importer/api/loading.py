from importer.api.connection import Connection


class Loading(Connection):
    pass
