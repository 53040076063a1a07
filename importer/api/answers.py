from importer.api.connection import Connection


class Answers(Connection):
    pass
