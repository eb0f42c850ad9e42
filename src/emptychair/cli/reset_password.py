"""`emptychair reset-password`."""

import secrets
from contextlib import closing
from typing import Annotated

import typer
from sqlalchemy.exc import SQLAlchemyError

from emptychair.cli.database import DatabaseOption, existing_file
from emptychair.cli.terminal import safe
from emptychair.core.errors import EmptyChairError
from emptychair.core.options import excerpt
from emptychair.server.accounts.service import hash_password
from emptychair.server.storage import people
from emptychair.server.storage.database import Database, cause_of

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily read as another


def reset_password(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The account's name.")],
    database: DatabaseOption = None,
) -> None:
    """Give an account a new, random password, print it, and sign the account out everywhere."""
    existing_file(database)
    password = "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(4))
    password_hash = hash_password(password)
    try:
        with closing(Database(database, existing=True)) as store, store.writing() as connection:
            found = people.find_account(connection, name.encode(errors="replace").decode())
            if found is None:
                raise EmptyChairError(f"There is no account called '{excerpt(name)}'.")
            people.set_password(connection, found[0], password_hash)
    except SQLAlchemyError as error:
        raise EmptyChairError(f"The password was not changed: {cause_of(error)}") from None
    print(f"The new password of {safe(name)} is {password}")
